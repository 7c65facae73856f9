package precon.cloud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.geometry.Vec3;

class KdTreeTest {
    @Test
    void searchesAgreeWithBruteForce() {
        var random = new Random(1);
        for (int size : new int[] {0, 1, 16, 17, 33, 100, 2000}) {
            // A coarse lattice brings many ties and duplicates.
            Columns points = Columns.of(size, i -> new Vec3(random.nextInt(12), random.nextInt(12), random.nextInt(3)));
            var tree = new KdTree(points);
            var nearest = new Nearest(10);
            for (int query = 0; query < 50; query++) {
                var at = new Vec3(random.nextInt(28) / 2.0, random.nextInt(28) / 2.0, random.nextInt(4));
                tree.nearest((float) at.x(), (float) at.y(), (float) at.z(), nearest);
                var within = new ArrayList<Integer>();
                tree.eachWithin((float) at.x(), (float) at.y(), (float) at.z(), 2, within::add);

                assertThat(IntStream.range(0, nearest.count())
                                .mapToDouble(
                                        rank -> points.get(nearest.point(rank)).distanceTo(at))
                                .toArray())
                        .containsExactly(IntStream.range(0, size)
                                .mapToDouble(i -> points.get(i).distanceTo(at))
                                .sorted()
                                .limit(10)
                                .toArray());
                assertThat(within)
                        .containsExactlyInAnyOrderElementsOf(IntStream.range(0, size)
                                .filter(i -> points.get(i).distanceTo(at) <= 2)
                                .boxed()
                                .toList());
            }
        }
    }
}
