package precon.ui.scenes;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import precon.explain.Doubts;
import precon.model.Prediction;
import precon.render.Screen;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.ui.desk.Training;

/** One line of the scene list. */
record SceneRow(
        Scene scene,
        Optional<Prediction> vote,
        boolean contradicted,
        List<LabelSet> labelSets,
        Screen.Backdrop backdrop) {

    /** The ways to order the list. */
    enum Order {
        GIVEN("In order"),
        LEAST_SURE("Least sure"),
        SUSPECT("Suspect labels"),
        VOTE("Highest vote"),
        LABEL("By label");

        private final String title;

        Order(String title) {
            this.title = title;
        }

        String title() {
            return title;
        }
    }

    static List<SceneRow> of(
            List<Scene> scenes,
            Optional<Training.Trained> trained,
            Order order,
            List<LabelSet> labelSets,
            Screen.Backdrop backdrop) {
        Map<String, Prediction> votes = trained.map(Training.Trained::votes).orElse(Map.of());
        double threshold = trained.map(result -> result.forest().threshold()).orElse(0.5);
        var disputeRank = new HashMap<String, Integer>();
        trained.ifPresent(result -> result.disputed()
                .forEach(scored -> disputeRank.put(scored.scene().name(), disputeRank.size())));
        Comparator<SceneRow> comparator = switch (order) {
            case GIVEN -> Comparator.comparingInt(row -> 0);
            case LEAST_SURE ->
                Comparator.<SceneRow, Boolean>comparing(row -> row.scene.verdict() != Verdict.UNLABELLED)
                        .thenComparingDouble(row -> -Doubts.doubt(row.score(), threshold));
            case SUSPECT ->
                Comparator.comparingInt(row -> disputeRank.getOrDefault(row.scene.name(), Integer.MAX_VALUE));
            case VOTE -> Comparator.comparingDouble(row -> -row.score());
            case LABEL -> Comparator.comparing(row -> row.scene.verdict());
        };
        return scenes.stream()
                .map(scene -> new SceneRow(
                        scene,
                        Optional.ofNullable(votes.get(scene.name())),
                        disputeRank.containsKey(scene.name()),
                        labelSets,
                        backdrop))
                .sorted(comparator)
                .toList();
    }

    private double score() {
        return vote.map(Prediction::score).orElse(0.5);
    }
}
