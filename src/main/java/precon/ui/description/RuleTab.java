package precon.ui.description;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import precon.project.Edit;
import precon.scene.Skill;
import precon.symbolic.DescriptionReport;
import precon.symbolic.SymbolicLearners;
import precon.ui.desk.Desk;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Dialogs;
import precon.ui.widget.SettingEditor;
import precon.ui.widget.Widgets;
import precon.work.Words;
import precon.workbench.ChosenDescription;
import precon.workbench.ExportDescription;

/** The learned or typed description as text to edit, how well it does, and its exports. */
final class RuleTab {
    private final Desk desk;
    private final DescriptionModel model;
    private final Label fit = Marks.unlessEmpty(Widgets.named("rule-fit", Widgets.text("")));
    private final Label remarks = Marks.unlessEmpty(Widgets.named("rule-remarks", Widgets.hint("")));
    private final Button simplify;
    private final Button accepted;
    private final Button wrong;
    private final Button disagreeing;
    private final Node root;

    RuleTab(Desk desk, DescriptionModel model) {
        this.desk = desk;
        this.model = model;
        Session session = desk.session();
        ObservableValue<String> text = Values.derived(
                () -> isTyped()
                        ? session.skill().getValue().settings().get(ChosenDescription.TEXT)
                        : model.rule()
                                .getValue()
                                .map(rule -> rule.description().text())
                                .orElse(""),
                session.skill(),
                model.rule());
        var editor = new ConditionEditor(
                "rule-editor",
                text,
                model.analysis().map(known -> known.map(Analysis::lexicon)),
                model.draft(),
                typed -> session.apply(ChosenDescription.typed(typed)));
        simplify = action(
                "rule-simplify",
                "Leave out the predicates that follow from the others. It accepts the same scenes.",
                rule -> session.apply(
                        ChosenDescription.typed(String.join("\n", rule.report().simplified()))));
        accepted = action(
                "rule-accepted",
                "List the scenes that the description accepts.",
                rule -> model.light("Accepted by the rule", rule.accepted()));
        wrong = action(
                "rule-wrong",
                "List the scenes whose label the description gets wrong.",
                rule -> model.light("The rule is wrong", rule.wrong()));
        disagreeing = action(
                "rule-disagreeing",
                "List the scenes where the forest and the description disagree.",
                rule -> model.lightDisagreements());
        var more = Widgets.named("rule-export", Widgets.styled(new MenuButton("Export"), Styles.SMALL));
        more.getItems().addAll(exportItems());
        fit.opacityProperty().bind(Values.lasting(model.ruleIsOutdated()).map(old -> old ? 0.5 : 1));
        root = Widgets.column(
                Widgets.row(SettingEditor.of(session, ChosenDescription.METHOD), Widgets.spacer(), more),
                editor.root(),
                fit,
                new FlowPane(6, 4, accepted, wrong, disagreeing, simplify),
                remarks);
        Values.follow(this::show, model.rule(), model.ruleProblem(), model.disagreements());
    }

    Node root() {
        return root;
    }

    List<MenuItem> exportItems() {
        return List.of(
                exportItem("PDDL action and problem...", ".pddl"),
                exportItem("JSON...", ".json"),
                exportItem("Text...", ".txt"));
    }

    /** The paper's warm start. */
    void climbFromHere() {
        model.rule()
                .getValue()
                .ifPresent(rule -> desk.session().apply(new Edit("climb from this description", skill -> {
                    Skill started = SymbolicLearners.warmStarted(skill, rule.description());
                    return started.withSettings(
                            started.settings().with(ChosenDescription.METHOD, SymbolicLearners.HILL_CLIMBING.method()));
                })));
    }

    private boolean isTyped() {
        return desk.session()
                .skill()
                .getValue()
                .settings()
                .get(ChosenDescription.METHOD)
                .equals(ChosenDescription.TYPED);
    }

    private Button action(String id, String tooltip, Consumer<DescriptionModel.Rule> action) {
        Button button = Widgets.named(
                id, Widgets.button("", tooltip, () -> model.rule().getValue().ifPresent(action)));
        return Widgets.shownWhile(button.textProperty().isNotEmpty(), button);
    }

    private MenuItem exportItem(String title, String extension) {
        MenuItem item =
                Widgets.item(title, "", () -> model.rule().getValue().ifPresent(rule -> export(rule, extension)));
        item.disableProperty().bind(model.rule().map(Optional::isEmpty));
        return item;
    }

    private void export(DescriptionModel.Rule rule, String extension) {
        Analysis analysis = rule.analysis();
        desk.session()
                .shownScene()
                .getValue()
                .ifPresent(scene -> Dialogs.fileToSave(
                                desk.sceneView(),
                                "Export the description",
                                analysis.skill().name() + extension)
                        .ifPresent(file -> desk.jobs()
                                .run(
                                        "Exporting the description",
                                        progress -> ExportDescription.write(
                                                analysis.skill(),
                                                analysis.described(),
                                                rule.description(),
                                                scene,
                                                file),
                                        files -> desk.notices()
                                                .tell("Wrote "
                                                        + Words.list(files.stream()
                                                                .map(Path::toString)
                                                                .toList())))));
    }

    private void show() {
        Optional<DescriptionModel.Rule> rule = model.rule().getValue();
        Optional<DescriptionReport> report = rule.map(DescriptionModel.Rule::report);
        boolean labelled = rule.filter(
                        known -> !known.analysis().described().valid().isEmpty())
                .isPresent();
        fit.setText(report.map(known -> labelled
                        ? Words.capitalised(known.fitInWords())
                        : "Mark scenes valid and invalid to see how well it does.")
                .orElse(
                        isTyped() || model.draft().get().isPresent()
                                ? ""
                                : model.ruleProblem().getValue()));
        accepted.setText(
                rule.map(known -> "Accepts " + Words.count(known.accepted().size(), "scene"))
                        .orElse(""));
        wrong.setText(rule.filter(known -> labelled)
                .map(known -> "Wrong on " + known.wrong().size())
                .orElse(""));
        disagreeing.setText(model.disagreements()
                .getValue()
                .map(scenes -> "Forest disagrees on " + scenes.size())
                .orElse(""));
        simplify.setText(report.filter(known -> known.contradiction() == null
                        && known.simplified().size() < known.description().size())
                .map(known -> "Simplify to " + known.simplified().size())
                .orElse(""));
        Optional<String> contradiction = report.map(DescriptionReport::contradiction);
        remarks.setText(contradiction
                .or(() -> report.map(DescriptionReport::reading)
                        .filter(reading -> !reading.isEmpty())
                        .map(reading -> "In short: " + reading + "."))
                .orElse(""));
        remarks.pseudoClassStateChanged(Marks.BROKEN, contradiction.isPresent());
    }
}
