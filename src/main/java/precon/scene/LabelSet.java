package precon.scene;

import java.util.List;

/** A correspondence across scenes, such as "knife". Objects name the sets that they are in. The colour is 0xRRGGBB. */
public record LabelSet(String name, int colour) {
    public static final int TABLE_COLOUR = 0x8C939D;

    /** Okabe and Ito's colours, which the colour-blind can tell apart, then some of Tol's. */
    private static final List<Integer> COLOURS =
            List.of(0x56B4E9, 0xE69F00, 0x009E73, 0xCC79A7, 0xF0E442, 0x0072B2, 0xD55E00, 0x999933, 0xAA4499, 0x44AA99);

    /** A set in the first colour that the others leave free. */
    public static LabelSet beside(List<LabelSet> others, String name) {
        if (name.equalsIgnoreCase(SceneObject.TABLE)) {
            return new LabelSet(name, TABLE_COLOUR);
        }
        return new LabelSet(
                name,
                COLOURS.stream()
                        .filter(colour -> others.stream().noneMatch(set -> set.colour == colour))
                        .findFirst()
                        .orElse(nthColour(others.size())));
    }

    public static int nthColour(int index) {
        return COLOURS.get(Math.floorMod(index, COLOURS.size()));
    }
}
