package precon.cli.segment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.cli.Call;
import precon.cloud.Attribute;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.format.CloudFiles;
import precon.geometry.Vec3;
import precon.segment.objects.Staged;

class SegmentCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesEveryPointInOrderWithItsLabel() throws IOException {
        Staged.Shot shot =
                new Staged().ball(new Vec3(0, 0, 0.05), 0.05, 0xCC3333).shoot(new Vec3(-0.6, 0, 0.5), 160);
        CloudFiles.write(shot.cloud(), folder.resolve("scan.pcd"));

        JsonNode counts = Call.precon("segment", folder.resolve("scan.pcd"), "-o", folder.resolve("out.ply"), "--json")
                .json();

        PointCloud written = CloudFiles.read(folder.resolve("out.ply")).points();
        Attribute labels = written.attribute("label").orElseThrow();
        assertThat(counts.get("objects")).hasSize(1);
        assertThat(written.position(77).distanceTo(shot.cloud().position(77))).isZero();
        assertThat(IntStream.range(0, written.size())
                        .filter(point -> labels.value(point, 0) != shot.truth()[point])
                        .count())
                .isLessThan(written.size() / 100);
    }

    @Test
    void aScanInMillimetresGivesTheSameObjectsAndIsNeverOverwritten() throws IOException {
        PointCloud metres = new Staged()
                .ball(new Vec3(0, 0, 0.05), 0.05, 0xCC3333)
                .shoot(new Vec3(-0.6, 0, 0.5), 160)
                .cloud();
        Path scan = folder.resolve("scan.ply");
        CloudFiles.write(
                metres.withPositions(
                        Vec3.ZERO,
                        Columns.of(
                                metres.size(), point -> metres.position(point).times(1000))),
                scan);

        assertThat(Call.precon("segment", scan, "-o", folder.resolve("out.csv"), "--json")
                        .json()
                        .get("objects"))
                .hasSize(1);
        assertThat(Call.precon("segment", scan, "-o", scan).err()).contains("is read by this command");
    }

    @Test
    void aCloudWithNoTableIsRefusedAndNothingIsWritten() {
        CloudFiles.write(PointCloud.of(List.of(Vec3.UP)), folder.resolve("dot.ply"));

        Call call = Call.precon("segment", folder.resolve("dot.ply"), "-o", folder.resolve("out.ply"));

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains("dot.ply", "no table");
        assertThat(folder.resolve("out.ply")).doesNotExist();
    }
}
