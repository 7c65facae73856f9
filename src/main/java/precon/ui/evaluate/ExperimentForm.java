package precon.ui.evaluate;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import precon.evaluate.Experiment;
import precon.model.Learner;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.ui.state.Values;
import precon.ui.widget.Dialogs;
import precon.ui.widget.SettingEditor;
import precon.ui.widget.Widgets;
import precon.work.Setting;
import precon.workbench.Experiments;
import precon.workbench.Methods;
import precon.workbench.TestTables;

/** Chooses an experiment, its methods, its test set and its options. */
final class ExperimentForm {
    private final Desk desk;
    private final ObjectProperty<Experiment> experiment = new SimpleObjectProperty<>();
    private final ObjectProperty<List<Learner>> learners = new SimpleObjectProperty<>(List.of());
    private final ComboBox<TestSet> testSet =
            Widgets.named("test-set", Widgets.choice(List.of(TestSet.NONE), TestSet::title));
    private final List<Path> browsed = new ArrayList<>();
    private final Map<Setting<?>, Node> settingRows = new HashMap<>();
    private final FlowPane methods = new FlowPane(10, 5);
    private final VBox options = new VBox(5);
    private final ObservableValue<Request> request;
    private final Node node;
    private Optional<String> offeredFor = Optional.empty();
    private List<Path> shipped = List.of();

    ExperimentForm(Desk desk) {
        this.desk = desk;
        List<Experiment> all = Experiments.all();
        var choices = new VBox();
        var group = new ToggleGroup();
        all.forEach(each -> choices.getChildren().add(choice(each, group)));
        experiment.set(all.get(0));
        experiment.subscribe(this::present);
        Values.follow(
                this::offerTestSets, desk.session().project(), desk.session().skill(), desk.active());
        ObservableValue<Skill> skill = desk.whileShown(desk.session().usableSkill());
        request = Values.derived(
                () -> Request.of(
                        experiment.get(),
                        skill.getValue(),
                        learners.get(),
                        Objects.requireNonNullElse(testSet.getValue(), TestSet.NONE)),
                experiment,
                skill,
                learners,
                testSet.valueProperty());
        testSet.setMaxWidth(Double.MAX_VALUE);
        testSet.setMinWidth(0);
        HBox.setHgrow(testSet, Priority.ALWAYS);
        Node testRow = Widgets.row(
                Widgets.explained(testSet, "Scenes that nothing learns from."),
                Widgets.iconButton(Feather.FOLDER, "Test on a scene table...", this::browse));
        node = Widgets.column(
                choices,
                section(
                        "Methods",
                        methods,
                        experiment.map(each -> !each.usualMethods().isEmpty())),
                section("Test on", testRow, experiment.map(Experiment::takesTestSet)),
                section("Options", options, Values.ALWAYS));
    }

    Node node() {
        return node;
    }

    ObservableValue<Request> request() {
        return request;
    }

    private Node choice(Experiment each, ToggleGroup group) {
        ToggleButton button = Widgets.styled(Widgets.option(each.title(), each, experiment), Styles.FLAT, "experiment");
        button.setToggleGroup(group);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setMinWidth(0);
        return Widgets.named("experiment-" + each.name(), Widgets.explained(button, each.help()));
    }

    private static Node section(String title, Node content, ObservableValue<Boolean> shown) {
        return Widgets.shownWhile(shown, new VBox(5, Widgets.heading(title), content));
    }

    private void present(Experiment chosen) {
        learners.set(chosen.usualMethods().stream().map(Methods::named).toList());
        methods.getChildren().setAll(Methods.all().stream().map(this::methodBox).toList());
        options.getChildren()
                .setAll(Stream.<Setting<?>>concat(chosen.settings().stream(), Stream.of(Learner.SEED))
                        .distinct()
                        .map(setting -> settingRows.computeIfAbsent(setting, this::settingRow))
                        .toList());
    }

    private Node methodBox(Learner learner) {
        var box = new CheckBox(learner.method());
        box.setSelected(learners.get().contains(learner));
        box.setOnAction(event -> {
            List<Learner> before = learners.get();
            List<Learner> after = Methods.all().stream()
                    .filter(each -> each.equals(learner) ? box.isSelected() : before.contains(each))
                    .toList();
            // With no method there is nothing to measure, so the last one stays.
            box.setSelected(box.isSelected() || after.isEmpty());
            learners.set(after.isEmpty() ? before : after);
        });
        return Widgets.named("method-" + learner.method(), box);
    }

    private Node settingRow(Setting<?> setting) {
        Control editor = SettingEditor.of(desk.session(), setting);
        double width = setting.usual() instanceof Number ? 64 : 110;
        editor.setMinWidth(width);
        editor.setPrefWidth(width);
        return Widgets.row(Widgets.text(setting.title()), Widgets.spacer(), editor);
    }

    private void offerTestSets() {
        String name = desk.session().skill().getValue().name();
        if (!desk.active().getValue()) {
            return;
        }
        if (!offeredFor.equals(Optional.of(name))) {
            offeredFor = Optional.of(name);
            browsed.clear();
            shipped = List.of();
            desk.notices().attempt(() -> shipped = TestTables.besideSample(name));
        }
        List<TestSet> offers = Stream.of(
                        Stream.of(TestSet.NONE),
                        Stream.concat(shipped.stream(), browsed.stream())
                                .distinct()
                                .map(table -> new TestSet(table, null)),
                        desk.session().project().getValue().skills().stream()
                                .filter(other -> !other.name().equals(name))
                                .map(other -> new TestSet(null, other)))
                .flatMap(sets -> sets)
                .toList();
        if (!offers.equals(testSet.getItems())) {
            TestSet before = testSet.getValue();
            testSet.getItems().setAll(offers);
            testSet.setValue(before != null && offers.contains(before) ? before : TestSet.NONE);
        }
    }

    private void browse() {
        Dialogs.filesToOpen(node, "Choose a scene table to test on").stream()
                .findFirst()
                .ifPresent(table -> {
                    browsed.add(table);
                    offerTestSets();
                    testSet.setValue(new TestSet(table, null));
                });
    }
}
