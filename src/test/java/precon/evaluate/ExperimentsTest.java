package precon.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.forest.NaiveBayes;
import precon.forest.Staging;
import precon.model.Learner;
import precon.model.Model;
import precon.model.Prediction;
import precon.model.Provenance;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;
import precon.workbench.Experiments;
import precon.workbench.Methods;

class ExperimentsTest {
    private static final Skill HOVERING = Staging.hovering(24, 1)
            .withSettings(new Settings(Map.of(
                    "trees",
                    "15",
                    "folds",
                    "3",
                    "paper-folds",
                    "4",
                    "paper-repeats",
                    "2",
                    "tree-tests",
                    "60",
                    "goal-scenes",
                    "1")));

    /** Fails as soon as it is asked about an arrangement that it has seen, in any role. */
    private static final class Watchful implements Learner {
        final List<Skill> given = new ArrayList<>();

        @Override
        public String method() {
            return "watchful";
        }

        @Override
        public List<Setting<?>> settings() {
            return List.of();
        }

        @Override
        public Class<? extends Model> modelType() {
            return Model.class;
        }

        @Override
        public Model learn(Skill skill, Progress progress) {
            given.add(skill);
            Provenance provenance = Provenance.of(skill, this);
            return new Model() {
                @Override
                public Provenance provenance() {
                    return provenance;
                }

                @Override
                public Prediction predict(Scene scene) {
                    assertThat(skill.scenes()).noneMatch(seen -> seen.objects().equals(scene.objects()));
                    return new Prediction(true, 1);
                }
            };
        }
    }

    private static Report run(String experiment, Skill skill, Skill test, Learner... learners) {
        return Experiments.run(Experiments.named(experiment), skill, List.of(learners), test, Progress.NONE);
    }

    private static double value(Chart chart, String series, String group) {
        return chart.entry(series, group).orElseThrow().value().mean();
    }

    @ParameterizedTest
    @ValueSource(strings = {"validation", "learning-curve", "bayes"})
    void noLearnerSeesATestedSceneOrACopyOfIt(String experiment) {
        Skill doubled = HOVERING.withScenes(HOVERING.scenes().stream()
                .flatMap(scene -> Stream.of(scene, scene.withName(scene.name() + " copy")))
                .toList());
        var learner = new Watchful();
        run(experiment, doubled, null, learner);

        assertThat(learner.given).hasSizeGreaterThan(2);
    }

    @Test
    void anErrorIsWrittenAsFinelyAsItsMean() {
        assertThat(Chart.Unit.NUMBER.words(new Estimate(4.31, 0.115, 5))).isEqualTo("4.3 ± 0.1");
        assertThat(Chart.Unit.NUMBER.words(new Estimate(0.4312, 0.0115, 5))).startsWith("0.431 ± 0.01");
    }

    @Test
    void aSceneThatIsAlsoADemonstrationIsNotTestedOn() {
        var scenes = new ArrayList<>(HOVERING.scenes());
        scenes.add(scenes.get(0).withName("demo").withVerdict(Verdict.DEMO));

        assertThat(run("validation", HOVERING.withScenes(scenes), null, new Watchful())
                        .confusions()
                        .get(0)
                        .scenes())
                .hasSize(23);
    }

    @Test
    void crossValidationTestsEachSceneOnce() {
        Report report = run("validation", HOVERING, null, new Watchful());

        assertThat(report.confusions().get(0).scenes())
                .extracting(Confusion.Judged::scene)
                .hasSize(24)
                .doesNotHaveDuplicates();
        assertThat(value(report.charts().get(0), "watchful", "Accuracy")).isEqualTo(0.5);
        assertThat(value(report.charts().get(0), "watchful", "Recall")).isEqualTo(1);
        assertThat(value(report.charts().get(0), "watchful", "F1")).isCloseTo(2.0 / 3, within(1e-12));
        assertThat(value(report.charts().get(1), "watchful", "0.8 to 1")).isEqualTo(0.5);
    }

    @Test
    void aTestSetLosesTheScenesThatAreTrainingScenesToo() {
        Report report = run("validation", HOVERING, Staging.hovering(30, 1), new Watchful());

        assertThat(report.confusions().get(0).scenes()).hasSize(6);
        assertThat(report.charts().get(0).note()).contains("24 more were left out");
        assertThatThrownBy(() -> run("validation", HOVERING, HOVERING)).hasMessageContaining("also a training scene");
    }

    @Test
    void thePapersProtocolIsFifteenFoldsOfTenAndTenFiveTimes() {
        var learner = new Watchful();
        run("bayes", Staging.hovering(30, 1), null, learner);

        assertThat(learner.given)
                .hasSize(75)
                .allMatch(skill -> skill.scenesMarked(Verdict.VALID).size() == 10
                        && skill.scenesMarked(Verdict.INVALID).size() == 10);
    }

    @Test
    void theStandardErrorIsThatOfTheMean() {
        assertThat(Estimate.of(1, 2, 3, 6, Double.NaN)).isEqualTo(new Estimate(3, Math.sqrt(14.0 / 3 / 4), 4));
    }

    @Test
    void comparesTheFourTypesOfElementForTreeAndForest() {
        Chart chart = run("elements", Staging.sample("cut", "train").withSettings(HOVERING.settings()), null)
                .charts()
                .get(0);

        assertThat(chart.groups()).containsExactly("Objects", "Parts", "Interactions", "All three");
        assertThat(chart.entries()).hasSize(8);
        assertThat(value(chart, "paper-forest", "All three")).isGreaterThan(0.5);
    }

    @Test
    void findsTheRelevantObjectsAndTheGoal() {
        Chart relevant =
                run("relevant", HOVERING, null, Methods.DEFAULT).charts().get(0);
        Chart goal = run("goal", HOVERING, null, Methods.DEFAULT).charts().get(0);

        assertThat(relevant.note()).contains("item and support");
        assertThat(value(relevant, "forest", "Pooled")).isEqualTo(1);
        assertThat(goal.note()).startsWith("Moving item over 3,744 places 2 cm apart");
        assertThat(value(goal, "forest", "The middle one")).isLessThan(4);
        assertThatThrownBy(() -> run("goal", HOVERING, null, NaiveBayes.LEARNER))
                .hasMessageContaining("needs trees");
    }

    @Test
    void moreLabelsHelpInEitherOrder() {
        Chart curve = run("learning-curve", HOVERING, Staging.hovering(40, 2), Methods.DEFAULT)
                .charts()
                .get(0);
        Chart order = run("label-order", HOVERING, null).charts().get(0);

        assertThat(value(curve, "forest", "24")).isGreaterThan(value(curve, "forest", "4"));
        assertThat(value(order, "Suggested order", "4")).isEqualTo(value(order, "Random order", "4"));
        assertThat(value(order, "Suggested order", "16")).isGreaterThan(value(order, "Suggested order", "4"));
    }

    @Test
    void labelsSavedAreCountedWhereTheRandomOrderEnds() {
        Function<double[], List<Chart.Entry>> curve = values -> IntStream.range(0, values.length)
                .mapToObj(i -> Chart.Entry.point("", 4 + 2 * i, Estimate.exact(values[i])))
                .toList();

        assertThat(LabelOrder.saving(
                        curve.apply(new double[] {0.5, 0.9, 0.9, 0.9, 0.9}),
                        curve.apply(new double[] {0.5, 0.6, 0.7, 0.75, 0.95})))
                .isEqualTo("To reach 80% takes 6 labels in the suggested order and 12 at random: 6 saved.");
    }

    @Test
    void tooFewScenesForFoldsSayWhatToLabel() {
        assertThatThrownBy(() -> run("validation", Staging.hovering(5, 1), null))
                .hasMessageContaining("scenes as invalid");
    }
}
