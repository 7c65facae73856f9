package precon.segment.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Spread;
import precon.geometry.Vec3;

class GridsTest {
    private static PointCloud scatter(Random random) {
        Vec3 corner = new Vec3(random.nextInt(3) * 1000.0, -0.05, -0.05);
        return PointCloud.of(Stream.generate(() ->
                        corner.plus(new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble()).times(0.1)))
                .limit(random.nextInt(700))
                .toList());
    }

    @Test
    void clustersAreThoseThatComparingEveryPairGives() {
        var random = new Random(1);
        for (int trial = 0; trial < 30; trial++) {
            PointCloud cloud = scatter(random);
            double reach = 0.004 + 0.012 * random.nextDouble();
            var groups = new Groups(cloud.size());
            for (int a = 0; a < cloud.size(); a++) {
                for (int b = 0; b < a; b++) {
                    if (cloud.position(a).distanceTo(cloud.position(b)) <= reach) {
                        groups.join(a, b);
                    }
                }
            }
            assertThat(Clusters.of(cloud, reach)).isEqualTo(groups.numbered());
        }
    }

    @Test
    void voxelsAreTheMeansOfThePointsInEachCube() {
        var random = new Random(2);
        for (int trial = 0; trial < 30; trial++) {
            PointCloud cloud = scatter(random);
            var cubes = new LinkedHashMap<Vec3, Spread>();
            for (int point = 0; point < cloud.size(); point++) {
                Vec3 at = cloud.position(point).times(1 / 0.013);
                cubes.computeIfAbsent(
                                new Vec3(Math.floor(at.x()), Math.floor(at.y()), Math.floor(at.z())),
                                cube -> new Spread())
                        .add(cloud.position(point));
            }
            PointCloud means = new VoxelGrid(cloud, 0.013).means();
            List<Spread> expected = List.copyOf(cubes.values());
            assertThat(means.size()).isEqualTo(expected.size());
            for (int cell = 0; cell < means.size(); cell++) {
                assertThat(means.position(cell).distanceTo(expected.get(cell).mean()))
                        .isLessThan(1e-6);
            }
        }
    }

    @Test
    void thePlaneWithMostPointsIsFoundAmongOutliers() {
        var random = new Random(3);
        Columns points = Columns.of(
                20_000,
                i -> new Vec3(
                        random.nextDouble(),
                        random.nextDouble(),
                        i % 4 == 0 ? 0.3 + 0.001 * random.nextGaussian() : random.nextDouble()));
        PlaneSearch.Found found = PlaneSearch.largest(points, 0.005).orElseThrow();

        assertThat(found.inliers()).isBetween(5000, 5300);
        assertThat(found.plane().heightOf(new Vec3(0.9, 0.1, 0.3))).isCloseTo(0, within(0.0005));
    }
}
