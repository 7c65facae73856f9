package precon.cloud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.geometry.Vec3;

class NeighboursTest {
    @Test
    void agreeWithBruteForceOnEvenClumpedAndRepeatedPoints() {
        var random = new Random(7);
        List<IntFunction<Vec3>> kinds = List.of(
                i -> new Vec3(random.nextDouble(), random.nextDouble(), random.nextGaussian() / 100),
                i -> new Vec3(random.nextGaussian(), random.nextGaussian(), 0)
                        .times(Math.pow(10, random.nextInt(8) - 6)),
                i -> new Vec3(random.nextInt(9), -random.nextInt(9), random.nextInt(2) == 0 ? 0.0 : -0.0),
                i -> new Vec3(i % 40, Math.floorDiv(i, 40), 0),
                i -> new Vec3(Math.pow(1.2, -(i % 200)), 0, 0),
                i -> Vec3.UP);
        for (IntFunction<Vec3> kind : kinds) {
            for (int size : new int[] {0, 1, 2, 11, 25, 1200}) {
                Columns points = Columns.of(size, kind);
                Neighbours neighbours = Neighbours.of(new Surface(new PointCloud(Vec3.ZERO, points)), 10);
                for (int point = 0; point < size; point += 3) {
                    int own = point;
                    int[] found = IntStream.range(0, neighbours.each())
                            .map(rank -> neighbours.get(own, rank))
                            .toArray();
                    IntToDoubleFunction distance = other -> points.get(other).distanceTo(points.get(own));
                    double[] expected = IntStream.range(0, size)
                            .filter(other -> other != own)
                            .mapToDouble(distance)
                            .sorted()
                            .limit(10)
                            .toArray();

                    assertThat(found)
                            .doesNotContain(own)
                            .doesNotHaveDuplicates()
                            .hasSize(expected.length);
                    for (int rank = 0; rank < found.length; rank++) {
                        assertThat(distance.applyAsDouble(found[rank]))
                                .isCloseTo(expected[rank], within(1e-6 * expected[rank]));
                    }
                }
            }
        }
    }
}
