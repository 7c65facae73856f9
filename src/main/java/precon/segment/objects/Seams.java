package precon.segment.objects;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.geometry.Vec3;

/** Joins patches into bodies. Surfaces of one object meet at convex edges or smoothly; two objects meet in a crease. */
final class Seams {
    /** How many links across edges it takes to outweigh one across a crease. */
    static final double USUAL = 1.5;

    static final double WARY = 8;

    private static final double FLAT_DEGREES = 14;
    private static final double SMOOTH_DEGREES = 36;
    /** The highest step within one surface, in the patches' tolerances. */
    private static final double STEP = 1.2;

    private static final double LEAST_LINKS = 4;
    /** The least strength of a seam, per root of the smaller body's points: large bodies need long seams. */
    private static final double WAIST = 2.2;
    /** The sine of the angle by which one side of an edge may rise in front of the other. */
    private static final double RISE = 0.35;

    private final Skin skin;
    private final Patches patches;
    private final double creaseWeight;

    /** The links between two patches or bodies, whose strength is those for one object less those against. */
    private static final class Seam {
        private double strength;
        private int links;
        private Vec3 middle = Vec3.ZERO;
        private Vec3 crossing = Vec3.ZERO;
    }

    private record Offer(double strength, int a, int b) {}

    Seams(Skin skin, Patches patches, double creaseWeight) {
        this.creaseWeight = creaseWeight;
        this.skin = skin;
        this.patches = patches;
    }

    /** The strongest seam closes first, and the seams of the joined bodies add up, so that no single leak joins two objects. */
    Groups bodies() {
        List<NavigableMap<Integer, Seam>> seams = measure();
        var groups = new Groups(patches.count());
        var sizes = new int[patches.count()];
        IntStream.range(0, skin.size()).forEach(point -> sizes[patches.of(point)]++);
        var offers =
                new PriorityQueue<>(Comparator.comparingDouble(Offer::strength).reversed());
        for (int patch = 0; patch < patches.count(); patch++) {
            int a = patch;
            seams.get(a).tailMap(a).forEach((b, seam) -> {
                judge(patches.get(a), patches.get(b), seam);
                offers.add(new Offer(seam.strength, a, b));
            });
        }
        while (!offers.isEmpty() && offers.element().strength >= LEAST_LINKS) {
            Offer offer = offers.remove();
            int kept = Math.min(offer.a, offer.b);
            int gone = Math.max(offer.a, offer.b);
            Seam closed = seams.get(kept).get(gone);
            if (closed == null
                    || closed.strength != offer.strength
                    || offer.strength < WAIST * Math.sqrt(Math.min(sizes[kept], sizes[gone]))) {
                continue;
            }
            groups.join(kept, gone);
            sizes[kept] += sizes[gone];
            seams.get(kept).remove(gone);
            seams.get(gone).remove(kept);
            seams.get(gone).forEach((other, seam) -> {
                seams.get(other).remove(gone);
                Seam sum = between(seams, kept, other);
                sum.strength += seam.strength;
                offers.add(new Offer(sum.strength, kept, other));
            });
            seams.get(gone).clear();
        }
        return groups;
    }

    private static Seam between(List<NavigableMap<Integer, Seam>> seams, int a, int b) {
        return seams.get(a).computeIfAbsent(b, absent -> {
            var seam = new Seam();
            seams.get(b).put(a, seam);
            return seam;
        });
    }

    private List<NavigableMap<Integer, Seam>> measure() {
        List<NavigableMap<Integer, Seam>> seams = Stream.<NavigableMap<Integer, Seam>>generate(TreeMap::new)
                .limit(patches.count())
                .toList();
        for (int each = 0; each < skin.size(); each++) {
            int point = each;
            skin.eachBeside(point, other -> {
                if (patches.of(point) != patches.of(other)) {
                    Seam seam = between(seams, patches.of(point), patches.of(other));
                    seam.links++;
                    seam.crossing = seam.crossing.plus(
                            skin.at(other).minus(skin.at(point)).times(patches.of(point) < patches.of(other) ? 1 : -1));
                    seam.middle =
                            seam.middle.plus(skin.at(point).plus(skin.at(other)).times(0.5));
                }
            });
        }
        return seams;
    }

    private void judge(Patches.Patch a, Patches.Patch b, Seam seam) {
        if (a.rough() || b.rough()) {
            return;
        }
        Vec3 middle = seam.middle.times(1.0 / seam.links);
        Vec3 normalA = a.plane().normal();
        Vec3 normalB = b.plane().normal();
        double turn = Math.toDegrees(Math.acos(Math.min(1, normalA.dot(normalB))));
        double step = Math.abs(seam.crossing.dot(normalA.plus(normalB).unit())) / seam.links;
        // Across the line where the planes meet, each patch runs either behind the other or in front of it.
        Vec3 line = normalA.cross(normalB).unit();
        double riseA = across(a.centre().minus(middle), line).dot(normalB);
        double riseB = across(b.centre().minus(middle), line).dot(normalA);
        boolean joins;
        if (turn < FLAT_DEGREES) {
            joins = step < STEP * patches.tolerance();
        } else if (riseA < RISE && riseB < RISE && riseA + riseB < 0) {
            joins = true;
        } else {
            joins = turn < SMOOTH_DEGREES && step < STEP * patches.tolerance();
        }
        seam.strength = joins ? seam.links : -creaseWeight * seam.links;
    }

    private static Vec3 across(Vec3 direction, Vec3 line) {
        return direction.minus(line.times(direction.dot(line))).unit();
    }
}
