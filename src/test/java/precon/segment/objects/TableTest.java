package precon.segment.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.cloud.PointCloud;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;

class TableTest {
    private static final Staged.Shot ROOM = new Staged()
            .room()
            .box(new Vec3(0, 0.1, 0), new Vec3(0.1, 0.2, 0.08), 0.4, 0xCC3333)
            .ball(new Vec3(-0.1, -0.15, 0.04), 0.04, 0x33CC33)
            .shoot(new Vec3(-1.1, 0.2, 0.6), 240);

    @Test
    void theTableIsChosenThoughTheWallAndTheFloorAreLarger() {
        Table table = Table.find(ROOM.cloud()).orElseThrow();

        assertThat(ROOM.camera().rotation().apply(table.up()).z()).isGreaterThan(0.9999);
        assertThat(ROOM.camera().apply(table.centre()).z()).isCloseTo(0, within(0.001));
    }

    @Test
    void anyFrameGivesTheSameTable() {
        var random = new Random(3);
        for (int trial = 0; trial < 6; trial++) {
            var pose = new Pose(
                    new Vec3(5e5, 4e6, 90).times(trial % 2),
                    Rotation.normalised(
                            random.nextGaussian(),
                            random.nextGaussian(),
                            random.nextGaussian(),
                            random.nextGaussian()));
            Table table = Table.find(ROOM.levelled().moved(pose).cloud()).orElseThrow();

            assertThat(table.up().dot(pose.rotation().apply(Vec3.UP))).isGreaterThan(0.9999);
            assertThat(table.levelling().apply(pose.position()).z()).isCloseTo(0, within(0.001));
        }
    }

    @Test
    void pointsThatSpanNoPlaneHaveNoTable() {
        assertThat(Table.find(PointCloud.of(List.of()))).isEmpty();
        assertThat(Table.find(PointCloud.of(Collections.nCopies(100, Vec3.UP)))).isEmpty();
        assertThat(Table.find(PointCloud.of(
                        IntStream.range(0, 100).mapToObj(i -> Vec3.UP.times(i)).toList())))
                .isEmpty();
    }
}
