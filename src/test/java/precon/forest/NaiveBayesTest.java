package precon.forest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import precon.geometry.Vec3;
import precon.model.Model;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;

class NaiveBayesTest {
    private static Scene at(double x, Verdict verdict) {
        return Scene.of("s" + x, verdict, List.of(Staging.box("a", "a", Vec3.all(0.1), new Vec3(x, 0, 0))));
    }

    @Test
    void givesThePosteriorOfTwoGaussiansAndThePriorWhereAllIsMissing() {
        Model model = NaiveBayes.LEARNER.learn(
                Skill.of(
                        "line",
                        List.of(
                                at(-1, Verdict.VALID),
                                at(1, Verdict.VALID),
                                at(3, Verdict.INVALID),
                                at(5, Verdict.INVALID))),
                Progress.NONE);

        // Means 0 and 4, both variances 2: the log odds at 1.5 are (2.5² - 1.5²) / 4 = 1.
        assertThat(model.predict(at(1.5, Verdict.VALID)).score()).isCloseTo(1 / (1 + Math.exp(-1)), within(1e-9));
        assertThat(model.predict(Scene.of("empty", Verdict.VALID, List.of())).score())
                .isEqualTo(0.5);
    }
}
