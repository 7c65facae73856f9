package precon.cloud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.segment.parts.Things;

class NormalsTest {
    private static final Rotation ANY_TURN = Rotation.ofVector(new Vec3(1, 2, -0.5));

    @Test
    void aCupsInsideFacesInwards() {
        var walls = new ArrayList<Box>(List.of(new Box(new Vec3(-0.04, -0.04, 0), new Vec3(0.04, 0.04, 0.008))));
        for (double side : new double[] {-1, 1}) {
            walls.add(Box.spanning(new Vec3(0.032 * side, -0.04, 0.008), new Vec3(0.04 * side, 0.04, 0.08)));
            walls.add(Box.spanning(new Vec3(-0.032, 0.032 * side, 0.008), new Vec3(0.032, 0.04 * side, 0.08)));
        }

        assertThat(shareRight(Things.boxes(0.003, walls.toArray(Box[]::new)), ANY_TURN))
                .isGreaterThan(0.97);
    }

    @Test
    void bothSidesOfAThinBladeFaceOutwards() {
        assertThat(shareRight(Things.knife(0.15, 0.1, 0.004), ANY_TURN)).isGreaterThan(0.9);
    }

    @Test
    void aBareTableFacesUp() {
        PointCloud table = seenFrom(Things.block(new Vec3(0.3, 0.3, 0.7)), Vec3.UP);

        assertThat(shareRight(table, Rotation.NONE)).isEqualTo(1);
    }

    @Test
    void aTableInACamerasFrameFacesTheCamera() {
        PointCloud table = seenFrom(Things.block(new Vec3(0.3, 0.3, 0.001)), Vec3.UP);
        Rotation tilt = Rotation.about(Axis.X.direction(), 2.3);
        PointCloud scan = bare(table, tilt);

        assertThat(agreement(table, scan.withPositions(new Vec3(0, 0.1, 0.9), scan.offsets()), tilt))
                .isEqualTo(1);
    }

    @Test
    void aSingleViewFacesItsSensorWhetherOrNotTheFileSaysWhereThatWas() {
        var towardsEye = new Vec3(1, 1, 1);
        PointCloud view = seenFrom(Things.block(new Vec3(0.1, 0.08, 0.06)), towardsEye);

        assertThat(shareRight(view, ANY_TURN)).isGreaterThan(0.99);
        assertThat(shareRight(view, Rotation.about(Axis.X.direction(), Math.PI)))
                .isGreaterThan(0.99);
        assertThat(new Surface(view).isOneSided()).isTrue();
        // Seen from the other side, the same points are the corner of a room.
        assertThat(agreement(
                        view, bare(view, Rotation.NONE).withViewpoint(Pose.at(towardsEye.times(-1))), Rotation.NONE))
                .isLessThan(0.01);
    }

    @Test
    void aViewpointOnAWholeModelIsIgnored() {
        PointCloud block = Things.block(new Vec3(0.1, 0.08, 0.06));
        PointCloud given = bare(block, Rotation.NONE).withViewpoint(Pose.at(Vec3.all(1)));

        assertThat(agreement(block, given, Rotation.NONE)).isGreaterThan(0.99);
        assertThat(new Surface(given).isOneSided()).isFalse();
    }

    @Test
    void missingNormalsAreFilledInAndTheOthersKept() {
        PointCloud block = Things.block(new Vec3(0.1, 0.08, 0.06));
        Columns right = block.normals().orElseThrow();
        List<Vec3> faults = List.of(Vec3.ZERO, Vec3.all(Double.NaN), Vec3.all(Double.POSITIVE_INFINITY));
        PointCloud holed = block.withNormals(Columns.of(
                block.size(), i -> i % 7 < 3 ? faults.get(i % 7) : right.get(i).times(5)));

        assertThat(agreement(block, holed, Rotation.NONE)).isGreaterThan(0.99);
        assertThat(new Surface(holed).normals().get(3).distanceTo(right.get(3))).isLessThan(1e-6);
        assertThat(agreement(block, block.withNormals(Columns.of(block.size(), i -> Vec3.ZERO)), Rotation.NONE))
                .isGreaterThan(0.99);
    }

    @Test
    void tinyCloudsGetUnitNormals() {
        for (int size = 0; size < 25; size++) {
            int distinct = 1 + size % 4;
            List<Vec3> points = IntStream.range(0, size)
                    .mapToObj(i -> new Vec3(i % distinct, 0, 0))
                    .toList();
            Columns normals = new Surface(PointCloud.of(points)).normals();

            assertThat(IntStream.range(0, size))
                    .allMatch(i -> Math.abs(normals.get(i).length() - 1) < 1e-5);
        }
    }

    private static PointCloud seenFrom(PointCloud cloud, Vec3 direction) {
        return cloud.subset(PointSet.where(
                cloud.size(), i -> cloud.normals().orElseThrow().get(i).dot(direction) > 0));
    }

    private static PointCloud bare(PointCloud cloud, Rotation turn) {
        return PointCloud.of(IntStream.range(0, cloud.size())
                .mapToObj(i -> turn.apply(cloud.position(i)))
                .toList());
    }

    private static double shareRight(PointCloud truth, Rotation turn) {
        return agreement(truth, bare(truth, turn), turn);
    }

    private static double agreement(PointCloud truth, PointCloud given, Rotation turn) {
        Columns found = new Surface(given).normals();
        Columns right = truth.normals().orElseThrow();
        return (double) PointSet.where(
                                truth.size(), i -> turn.apply(right.get(i)).dot(found.get(i)) > 0)
                        .size()
                / truth.size();
    }
}
