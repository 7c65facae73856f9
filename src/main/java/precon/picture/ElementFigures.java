package precon.picture;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import precon.element.SceneElements;
import precon.segment.parts.PartKind;

/** Paints a scene's parts and contacts on its objects. */
public final class ElementFigures {
    /** Bright enough to stand out on the paled objects, and none near the contacts' pink. */
    private static final List<Integer> PART_COLOURS =
            List.of(0x1F8FFF, 0xFFB000, 0x00C48C, 0x8FE3FF, 0xE8E337, 0x9B6BFF, 0xD55E00, 0x8BC34A);

    private ElementFigures() {}

    /** A part has one colour in every scene: that of its place among the skill's kinds of part. */
    public static int colourOf(List<PartKind> kinds, PartKind kind) {
        return PART_COLOURS.get(Math.floorMod(kinds.indexOf(kind), PART_COLOURS.size()));
    }

    /** Finds the contacts, so not on the window's thread. */
    public static List<Look.Patch> patches(List<PartKind> kinds, SceneElements scene) {
        Stream<Look.Patch> parts = scene.parts().stream()
                .sorted(Comparator.comparingInt(part -> -part.points().size()))
                .map(part -> new Look.Patch(
                        part.object().name(),
                        part.points(),
                        colourOf(kinds, part.part().orElseThrow().kind()),
                        0.8));
        Stream<Look.Patch> contacts = scene.interactions().stream()
                .map(contact -> new Look.Patch(contact.object().name(), contact.points(), Rgb.CONTACT, 0.75));
        return Stream.concat(parts, contacts).toList();
    }
}
