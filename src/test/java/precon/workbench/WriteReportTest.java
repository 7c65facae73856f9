package precon.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;
import precon.Sketches;
import precon.export.TreeSvg;
import precon.forest.Forest;
import precon.forest.Tree;
import precon.project.Edit;
import precon.project.LabelSetEdits;
import precon.project.SceneEdits;
import precon.scene.Skill;
import precon.work.Progress;
import precon.work.Words;

class WriteReportTest {
    private static final String TAG = "<img src=x onerror=\"a\">&'";

    @TempDir
    Path scratch;

    private static Skill awkwardlyNamed() {
        Skill skill = Sketches.cubeOnPlate(10).withName(TAG);
        for (Edit edit : List.of(
                LabelSetEdits.rename("cube", TAG),
                LabelSetEdits.rename("plate", "../=1+1"),
                SceneEdits.rename("scene 0", TAG))) {
            skill = edit.change().apply(skill);
        }
        return skill;
    }

    @Test
    void theReportStandsAloneAndKeepsNamesAsText() throws IOException {
        Path file = scratch.resolve("report.html");
        WriteReport.to(file, awkwardlyNamed(), Progress.NONE);
        String html = Files.readString(file);

        assertThat(html)
                .contains(
                        "<h2>The rule</h2>",
                        "As a predicate",
                        "<h2>Results</h2>",
                        "<svg",
                        "Invalid: ",
                        "&lt;img src=x",
                        "../=1+1")
                .doesNotContain("<img src=x", "<script", "<link");
        assertThat(Pattern.compile(" src=\"([^,]*),").matcher(html).results().map(match -> match.group(1)))
                .hasSize(10)
                .containsOnly("data:image/jpeg;base64");
        assertThat(scratch).isDirectoryNotContaining(path -> !path.equals(file));
    }

    @Test
    void withoutLabelsItSaysWhatToLabel() throws IOException {
        Path file = scratch.resolve("report.html");
        WriteReport.to(file, Sketches.cubeOnPlate(1), Progress.NONE);

        assertThat(file).content().contains("too few to learn from", "<figure>");
    }

    @Test
    void aTreeIsWellFormedSvgWithItsTestsInWords() throws Exception {
        Forest forest = ChosenForest.learn(awkwardlyNamed(), Progress.NONE);
        Tree tree = forest.trees().get(0);
        String text = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(TreeSvg.of(forest, tree, List.of(0)))))
                .getDocumentElement()
                .getTextContent();

        assertThat(text)
                .containsIgnoringWhitespaces(
                        Words.capitalised(forest.words(tree.node(0).test())))
                .containsIgnoringWhitespaces(TAG);
    }
}
