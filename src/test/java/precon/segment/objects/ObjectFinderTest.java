package precon.segment.objects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.geometry.Pose;
import precon.geometry.Vec3;

class ObjectFinderTest {
    private static final Vec3 EYE = new Vec3(-0.6, 0.1, 0.5);

    static Staged stack() {
        return new Staged()
                .box(new Vec3(0, 0, 0), new Vec3(0.16, 0.22, 0.05), 0.3, 0x3355CC)
                .box(new Vec3(0, 0, 0.05), new Vec3(0.06, 0.08, 0.09), 0.9, 0x3355CC)
                .ball(new Vec3(-0.06, 0.2, 0.04), 0.04, 0xCC3333)
                .ball(new Vec3(-0.06, 0.275, 0.035), 0.035, 0xCC3333);
    }

    private static void assertFound(Staged.Shot shot, double leastIou) {
        List<PointSet> truth = Pieces.byLabel(shot.truth());
        List<PointSet> found = Pieces.byLabel(ObjectFinder.labels(shot.cloud()));
        assertThat(found).hasSameSizeAs(truth);
        assertThat(iou(truth.get(1), found.get(1))).isGreaterThan(0.97);
        for (PointSet object : truth.subList(2, truth.size())) {
            assertThat(found.stream()
                            .mapToDouble(other -> iou(object, other))
                            .max()
                            .orElseThrow())
                    .isGreaterThan(leastIou);
        }
    }

    private static double iou(PointSet a, PointSet b) {
        return (double) a.intersection(b).size() / a.union(b).size();
    }

    @ParameterizedTest
    @ValueSource(ints = {160, 320, 640})
    void stackedAndTouchingObjectsOfOneColourArePartedInARoom(int width) {
        assertFound(stack().room().shoot(EYE, width), 0.88);
    }

    @Test
    void aLevelledScanFarAwayNeedsNoWordOnWhereTheCameraStood() {
        assertFound(stack().shoot(EYE, 320).levelled().moved(Pose.at(new Vec3(5e5, 4e6, 30))), 0.9);
    }

    @Test
    void theTwoEndsOfAPartlyHiddenObjectAreOne() {
        assertFound(
                new Staged()
                        .box(new Vec3(0.05, 0, 0), new Vec3(0.05, 0.3, 0.05), 0, 0xCC8833)
                        .box(new Vec3(-0.05, 0.01, 0), new Vec3(0.05, 0.06, 0.22), 0, 0x33CC88)
                        .shoot(EYE, 320),
                0.9);
    }

    @Test
    void equalBoxesInARowStayApartWhereTheGapIsSeen() {
        assertFound(
                new Staged()
                        .box(new Vec3(0, -0.05, 0), Vec3.all(0.07), 0, 0xCC8833)
                        .box(new Vec3(0, 0.05, 0), Vec3.all(0.07), 0, 0xCC8833)
                        .shoot(EYE, 320),
                0.9);
    }

    @Test
    void theInsideOfACupBelongsToItsOutside() {
        assertFound(new Staged().cup(Vec3.ZERO, 0.045, 0.11, 0xDDDDDD).shoot(EYE, 320), 0.9);
    }

    @Test
    void whatHangsAboveTheTableIsAnObject() {
        assertFound(
                new Staged()
                        .box(new Vec3(0, 0, 0.12), new Vec3(0.03, 0.15, 0.03), 0.2, 0x888888)
                        .shoot(EYE, 320),
                0.9);
    }

    @Test
    void aNoiselessCloudSeenFromAllSidesIsPartedAtItsGaps() {
        var points = new ArrayList<Vec3>();
        var truth = new ArrayList<Integer>();
        IntStream.range(0, 10_000)
                .forEach(i -> points.add(new Vec3(i % 100 - 50, Math.floorDiv(i, 100) - 50, 0).times(0.005)));
        truth.addAll(Collections.nCopies(points.size(), 1));
        var random = new Random(1);
        for (int i = 0; i < 6000; i++) {
            Vec3 direction = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
            points.add(new Vec3(i % 2 * 0.15, 0, 0.05).plus(direction.times(0.05)));
            truth.add(2 + i % 2);
        }
        assertFound(
                new Staged.Shot(
                        PointCloud.of(points),
                        truth.stream().mapToInt(label -> label).toArray(),
                        Pose.IDENTITY),
                0.95);
    }

    @Test
    void anyCloudGetsOneLabelAPointAndObjectsAreNumberedWithoutGaps() {
        var random = new Random(2);
        for (int trial = 0; trial < 60; trial++) {
            double size = Math.pow(10, random.nextInt(7) - 3);
            int lattice = 2 + random.nextInt(40);
            PointCloud cloud = PointCloud.of(Stream.generate(() -> new Vec3(
                                    random.nextInt(lattice),
                                    random.nextInt(lattice),
                                    random.nextInt(3) == 0 ? random.nextInt(lattice) : 0)
                            .times(size / lattice))
                    .limit(random.nextInt(600))
                    .toList());
            int[] labels = ObjectFinder.labels(cloud);

            assertThat(labels).hasSize(cloud.size());
            assertThat(Pieces.byLabel(labels).stream().skip(ObjectFinder.FIRST_OBJECT))
                    .noneMatch(PointSet::isEmpty);
        }
    }

    @Test
    void aGripperIsOneObjectAndWhatItHoldsAnother() {
        Staged.Shot shot = new Staged()
                .box(new Vec3(0, 0, 0.1), new Vec3(0.06, 0.06, 0.12), 0, 0xCC3333)
                .box(new Vec3(-0.04, 0.04, 0.15), new Vec3(0.09, 0.018, 0.018), 0, 0x999999)
                .box(new Vec3(-0.04, -0.04, 0.15), new Vec3(0.09, 0.018, 0.018), 0, 0x999999)
                .box(new Vec3(-0.1, 0, 0.14), new Vec3(0.03, 0.12, 0.04), 0, 0xDDDDDD)
                .shoot(new Vec3(-0.2, 0.5, 0.6), 400);
        assertFound(
                new Staged.Shot(
                        shot.cloud(),
                        Arrays.stream(shot.truth())
                                .map(label -> Math.min(label, 3))
                                .toArray(),
                        shot.camera()),
                0.85);
    }

    @Test
    void anEmptyTableHasNoObjects() {
        assertFound(new Staged().shoot(EYE, 320), 1);
    }
}
