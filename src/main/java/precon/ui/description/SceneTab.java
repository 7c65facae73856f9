package precon.ui.description;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import precon.relation.Situation;
import precon.symbolic.Condition;
import precon.symbolic.Contrast;
import precon.ui.desk.Desk;
import precon.ui.desk.Training;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** The open scene's description, with the rule held against it. */
final class SceneTab {
    private final Desk desk;
    private final DescriptionModel model;
    private final Label sentence = Widgets.named("description-sentence", Widgets.text(""));
    private final Label verdict = Widgets.named("rule-verdict", Widgets.styled(Widgets.text(""), "rule-verdict"));
    private final VBox conditions = Widgets.named("rule-conditions", new VBox(2));
    private final Label nodeTitle =
            Marks.unlessEmpty(Widgets.named("node-title", Widgets.styled(Widgets.text(""), "panel-title")));
    private final VBox contrasts = Widgets.named("node-predicates", new VBox(2));
    private final Node root;

    SceneTab(Desk desk, DescriptionModel model) {
        this.desk = desk;
        this.model = model;
        Widgets.shownWhile(nodeTitle.visibleProperty(), contrasts);
        conditions.opacityProperty().bind(Values.lasting(model.ruleIsOutdated()).map(old -> old ? 0.6 : 1));
        root = Widgets.column(sentence, new PairView(desk, model).root(), nodeTitle, contrasts, verdict, conditions);
        Values.follow(
                this::show,
                desk.session().scene().map(Optional::isEmpty),
                model.seen(),
                model.rule(),
                model.picked(),
                model.problem(),
                model.ruleProblem(),
                desk.session().selection().objects());
        Values.follow(
                this::showNode,
                model.contrasts(),
                model.picked(),
                desk.training().split());
    }

    Node root() {
        return root;
    }

    private void show() {
        Optional<DescriptionModel.Seen> seen = model.seen().getValue();
        Optional<Situation> situation = seen.flatMap(DescriptionModel.Seen::situation);
        sentence.setText(
                !model.problem().getValue().isEmpty()
                        ? model.problem().getValue()
                        : situation
                                .map(known -> Words.capitalised(known.inWords()) + ".")
                                .or(() -> seen.map(
                                        known -> known.describer().subject().isEmpty()
                                                ? "Find this scene's objects in the Label workspace, and they are described here."
                                                : "This scene has no "
                                                        + known.describer().subject()
                                                        + ". Choose another subject above."))
                                .orElse(
                                        desk.session().scene().getValue().isEmpty()
                                                ? "Open a scene to see its description."
                                                : "Describing the scene..."));
        Optional<DescriptionModel.Rule> rule = model.rule().getValue().filter(known -> situation.isPresent());
        List<Condition> needed = rule.stream()
                .flatMap(known -> known.description().conditions().stream())
                .sorted(Comparator.comparing(condition -> condition.holds(situation.orElseThrow())))
                .toList();
        List<ConditionRow> rows = ConditionRow.fill(conditions, needed.size());
        Set<String> selected = desk.session().selection().objects().get();
        int broken = 0;
        for (int index = 0; index < rows.size(); index++) {
            Condition condition = needed.get(index);
            Optional<String> breach = condition.breach(situation.orElseThrow());
            broken += breach.isPresent() ? 1 : 0;
            ConditionRow row = rows.get(index);
            row.show(
                    model,
                    condition,
                    breach.isPresent() ? Feather.X : Feather.CHECK,
                    breach.map(found -> "\nbut " + found).orElse(""));
            row.pseudoClassStateChanged(Marks.BROKEN, breach.isPresent());
            row.pseudoClassStateChanged(
                    Marks.CONCERNED,
                    condition.parties(situation.orElseThrow()).stream()
                            .anyMatch(party -> selected.contains(party.object().name())));
        }
        verdict.pseudoClassStateChanged(Marks.BROKEN, broken > 0);
        verdict.pseudoClassStateChanged(Marks.PICKED, rule.isPresent() && broken == 0);
        verdict.setText(
                rule.isEmpty()
                        ? (situation.isEmpty()
                                ? ""
                                : model.ruleProblem().getValue().isEmpty()
                                        ? "Learning the rule..."
                                        : model.ruleProblem().getValue())
                        : broken > 0
                                ? "The rule rejects this scene"
                                : needed.isEmpty()
                                        ? "The rule has no conditions, so it accepts this scene"
                                        : "The rule accepts this scene");
    }

    private void showNode() {
        Optional<Training.Split> split = desk.training().split().get();
        List<Contrast> found = model.contrasts().getValue().orElse(List.of());
        nodeTitle.setText(split.map(node -> found.isEmpty()
                        ? "No predicate separates the picked tree node's branches"
                        : "The picked tree node, as predicates")
                .orElse(""));
        List<ConditionRow> rows = ConditionRow.fill(contrasts, found.size());
        for (int index = 0; index < rows.size(); index++) {
            Contrast contrast = found.get(index);
            rows.get(index)
                    .show(
                            model,
                            contrast.condition(),
                            Feather.GIT_BRANCH,
                            "\nin " + Words.percent(contrast.shareOfFirst()) + " that pass, "
                                    + Words.percent(contrast.shareOfSecond()) + " that fail");
        }
    }
}
