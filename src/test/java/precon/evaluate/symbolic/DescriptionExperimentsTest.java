package precon.evaluate.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import precon.evaluate.Chart;
import precon.evaluate.Report;
import precon.relation.Arrangements;
import precon.work.Progress;
import precon.workbench.Experiments;

class DescriptionExperimentsTest {
    private static Report run(String experiment, String sample) {
        return Experiments.run(
                Experiments.named(experiment), Arrangements.sample(sample), List.of(), null, Progress.NONE);
    }

    private static double value(Chart chart, String series, String group) {
        return chart.entry(series, group).orElseThrow().value().mean();
    }

    @Test
    void hillClimbingHasTheBestFitnessAndNoiseLowersIt() {
        List<Chart> tables = run("fitness", "cube-tower").charts();
        assertThat(tables).hasSize(3).allSatisfy(table -> {
            assertThat(table.series()).containsExactly("fitness", "precision", "recall");
            assertThat(table.groups())
                    .hasSize(4)
                    .allMatch(method -> value(table, "fitness", method) <= value(table, "fitness", "hill-climbing"));
        });
        assertThat(value(tables.get(2), "fitness", "hill-climbing"))
                .isLessThan(value(tables.get(0), "fitness", "hill-climbing") - 0.02);
    }

    @Test
    void hillClimbingFindsThePapersTableButForItsFloatingNeighbours() {
        Chart counts = run("expected", "table").charts().get(0);
        assertThat(value(counts, "found", "hill-climbing")).isEqualTo(17);
        assertThat(counts.note())
                .contains("hill-climbing misses O-z(mo,oo1) and O-z(mo,oo2), and adds Oi-z(mo,oo1) and Oi-z(mo,oo2)");
    }

    @Test
    void descriptionsSettleAsSuccessesAreAdded() {
        Chart distances = run("convergence", "fridge").charts().get(0);
        assertThat(value(distances, "no noise", "10")).isPositive();
        assertThat(value(
                        distances,
                        "no noise",
                        distances.groups().get(distances.groups().size() - 1)))
                .isZero();
    }
}
