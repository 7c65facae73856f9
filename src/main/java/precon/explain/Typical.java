package precon.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.forest.RangeTest;
import precon.forest.Reading;
import precon.forest.Tree;
import precon.forest.Vocabulary;
import precon.forest.measure.Offset;
import precon.forest.measure.Range;
import precon.forest.measure.Region;
import precon.geometry.Vec3;

/** The middles of the ranges that a forest's tests allow. Votes are flat inside the ranges; nearness to these is not. */
final class Typical {
    private static final int MOST_MEASURES = 40;

    private final Move move;
    private final List<RangeTest> tests;

    Typical(Move move) {
        this.move = move;
        Vocabulary vocabulary = move.forest().vocabulary();
        tests = move.forest().trees().stream()
                .flatMap(Tree::tests)
                .flatMap(test -> test instanceof RangeTest range ? Stream.of(range) : Stream.empty())
                .filter(test -> test.ranges().stream().allMatch(range -> Double.isFinite(range.most() - range.least())))
                .collect(Collectors.groupingBy(RangeTest::measure, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .map(same -> same.get(0))
                .filter(test -> move.changes(test.sets(vocabulary)))
                .limit(MOST_MEASURES)
                .toList();
    }

    boolean isKnown() {
        return !tests.isEmpty();
    }

    /** From 0 at every middle to 1 far outside every range. */
    double strangeness(Reading scene) {
        double sum = 0;
        for (RangeTest test : tests) {
            double squares = 0;
            for (Range range : test.ranges()) {
                double away = (2 * scene.value(test.measure(), range.dimension()) - range.least() - range.most())
                        / (range.most() - range.least());
                squares += away * away;
            }
            sum += Double.isFinite(squares) ? squares / (1 + squares) : 1;
        }
        return sum / Math.max(1, tests.size());
    }

    /** Shifts that put a moved element in the middle of a box, which a coarse grid might step over. */
    List<Vec3> shifts() {
        Reading start = move.at(Vec3.ZERO);
        var shifts = new ArrayList<Vec3>();
        for (RangeTest test : tests) {
            if (test.measure(start.vocabulary()) instanceof Offset offset) {
                Region region = test.region(start);
                Region.Volume box = region.volume();
                if (box != null && !region.elements().isEmpty()) {
                    Vec3 shift = box.pose().position().minus(region.elements().get(0));
                    shifts.add(move.moves(offset.element()) ? shift : shift.times(-1));
                }
            }
        }
        return shifts;
    }
}
