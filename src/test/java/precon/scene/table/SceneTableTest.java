package precon.scene.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.cloud.PointCloud;
import precon.scene.Skill;

class SceneTableTest {
    @TempDir
    Path folder;

    @Test
    void aSampleSurvivesWritingAndReading() {
        Skill skill = SceneTable.read(Path.of("sample-scenes/cut/train.csv"));
        SceneTable.write(skill, folder.resolve("train.csv"));

        assertThat(SceneTable.read(folder.resolve("train.csv"))).isEqualTo(skill);
        PointCloud knife = skill.scenes()
                .get(0)
                .membersOf("knife")
                .get(0)
                .shape()
                .surface()
                .cloud();
        assertThat(knife.hasColours()).isTrue();
        assertThat(knife.normals().orElseThrow().get(0).length()).isCloseTo(1, within(1e-3));
    }
}
