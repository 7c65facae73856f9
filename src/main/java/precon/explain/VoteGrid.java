package precon.explain;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.work.BadInputException;
import precon.work.Parallel;
import precon.work.Progress;
import precon.work.Words;

/** The forest's score at each shift on a regular grid. A shift into another object scores 0. */
public final class VoteGrid {
    public static final int USUAL_PLACES = 4000;
    private static final int MOST_PLACES = 2_000_000;
    private static final int CHUNK = 64;

    private final Vec3 first;
    private final double step;
    private final int[] counts = new int[3];
    private final double[] scores;

    public VoteGrid(Move move, Box shifts, double step, Progress progress) {
        this.step = step;
        double places = 1;
        Vec3 span = Vec3.ZERO;
        for (Axis axis : Axis.values()) {
            double steps = Math.floor(shifts.size().along(axis) / step + 1e-9);
            counts[axis.ordinal()] = (int) steps + 1;
            span = span.with(axis, steps * step);
            places *= steps + 1;
        }
        if (!(places <= MOST_PLACES)) {
            throw new BadInputException("A step of " + Words.length(step) + " makes more than "
                    + Words.count(MOST_PLACES, "place") + ". Choose a larger step.");
        }
        first = shifts.centre().minus(span.times(0.5));
        scores = new double[(int) places];
        var done = new AtomicInteger();
        Parallel.chunks(scores.length, CHUNK, (from, to) -> {
            for (int place = from; place < to; place++) {
                // Overlaps are quickly found, and are where contacts take longest.
                scores[place] = move.isFree(shift(place)) ? move.scoreAt(shift(place)) : 0;
            }
            progress.report((double) done.addAndGet(to - from) / scores.length);
        });
    }

    /** With a step that gives about so many places. */
    public static VoteGrid over(Move move, Box shifts, int places, Progress progress) {
        Vec3 size = shifts.size().max(Vec3.all(Math.max(1e-6, shifts.size().length() / 50)));
        return new VoteGrid(move, shifts, Math.cbrt(size.x() * size.y() * size.z() / places), progress);
    }

    public int size() {
        return scores.length;
    }

    public int count(Axis axis) {
        return counts[axis.ordinal()];
    }

    public double step() {
        return step;
    }

    public int place(int x, int y, int z) {
        return x + counts[0] * (y + counts[1] * z);
    }

    public Vec3 shift(int place) {
        int row = place / counts[0];
        int layer = row / counts[1];
        return first.plus(new Vec3(place % counts[0], row % counts[1], layer).times(step));
    }

    public double score(int place) {
        return scores[place];
    }

    public double bestScore() {
        return Arrays.stream(scores).max().orElse(0);
    }

    /** The shifts that score at least this much, in the grid's order. */
    public List<Vec3> shiftsScoring(double least) {
        return IntStream.range(0, size())
                .filter(place -> scores[place] >= least)
                .mapToObj(this::shift)
                .toList();
    }

    /** Of the shifts with the best score, the nearest to their mean: the paper's choice. */
    public Vec3 middleOfTheBest() {
        List<Vec3> best = shiftsScoring(bestScore());
        Vec3 mean = best.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / best.size());
        return best.stream().min(Comparator.comparingDouble(mean::distanceTo)).orElseThrow();
    }
}
