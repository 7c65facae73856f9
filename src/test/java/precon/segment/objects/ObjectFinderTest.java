package precon.segment.objects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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
    void anEmptyTableHasNoObjects() {
        assertFound(new Staged().shoot(EYE, 320), 1);
    }
}
