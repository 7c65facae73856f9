package precon.cloud.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.cloud.PointCloud;
import precon.geometry.Vec3;

class DistinctCornersTest {
    @Test
    void cornersAreNumberedAsAMapWouldNumberThem() {
        var random = new SplittableRandom(2);
        var corners = new DistinctCorners();
        var expected = new LinkedHashMap<Vec3, Integer>();
        for (int round = 0; round < 20_000; round++) {
            var at = new Vec3(random.nextInt(-8, 8), random.nextInt(-8, 8) / 4.0, random.nextInt(-8, 8));
            double x = at.x() == 0 && random.nextBoolean() ? -0.0 : at.x();

            assertThat(corners.numberOf(x, at.y(), at.z()))
                    .isEqualTo(expected.computeIfAbsent(at, unused -> expected.size()));
        }
        PointCloud cloud = corners.assemble().points();
        assertThat(IntStream.range(0, cloud.size()).mapToObj(cloud::position).toList())
                .isEqualTo(List.copyOf(expected.keySet()));
    }
}
