package precon.explain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.forest.grow.RandomRegions;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;

/**
 * The worked example of Kroemer and Sukhatme, "Learning Spatial Preconditions of Manipulation Skills using Random
 * Forests", with a tree that is grown by hand. It is seen from the side, and places are given from the support's centre.
 */
public final class FourScenes {
    /** Where regions are drawn. */
    public static final Box ROOM = Box.around(Vec3.ZERO, new Vec3(0.32, 1, 0.26));

    public static final List<Example> ALL = List.of(
            new Example("S1", true, new Vec3(0.09, 0, 0.16), new Vec3(0, 0, 0.08), null),
            new Example("S2", false, new Vec3(0.14, 0, 0.13), new Vec3(0, 0, 0.065), new Vec3(0.03, 0, 0.065)),
            new Example("S3", true, new Vec3(0.2, 0, 0.05), new Vec3(0, 0, 0.025), null),
            new Example("S4", false, new Vec3(0.16, 0, 0.09), new Vec3(-0.08, 0, 0), null));

    /** The paper's two, which score -0.5 and -0.25. */
    public static final List<Candidate> PAPER_CANDIDATES = List.of(
            new Candidate(false, new Box(new Vec3(-0.06, -1, 0.045), new Vec3(0.08, 1, 0.12))),
            new Candidate(true, new Box(new Vec3(-0.02, -1, 0.03), new Vec3(0.07, 1, 0.1))));

    /** A support of some size, its supporting surface, and where something touches that surface, if anything does. */
    public record Example(
            String name,
            boolean valid,
            Vec3 size,
            Vec3 surface,
            @Nullable Vec3 contact) {}

    /** Asks whether the contact, or else the surface, lies in the region. */
    public record Candidate(boolean onContact, Box region) {
        public boolean passes(Example scene) {
            Vec3 element = onContact ? scene.contact : scene.surface;
            return element != null && region.contains(element);
        }

        public List<Example> side(List<Example> scenes, boolean passing) {
            return scenes.stream().filter(scene -> passes(scene) == passing).toList();
        }

        public boolean divides(List<Example> scenes) {
            return !side(scenes, true).isEmpty() && !side(scenes, false).isEmpty();
        }

        public double score(List<Example> scenes) {
            List<Example> passed = side(scenes, true);
            List<Example> failed = side(scenes, false);
            return RandomRegions.varianceReduction(
                    passed.size(), countValid(passed), failed.size(), countValid(failed));
        }
    }

    private final Map<List<Example>, Candidate> splits = new HashMap<>();

    /** A random candidate that divides the scenes, as the paper draws them. */
    public static Candidate draw(List<Example> scenes, SplittableRandom random) {
        Supplier<Vec3> corner =
                () -> ROOM.min().plus(ROOM.size().scaledBy(new Vec3(random.nextDouble(), 0, random.nextDouble())));
        return Stream.generate(() -> between(random.nextBoolean(), corner.get(), corner.get()))
                .filter(candidate -> candidate.divides(scenes))
                .findFirst()
                .orElseThrow();
    }

    public static Candidate between(boolean onContact, Vec3 corner, Vec3 opposite) {
        return new Candidate(onContact, Box.spanning(corner.with(Axis.Y, -1), opposite.with(Axis.Y, 1)));
    }

    /** The scenes of the node that is to be split next; empty once all nodes are leaves. */
    public List<Example> openNode() {
        return openUnder(ALL);
    }

    public void split(Candidate chosen) {
        if (chosen.divides(openNode())) {
            splits.put(openNode(), chosen);
        }
    }

    public int splitCount() {
        return splits.size();
    }

    /** The tree so far, a line for each node. */
    public List<String> lines() {
        return lines(ALL, "", "");
    }

    public static String names(List<Example> scenes) {
        return scenes.isEmpty() ? "none" : scenes.stream().map(Example::name).collect(Collectors.joining(" "));
    }

    private List<Example> openUnder(List<Example> scenes) {
        Candidate test = splits.get(scenes);
        if (test == null) {
            return agree(scenes) ? List.of() : scenes;
        }
        List<Example> passing = openUnder(test.side(scenes, true));
        return passing.isEmpty() ? openUnder(test.side(scenes, false)) : passing;
    }

    private List<String> lines(List<Example> scenes, String indent, String branch) {
        Candidate test = splits.get(scenes);
        if (test == null) {
            return List.of(indent
                    + branch
                    + names(scenes)
                    + (!agree(scenes) ? ": still mixed" : scenes.get(0).valid ? ": valid" : ": invalid"));
        }
        return Stream.of(
                        List.of(indent + branch + "is the " + (test.onContact ? "contact" : "surface")
                                + " in its region?"),
                        lines(test.side(scenes, true), indent + "      ", "yes: "),
                        lines(test.side(scenes, false), indent + "      ", "no: "))
                .flatMap(List::stream)
                .toList();
    }

    private static boolean agree(List<Example> scenes) {
        return countValid(scenes) == 0 || countValid(scenes) == scenes.size();
    }

    private static int countValid(List<Example> scenes) {
        return (int) scenes.stream().filter(Example::valid).count();
    }
}
