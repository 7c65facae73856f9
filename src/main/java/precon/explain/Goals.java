package precon.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.forest.Reading;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.model.Prediction;
import precon.work.Parallel;
import precon.work.Progress;

/**
 * Where to move some objects so that the skill can run. No goal lies inside another object.
 *
 * @param heat the votes around the best goal
 * @param best the place with most votes; it may still be invalid, as when an object is missing or wrongly turned
 * @param smallest the shortest move that makes the scene valid; absent if none does
 */
public record Goals(VoteGrid heat, Goal best, @Nullable Goal smallest) {
    private static final int STARTS = 4;
    private static final int HALVINGS = 5;
    private static final int MOST_STEPS = 12;
    /** The share of the votes that a goal gives up to be more like the valid scenes. */
    private static final double STRANGENESS_COST = 1;

    private static final List<Vec3> NEIGHBOURS = IntStream.range(0, 27)
            .mapToObj(i -> new Vec3(i % 3 - 1, Math.floorDiv(i, 3) % 3 - 1, Math.floorDiv(i, 9) - 1))
            .filter(way -> way.length() > 0 && way.length() < 1.5)
            .toList();

    /** A shift of the moved objects, and what the forest says there. */
    public record Goal(Vec3 shift, double score, boolean valid) {}

    /** Searches a coarse grid of its own choosing, then a finer one around the best place, and refines from there. */
    public static Goals search(Move move, Progress progress) {
        var typical = new Typical(move);
        ToDoubleFunction<Vec3> merit = shift -> {
            if (!move.isFree(shift)) {
                return Double.NEGATIVE_INFINITY;
            }
            Reading there = move.at(shift);
            return move.forest().predict(there).score() - STRANGENESS_COST * typical.strangeness(there);
        };
        VoteGrid coarse = VoteGrid.over(move, move.nearbyShifts(), VoteGrid.USUAL_PLACES, progress.slice(0, 0.4));
        Vec3 rough = climbFromBest(starts(move, coarse, typical), coarse.step() / 2, 2, merit);
        VoteGrid heat = VoteGrid.over(move, around(rough, coarse), VoteGrid.USUAL_PLACES, progress.slice(0.5, 0.9));
        Vec3 middle = heat.bestScore() > 0 ? heat.middleOfTheBest() : rough;
        Vec3 best = typical.isKnown() || move.scoreAt(rough) > heat.bestScore()
                ? climbFromBest(List.of(middle, rough), heat.step(), HALVINGS, merit)
                : middle;
        if (!goalAt(move, best).valid && goalAt(move, middle).valid) {
            best = middle;
        }
        return new Goals(heat, goalAt(move, best), smallest(move, best, List.of(coarse, heat)));
    }

    private static List<Vec3> starts(Move move, VoteGrid coarse, Typical typical) {
        // One start is sure to be free, even if the objects begin inside another.
        var starts = new ArrayList<Vec3>(List.of(Vec3.ZERO, move.liftClear()));
        if (coarse.bestScore() > 0) {
            starts.add(0, coarse.middleOfTheBest());
        }
        // The middle of a box may be just inside a surface that the element should rest on.
        typical.shifts()
                .forEach(shift -> Collections.addAll(starts, shift, shift.plus(Vec3.UP.times(coarse.step() / 2))));
        return starts;
    }

    /** Takes in the best place and the coarse places that score nearly as well. */
    private static Box around(Vec3 best, VoteGrid coarse) {
        return coarse.shiftsScoring(Math.max(coarse.bestScore() / 2, Double.MIN_VALUE)).stream()
                .map(shift -> new Box(shift, shift))
                .reduce(new Box(best, best).grownBy(coarse.step()), Box::union)
                .grownBy(coarse.step());
    }

    private static Vec3 climbFromBest(List<Vec3> starts, double step, int halvings, ToDoubleFunction<Vec3> merit) {
        List<Vec3> chosen = ranked(starts, merit).stream()
                .limit(STARTS)
                .map(Map.Entry::getKey)
                .toList();
        return ranked(Parallel.map(chosen, start -> climb(start, step, halvings, merit)), merit)
                .get(0)
                .getKey();
    }

    private static List<Map.Entry<Vec3, Double>> ranked(List<Vec3> shifts, ToDoubleFunction<Vec3> merit) {
        return shifts.stream()
                .map(shift -> Map.entry(shift, merit.applyAsDouble(shift)))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
    }

    private static Vec3 climb(Vec3 start, double firstStep, int halvings, ToDoubleFunction<Vec3> merit) {
        Vec3 here = start;
        double height = merit.applyAsDouble(here);
        for (int halving = 0; halving < halvings; halving++) {
            double step = Math.scalb(firstStep, -halving);
            boolean rose = true;
            for (int round = 0; rose && round < MOST_STEPS; round++) {
                rose = false;
                for (Vec3 way : NEIGHBOURS) {
                    Vec3 next = here.plus(way.times(step));
                    double there = merit.applyAsDouble(next);
                    if (there > height) {
                        here = next;
                        height = there;
                        rose = true;
                    }
                }
            }
        }
        return here;
    }

    private static @Nullable Goal smallest(Move move, Vec3 best, List<VoteGrid> grids) {
        Predicate<Vec3> works = shift -> goalAt(move, shift).valid && move.isFree(shift);
        return Stream.concat(
                        Stream.of(Vec3.ZERO, best),
                        grids.stream()
                                .flatMap(grid -> grid
                                        .shiftsScoring(Math.nextUp(move.forest().threshold()))
                                        .stream()))
                .sorted(Comparator.comparingDouble(Vec3::length))
                .filter(works)
                .findFirst()
                .map(start -> start.length() == 0
                        ? start
                        : climb(
                                start,
                                grids.get(0).step() / 2,
                                HALVINGS,
                                shift -> shift.length() <= start.length() && works.test(shift)
                                        ? -shift.length()
                                        : Double.NEGATIVE_INFINITY))
                .map(shift -> goalAt(move, shift))
                .orElse(null);
    }

    private static Goal goalAt(Move move, Vec3 shift) {
        Prediction prediction = move.forest().predict(move.at(shift));
        return new Goal(shift, prediction.score(), prediction.valid());
    }
}
