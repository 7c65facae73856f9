package precon.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.forest.Staging;
import precon.model.ModelFile;
import precon.scene.Scene;
import precon.scene.SceneObject;

/** The manual's program, compiled from the manual and run where no JavaFX can be loaded. */
class RobotProgramTest {
    @Test
    void theManualsLinesScoreASceneWithoutJavaFx(@TempDir Path folder) throws Exception {
        Matcher program = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/forests.md")));
        assertThat(program.find()).isTrue();
        Path source = Files.writeString(folder.resolve("Robot.java"), program.group(1));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        Path model = folder.resolve("cut.json");
        ModelFile.write(Staging.sampleForest("cut"), model);
        Scene scene = Staging.sample("cut", "train").sceneNamed("train_005");

        var path = new ArrayList<URL>(List.of(folder.toUri().toURL()));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty() && !entry.contains("openjfx")) {
                path.add(Path.of(entry).toUri().toURL());
            }
        }
        try (var loader = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertThatThrownBy(() -> loader.loadClass("javafx.scene.Node")).isInstanceOf(ClassNotFoundException.class);
            Object answer = loader.loadClass("Robot")
                    .getMethod("judge", Path.class, Path.class)
                    .invoke(null, model, Path.of("sample-scenes/cut/clouds"));

            assertThat(answer)
                    .hasToString(Staging.sampleForest("cut")
                            .predict(scene.without(scene.objects().stream()
                                    .filter(object -> object.roles().isEmpty())
                                    .map(SceneObject::name)
                                    .toList()))
                            .toString());
            assertThat(answer.toString()).contains("valid=true");
        }
    }
}
