package precon.segment.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.scene.PartMarks;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Memo;
import precon.work.Parallel;
import precon.work.Settings;

/**
 * All that a skill says about parts, and no more, so that labelling a scene finds its parts already learned.
 *
 * @param demonstrations the objects with a role in each
 */
record Lessons(List<List<SceneObject>> demonstrations, List<Marked> marks, Settings method, Settings names) {
    private static final Memo<List<Object>, PointSet> GROWN = new Memo<>(4096);

    /** Dabs, with an object that has their shape. */
    record Marked(PartMarks marks, SceneObject object) {}

    private record Meeting(SceneObject object, SceneObject partner, PartKind kind) {}

    static Lessons of(Skill skill) {
        List<List<SceneObject>> demonstrations = skill.scenesMarked(Verdict.DEMO).stream()
                .map(scene -> scene.objects().stream()
                        .filter(object -> !object.role().isEmpty())
                        .toList())
                .toList();
        Map<List<String>, SceneObject> bearers = skill.partMarks().isEmpty() ? Map.of() : bearers(skill);
        List<Marked> marks = skill.partMarks().stream()
                .flatMap(dabs -> Stream.ofNullable(bearers.get(List.of(dabs.role(), dabs.shapeKey())))
                        .map(object -> new Marked(dabs, object)))
                .toList();
        return new Lessons(
                demonstrations,
                marks,
                skill.settings().resolved(PartLibrary.SETTINGS),
                PartNames.among(skill.settings()));
    }

    /** An object for each role and shape. A scene where the skill can run shows best which way up it belongs. */
    private static Map<List<String>, SceneObject> bearers(Skill skill) {
        Set<String> dabbed = skill.partMarks().stream().map(PartMarks::role).collect(Collectors.toSet());
        var bearers = new HashMap<List<String>, SceneObject>();
        Stream.of(Verdict.DEMO, Verdict.VALID, Verdict.UNLABELLED, Verdict.INVALID)
                .flatMap(verdict -> skill.scenesMarked(verdict).stream())
                .flatMap(scene -> scene.objects().stream())
                .forEach(object -> object.roles().stream()
                        .filter(dabbed::contains)
                        .forEach(role ->
                                bearers.putIfAbsent(List.of(role, object.shape().key()), object)));
        return bearers;
    }

    PartLibrary learn() {
        PartFinder finder = PartFinder.of(method);
        PartLibrary library = demonstrated(finder);
        for (Marked marked : marks) {
            PartMarks dabs = marked.marks();

            PartKind kind = library.kinds().stream()
                    .filter(known ->
                            known.role().equals(dabs.role()) && known.name().equals(dabs.part()))
                    .findFirst()
                    .orElse(new PartKind(dabs.role(), dabs.part(), ""));
            library = library.with(marked.object(), kind.on(dabbed(marked, kind, library, finder)));
        }
        return library;
    }

    private PointSet dabbed(Marked marked, PartKind kind, PartLibrary library, PartFinder finder) {
        Surface surface = marked.object().shape().surface();
        PointSet all = PointSet.all(surface.size());
        PointSet inside = marked.marks().inside().intersection(all);
        PointSet outside = marked.marks().outside().intersection(all);
        // An imported part has every point marked, which leaves nothing to find.
        if (inside.union(outside).equals(all)) {
            return inside.without(outside);
        }
        PointSet before = library.pointsOf(marked.object(), kind);
        return GROWN.get(
                List.of(marked.marks(), before, method), () -> finder.fromDabs(surface, before, inside, outside));
    }

    private PartLibrary demonstrated(PartFinder finder) {
        List<Meeting> meetings = demonstrations.stream().flatMap(this::meetings).toList();
        List<PointSet> found = Parallel.map(
                meetings,
                meeting -> GROWN.get(
                        List.of(meeting.object(), meeting.partner(), method),
                        () -> finder.fromContact(meeting.object(), meeting.partner())));
        var byPart = new LinkedHashMap<List<Object>, List<Integer>>();
        for (int index = 0; index < meetings.size(); index++) {
            Meeting meeting = meetings.get(index);
            if (!found.get(index).isEmpty()) {
                byPart.computeIfAbsent(
                                List.of(meeting.object().shape().key(), meeting.kind()), unused -> new ArrayList<>())
                        .add(index);
            }
        }
        PartLibrary library = PartLibrary.EMPTY;
        for (List<Integer> same : byPart.values()) {
            Meeting first = meetings.get(same.get(0));
            library = library.with(
                    first.object(),
                    first.kind().on(agreed(same.stream().map(found::get).toList())));
        }
        return library;
    }

    private Stream<Meeting> meetings(List<SceneObject> objects) {
        return objects.stream()
                .filter(object -> !object.isTable())
                .flatMap(object -> objects.stream()
                        .filter(partner -> !partner.name().equals(object.name()))
                        .flatMap(partner -> PartNames.kind(names, object.role(), partner.role())
                                .map(kind -> new Meeting(object, partner, kind))
                                .stream()));
    }

    /** Of several showings of one part, the points that are in a good share of them: a stray one then adds nothing. */
    private static PointSet agreed(List<PointSet> showings) {
        var votes = new int[showings.stream().mapToInt(PointSet::end).max().orElse(0)];
        showings.forEach(points -> points.stream().forEach(point -> votes[point]++));
        int most = Arrays.stream(votes).max().orElse(0);
        return PointSet.where(votes.length, point -> 3 * votes[point] > most);
    }
}
