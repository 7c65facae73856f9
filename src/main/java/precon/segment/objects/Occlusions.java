package precon.segment.objects;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import precon.geometry.Vec3;

/** Joins bodies that continue each other's surface and colours behind something that stands in front of both. */
final class Occlusions {
    private static final double WIDEST_GAP = 0.16;
    private static final double TURN_DEGREES = 12;
    /** How far the two surfaces may miss each other, in the patches' tolerances. */
    private static final double OFFSET = 1.5;

    private static final double HIDDEN_SHARE = 0.85;
    private static final double CONTINUED_SHARE = 0.45;
    private static final double LEAST_LIKENESS = 0.35;
    /** Bodies whose colours are this alike may differ more in shape, by the lenience. */
    private static final double ALIKE = 0.75;

    private static final double LENIENCE = 2;
    private static final double LEAST_AREA = 3e-4;
    private static final int PROBES = 60;

    private final Skin skin;
    private final Patches patches;
    private final Sight sight;

    Occlusions(Skin skin, Patches patches, Sight sight) {
        this.skin = skin;
        this.patches = patches;
        this.sight = sight;
    }

    void join(Bodies bodies) {
        List<Body> all =
                bodies.list().stream().filter(body -> body.area() > LEAST_AREA).toList();
        List<int[]> probes = all.stream().map(this::probes).toList();
        for (int small = 1; small < all.size(); small++) {
            Body piece = all.get(small);
            Body best = null;
            double most = 0;
            for (int large = 0; large < small; large++) {
                Body other = all.get(large);
                double likeness = piece.palette().likeness(other.palette());
                if (likeness > LEAST_LIKENESS && piece.bounds().gapTo(other.bounds()) < WIDEST_GAP) {
                    double share = shareContinued(
                            probes.get(small), probes.get(large), skin.hasColours() && likeness > ALIKE ? LENIENCE : 1);
                    if (share > CONTINUED_SHARE && share * likeness > most) {
                        most = share * likeness;
                        best = other;
                    }
                }
            }
            if (best != null) {
                bodies.joinAt(piece.first(), best.first());
            }
        }
    }

    private int[] probes(Body body) {
        int[] flat = body.points()
                .filter(point -> !patches.get(patches.of(point)).rough())
                .toArray();
        var random = new SplittableRandom(1);
        return flat.length <= PROBES
                ? flat
                : IntStream.range(0, PROBES)
                        .map(i -> flat[random.nextInt(flat.length)])
                        .toArray();
    }

    /** The share of a piece's points from which the surface may run on, unseen, into the other body. */
    private double shareContinued(int[] piece, int[] other, double lenience) {
        double leastCosine = Math.cos(Math.toRadians(lenience * TURN_DEGREES));
        int continued = 0;
        for (int point : piece) {
            int partner = -1;
            double shortest = 2 * WIDEST_GAP;
            for (int candidate : other) {
                Vec3 span = skin.at(candidate).minus(skin.at(point));
                if (span.length() < shortest
                        && normal(point).dot(normal(candidate)) > leastCosine
                        && Math.abs(span.dot(
                                        normal(point).plus(normal(candidate)).unit()))
                                < lenience * OFFSET * patches.tolerance() + 0.01 * span.length()) {
                    shortest = span.length();
                    partner = candidate;
                }
            }
            continued += partner >= 0 && isCovered(skin.at(point), skin.at(partner)) ? 1 : 0;
        }
        return continued / (double) Math.max(1, piece.length);
    }

    private Vec3 normal(int point) {
        return patches.get(patches.of(point)).plane().normal();
    }

    /** Whether the camera saw something before this line, and nowhere past it. */
    private boolean isCovered(Vec3 from, Vec3 to) {
        Sight.Line line = sight.along(from, to);
        return line.hidden() > 0 && line.hidden() >= HIDDEN_SHARE * (line.open() + line.hidden());
    }
}
