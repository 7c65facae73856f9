package precon.export.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.evaluate.Chart;
import precon.evaluate.Estimate;
import precon.scene.LabelSet;

class ChartFormatTest {
    private static final Chart CHART = new Chart(
            "Cups & <mugs>",
            "A note.",
            Chart.Style.BARS,
            "Skill",
            "Accuracy",
            Chart.Unit.SHARE,
            List.of(
                    Chart.Entry.bar("forest", "=1+1", new Estimate(0.875, 0.05, 15)),
                    Chart.Entry.bar("none", "a", Estimate.of())));

    @Test
    void writesEachFormatWithUsersTextAsText(@TempDir Path folder) throws Exception {
        ChartFormat.writeAll(List.of(CHART), folder);
        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("cups-mugs.svg").toFile());
        var png = ImageIO.read(folder.resolve("cups-mugs.png").toFile());

        assertThat(Files.readAllLines(folder.resolve("cups-mugs.csv")))
                .containsExactly("series,group,x,mean,standard_error,count", "forest,'=1+1,,0.875,0.05,15");
        assertThat(svg.getDocumentElement().getTextContent()).contains("Cups & <mugs>", "87.5", "A note.");
        assertThat(png.getRGB(810, 700) & 0xFFFFFF).as("the bar").isEqualTo(LabelSet.nthColour(0));
    }

    @Test
    void axesRunBetweenRoundNumbers() {
        assertThat(Scale.covering(4, 27).ticks()).containsExactly(0.0, 5.0, 10.0, 15.0, 20.0, 25.0, 30.0);
        assertThat(Scale.covering(3, 3).ticks()).hasSizeGreaterThan(1);
    }
}
