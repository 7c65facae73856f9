package precon.evaluate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import precon.model.Model;
import precon.model.Prediction;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.work.Parallel;

/** How one method judged labelled scenes that it had not learned from. */
public record Confusion(String method, List<Judged> scenes) {
    /** A scene's name, the user's label, and the model's answer. */
    public record Judged(String scene, boolean labelledValid, boolean valid, double score) {
        public static Judged by(Model model, Scene scene) {
            Prediction answer = model.predict(scene);
            return new Judged(scene.name(), scene.verdict() == Verdict.VALID, answer.valid(), answer.score());
        }

        public boolean isRight() {
            return labelledValid == valid;
        }
    }

    public static Confusion of(Model model, List<Scene> labelled) {
        return new Confusion(model.provenance().method(), Parallel.map(labelled, scene -> Judged.by(model, scene)));
    }

    /** Several runs as one. */
    public static Confusion pooled(List<Confusion> runs) {
        return new Confusion(
                runs.get(0).method,
                runs.stream().flatMap(run -> run.scenes.stream()).toList());
    }

    public List<Judged> cell(boolean labelledValid, boolean judgedValid) {
        return where(each -> each.labelledValid == labelledValid && each.valid == judgedValid);
    }

    public Estimate accuracy() {
        return rightAmong(each -> true);
    }

    /** The share of the scenes judged valid that are. */
    public Estimate precision() {
        return Estimate.share(where(Judged::valid), Judged::isRight);
    }

    /** The share of the valid scenes that are judged so. */
    public Estimate recall() {
        return rightAmong(Judged::labelledValid);
    }

    /** The mean of the two classes' accuracies. */
    public Estimate balancedAccuracy() {
        Estimate invalid = rightAmong(each -> !each.labelledValid);
        Estimate valid = recall();
        return new Estimate(
                (valid.mean() + invalid.mean()) / 2, Math.hypot(valid.error(), invalid.error()) / 2, scenes.size());
    }

    /** F1 is 2j / (1 + j), where j is the share of right answers among the scenes labelled or judged valid. */
    public Estimate f1() {
        Estimate overlap = Estimate.share(where(each -> each.labelledValid || each.valid), Judged::isRight);
        double sum = 1 + overlap.mean();
        return new Estimate(2 * overlap.mean() / sum, 2 * overlap.error() / (sum * sum), overlap.count());
    }

    /** A scene that was judged in several runs counts once, so that repeats do not shrink the error. */
    private Estimate rightAmong(Predicate<Judged> wanted) {
        return Estimate.of(
                where(wanted).stream()
                        .collect(Collectors.groupingBy(Judged::scene, LinkedHashMap::new, Collectors.toList()))
                        .values(),
                runs -> Estimate.share(runs, Judged::isRight).mean());
    }

    private List<Judged> where(Predicate<Judged> wanted) {
        return scenes.stream().filter(wanted).toList();
    }
}
