package precon.ui.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import precon.cloud.PointSet;
import precon.picture.ElementFigures;
import precon.picture.Look;
import precon.picture.Rgb;
import precon.scene.PartMarks;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.segment.Contacts;
import precon.segment.parts.Part;
import precon.segment.parts.PartEdits;
import precon.segment.parts.PartKind;
import precon.segment.parts.PartLibrary;

/** The skill's kinds of part, and where they are in the open scene. */
record SceneParts(List<PartKind> kinds, List<Placed> placed, List<Look.Patch> contacts) {
    static final SceneParts NONE = new SceneParts(List.of(), List.of(), List.of());

    private static final int INSIDE = 0xFFFFFF;
    private static final int OUTSIDE = 0x14171C;

    /** A kind of part on one object, where it may have no points. */
    record Placed(
            String object, String shapeKey, PartKind kind, PointSet points, boolean shown, Optional<PartMarks> marks) {
        String origin() {
            if (points.isEmpty()) {
                return "not found";
            }
            return marks.isPresent() ? "dabbed" : shown ? "demonstrated" : "carried over";
        }
    }

    /** Reads clouds, so not on the window's thread. */
    static SceneParts of(Skill skill, Scene scene) {
        PartLibrary library = PartLibrary.learn(skill);
        Contacts rule = Contacts.of(skill.settings());
        var placed = new ArrayList<Placed>();
        var contacts = new ArrayList<Look.Patch>();
        for (PartKind kind : library.kinds()) {
            for (SceneObject object : scene.membersOf(kind.role())) {
                String key = object.shape().key();
                PointSet points = pointsOf(kind, library.partsOf(object));
                boolean shown = !pointsOf(kind, library.shownPartsOf(object)).isEmpty();
                placed.add(new Placed(object.name(), key, kind, points, shown, PartEdits.marks(skill, key, kind)));
                PointSet touching = rule.between(
                        object, points, scene.without(List.of(object.name())).objects());
                contacts.add(new Look.Patch(object.name(), touching, Rgb.CONTACT, 0.75));
            }
        }
        return new SceneParts(library.kinds(), placed, contacts);
    }

    private static PointSet pointsOf(PartKind kind, List<Part> parts) {
        return parts.stream()
                .filter(part -> part.kind().equals(kind))
                .map(Part::points)
                .findFirst()
                .orElse(PointSet.EMPTY);
    }

    List<PartKind> byRole() {
        return kinds.stream().sorted(Comparator.comparing(PartKind::role)).toList();
    }

    List<Placed> placesOf(PartKind kind) {
        return placed.stream().filter(place -> place.kind().equals(kind)).toList();
    }

    int colourOf(PartKind kind) {
        return ElementFigures.colourOf(kinds, kind);
    }

    /** Every part, the small ones on top. */
    List<Look.Patch> paint(boolean withContacts) {
        Stream<Look.Patch> parts = placed.stream()
                .sorted(Comparator.comparingInt(place -> -place.points().size()))
                .map(this::patch);
        return Stream.concat(parts, withContacts ? contacts.stream() : Stream.empty())
                .toList();
    }

    /** One part with its dabs. */
    List<Look.Patch> paint(PartKind kind) {
        var patches = new ArrayList<Look.Patch>();
        for (Placed place : placesOf(kind)) {
            patches.add(patch(place));
            place.marks().ifPresent(marks -> {
                patches.add(new Look.Patch(place.object(), marks.inside(), INSIDE, 0.9));
                patches.add(new Look.Patch(place.object(), marks.outside(), OUTSIDE, 1));
            });
        }
        return patches;
    }

    private Look.Patch patch(Placed place) {
        return new Look.Patch(place.object(), place.points(), colourOf(place.kind()), 0.85);
    }
}
