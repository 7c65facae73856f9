package precon.cloud;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import precon.geometry.Vec3;
import precon.work.Parallel;

/**
 * Unit normals that point out of an object. Where the file has none, each is fitted to its neighbourhood and turned
 * towards the sensor, or else towards open space; those that stay in doubt follow their neighbours.
 */
final class Normals {
    private static final int NEIGHBOURS = 20;
    private static final int LINKS = 8;
    private static final int DIRECTIONS = 24;

    /** The mean distance from a plane over its root mean square: 1 for two layers, 0.8 for noise about one. */
    private static final double TWO_LAYERS = 0.885;

    private static final double MOSTLY_ONE_LAYER = 0.2;
    private static final double CLEARLY_FLATTER = 0.25;

    /** At an edge, the middle of a neighbourhood lies this share of its radius inwards. */
    private static final double LOPSIDED = 0.3;

    private static final double CLEAR_VOTE = 0.4;

    private final Surface surface;
    private final Columns points;
    private final LocalShape shape;
    private final Columns fitted;

    private Normals(Surface surface) {
        this.surface = surface;
        points = surface.cloud().offsets();
        shape = new LocalShape(surface, NEIGHBOURS);
        fitted = shape.normals();
    }

    static Columns of(Surface surface) {
        Columns given = surface.cloud().normals().orElse(null);
        if (surface.size() == 0) {
            return surface.cloud().offsets();
        }
        if (given == null || IntStream.range(0, given.size()).noneMatch(point -> isUsable(given.get(point)))) {
            return new Normals(surface).estimated();
        }
        if (IntStream.range(0, given.size()).allMatch(point -> isUsable(given.get(point)))) {
            return Columns.of(given.size(), point -> given.get(point).unit());
        }
        return new Normals(surface).completing(given);
    }

    private static boolean isUsable(Vec3 normal) {
        return normal.length() > 1e-12 && normal.length() < Double.POSITIVE_INFINITY;
    }

    private Columns completing(Columns given) {
        IntPredicate known = point -> isUsable(given.get(point));
        Columns mixed = Columns.of(
                given.size(), point -> known.test(point) ? given.get(point).unit() : fitted.get(point));
        var votes = new float[given.size()];
        for (int point = 0; point < votes.length; point++) {
            votes[point] = known.test(point) ? 1 : 0;
        }
        return settled(mixed, votes, Neighbours.of(surface, LINKS));
    }

    private Columns estimated() {
        double[] roughness = IntStream.range(0, 200)
                .mapToDouble(sample -> Math.sqrt(shape.scatter((int) ((long) sample * surface.size() / 200))))
                .sorted()
                .toArray();
        double tolerance = Math.max(0.75 * surface.spacing(), 4 * roughness[roughness.length / 10]);
        var view = new SingleView(surface, fitted, tolerance);
        Optional<Vec3> eye = view.givenEye();
        if (eye.isPresent()) {
            return towards(offset -> eye.get().minus(offset));
        }
        Neighbours neighbours = Neighbours.of(surface, NEIGHBOURS);
        float[] layerVotes = layerVotes(neighbours);
        long layered = IntStream.range(0, layerVotes.length)
                .filter(point -> layerVotes[point] != 0)
                .count();
        Optional<UnaryOperator<Vec3>> outwards =
                layered < MOSTLY_ONE_LAYER * surface.size() ? view.guessedOutwards() : Optional.empty();
        if (outwards.isPresent()) {
            return towards(outwards.get());
        }
        float[] votes = opennessVotes(tolerance);
        BitSet thin = PointSet.where(
                        votes.length, point -> layerVotes[point] != 0 || Math.abs(votes[point]) < CLEAR_VOTE)
                .toBits();
        for (int point = 0; point < votes.length; point++) {
            votes[point] = layerVotes[point] != 0 ? layerVotes[point] : votes[point];
        }
        Columns normals = settled(fitted, votes, neighbours);
        return Columns.of(
                points.size(),
                point -> (thin.get(point) ? outOfEdge(point, neighbours) : Optional.<Vec3>empty())
                        .orElseGet(() -> sharpened(point, normals, neighbours)));
    }

    /** The edge of a blade is too thin to have a plane of its own, but it is what touches things. */
    private Optional<Vec3> outOfEdge(int point, Neighbours neighbours) {
        Vec3 outwards = Vec3.ZERO;
        double radius = 0;
        for (int rank = 0; rank < neighbours.each(); rank++) {
            Vec3 step = points.get(point).minus(points.get(neighbours.get(point, rank)));
            outwards = outwards.plus(step.times(1.0 / neighbours.each()));
            radius = step.length();
        }
        Vec3 level = outwards.minus(fitted.get(point).times(outwards.dot(fitted.get(point))));
        return level.length() > LOPSIDED * radius ? Optional.of(level.unit()) : Optional.empty();
    }

    /** A fit across a crease rounds it off, so there a point takes the plane of a neighbour that lies on one face. */
    private Vec3 sharpened(int point, Columns normals, Neighbours neighbours) {
        int best = point;
        double least = shape.scatter(point) * CLEARLY_FLATTER;
        for (int rank = 0; rank < neighbours.each(); rank++) {
            int other = neighbours.get(point, rank);
            double off = points.get(point).minus(points.get(other)).dot(normals.get(other));
            double misfit = shape.scatter(other) + off * off / 4;
            if (misfit < least && normals.get(other).dot(normals.get(point)) > 0) {
                best = other;
                least = misfit;
            }
        }
        return normals.get(best);
    }

    private Columns towards(UnaryOperator<Vec3> outwards) {
        return Columns.of(points.size(), point -> {
            Vec3 normal = fitted.get(point);
            return normal.times(normal.dot(outwards.apply(points.get(point))) < 0 ? -1 : 1);
        });
    }

    /** In a wall thinner than a neighbourhood, such as a blade, a point faces away from the middle. Elsewhere 0. */
    private float[] layerVotes(Neighbours neighbours) {
        var evenness = new float[points.size()];
        var heights = new float[points.size()];
        Parallel.chunks(points.size(), 4096, (from, to) -> {
            var offsets = new double[neighbours.each() + 1];
            for (int point = from; point < to; point++) {
                double middle = 0;
                for (int rank = 0; rank < neighbours.each(); rank++) {
                    offsets[rank + 1] = points.get(neighbours.get(point, rank))
                            .minus(points.get(point))
                            .dot(fitted.get(point));
                    middle += offsets[rank + 1] / offsets.length;
                }
                double distances = 0;
                double squares = 0;
                for (double offset : offsets) {
                    distances += Math.abs(offset - middle) / offsets.length;
                    squares += (offset - middle) * (offset - middle) / offsets.length;
                }
                boolean thick = Math.sqrt(squares) > 0.1 * surface.spacing();
                evenness[point] = thick ? (float) (distances / Math.sqrt(squares)) : 0;
                heights[point] = thick ? (float) (-middle / Math.sqrt(squares)) : 0;
            }
        });
        var votes = new float[points.size()];
        for (int point = 0; point < votes.length; point++) {
            double around = 0;
            for (int rank = 0; rank < neighbours.each(); rank++) {
                around += evenness[neighbours.get(point, rank)] / neighbours.each();
            }
            votes[point] = around > TWO_LAYERS ? Math.signum(heights[point]) : 0;
        }
        return votes;
    }

    /** From -1 to 1: how much more of the sky a point sees along its fitted normal than against it. */
    private float[] opennessVotes(double tolerance) {
        var votes = new float[points.size()];
        for (Vec3 direction : Glance.directions(DIRECTIONS)) {
            Glance glance = Glance.along(direction, points, surface.spacing());
            Parallel.chunks(votes.length, 1 << 15, (from, to) -> {
                for (int point = from; point < to; point++) {
                    Vec3 normal = fitted.get(point);
                    int open = (glance.isHidden(point, normal, tolerance) ? 0 : 1)
                            - (glance.isHiddenFromBehind(point, normal, tolerance) ? 0 : 1);
                    votes[point] += (float) (open * normal.dot(direction) * 2 / DIRECTIONS);
                }
            });
        }
        return votes;
    }

    /** Clear votes decide. The other points follow their decided neighbours, the best supported first. */
    private Columns settled(Columns normals, float[] votes, Neighbours neighbours) {
        Graph graph = Graph.joining(neighbours, LINKS);
        var signs = new byte[votes.length];
        float[] support = votes.clone();
        var waiting = new NodeHeap();
        for (int point = 0; point < votes.length; point++) {
            waiting.add(point, Math.abs(votes[point]) >= CLEAR_VOTE ? 0 : 1 / (Math.abs(votes[point]) + 1e-3f));
        }
        while (!waiting.isEmpty()) {
            int point = waiting.remove();
            if (signs[point] != 0) {
                continue;
            }
            float lead = Math.abs(votes[point]) >= CLEAR_VOTE ? votes[point] : support[point];
            signs[point] = (byte) ((lead == 0 ? normals.z(point) : lead) < 0 ? -1 : 1);
            for (int slot = graph.firstSlot(point); slot < graph.firstSlot(point + 1); slot++) {
                int other = graph.headAt(slot);
                if (signs[other] == 0 && Math.abs(votes[other]) < CLEAR_VOTE) {
                    support[other] += (float) (signs[point] * agreement(normals, point, other));
                    waiting.add(other, 1 / (Math.abs(support[other]) + 1e-3f));
                }
            }
        }
        return Columns.of(votes.length, point -> normals.get(point).times(signs[point]));
    }

    /** Mirroring a normal between the two points gives what a circular arc would: right round edges and through walls. */
    private double agreement(Columns normals, int point, int other) {
        Vec3 step = points.get(other).minus(points.get(point)).unit();
        Vec3 normal = normals.get(point);
        return normal.minus(step.times(2 * normal.dot(step))).dot(normals.get(other));
    }
}
