package precon.ui.evaluate;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import precon.evaluate.Experiment;
import precon.export.chart.ChartFormat;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.ui.desk.Workspace;
import precon.ui.state.Job;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;

/** The Evaluate workspace: runs experiments, and keeps the last result of each. */
public final class EvaluateWorkspace implements Workspace {
    private static final double FORM_WIDTH = 275;

    private final Desk desk;
    private final ExperimentForm form;
    private final ReportPane report;
    private final ObjectProperty<Map<Experiment, Request.Outcome>> outcomes = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Map<Experiment, Job>> jobs = new SimpleObjectProperty<>(Map.of());
    private final ObservableValue<Optional<Job>> running;
    private final StringProperty problem = new SimpleStringProperty("");
    private final ObservableValue<Optional<Request.Outcome>> shown;
    private final Node cover;

    public EvaluateWorkspace(Desk desk) {
        this.desk = desk;
        form = new ExperimentForm(desk);
        report = new ReportPane(desk);
        shown = Values.derived(
                () -> Optional.ofNullable(
                        outcomes.get().get(form.request().getValue().experiment())),
                outcomes,
                form.request());
        running = Values.derived(
                () -> Optional.ofNullable(
                        jobs.get().get(form.request().getValue().experiment())),
                jobs,
                form.request());
        shown.subscribe(report::present);
        form.request().subscribe(() -> problem.set(""));
        desk.session().document().subscribe((before, after) -> forget());
        desk.session().skill().map(Skill::name).subscribe((before, after) -> forget());
        VBox left = Widgets.styled(Widgets.panel(Widgets.header("Experiment"), form.node()), "experiments");
        left.setMinWidth(FORM_WIDTH);
        left.setPrefWidth(FORM_WIDTH);
        VBox right = Widgets.panel(header(), body());
        right.setPrefWidth(0);
        HBox.setHgrow(right, Priority.ALWAYS);
        cover = new HBox(left, right);
    }

    @Override
    public Optional<Node> cover() {
        return Optional.of(cover);
    }

    @Override
    public List<MenuItem> menuItems() {
        return Stream.concat(
                        Stream.of(Widgets.item("Run the experiment", "Shortcut+R", this::run)), exportItems().stream())
                .toList();
    }

    private List<MenuItem> exportItems() {
        var items = new ArrayList<MenuItem>();
        for (ChartFormat format : ChartFormat.values()) {
            items.add(Widgets.item("Export the chart as " + format + "...", "", () -> report.export(format)));
        }
        items.add(Widgets.item("Export every chart...", "", report::exportAll));
        items.forEach(item -> item.disableProperty().bind(shown.map(Optional::isEmpty)));
        return items;
    }

    private Node header() {
        Button run = Widgets.styled(Widgets.button("Run", "Run the experiment (Ctrl+R).", this::run), Styles.ACCENT);
        Button stop = Widgets.button(
                "Cancel", "Stop the experiment.", () -> running.getValue().ifPresent(Job::cancel));
        var export = Widgets.styled(new MenuButton("Export"), Styles.SMALL);
        export.getItems().setAll(exportItems());
        Widgets.whole(export);
        export.disableProperty().bind(shown.map(Optional::isEmpty));
        ObservableValue<Boolean> outdated = Values.derived(
                () -> shown.getValue()
                        .filter(result ->
                                !result.request().equals(form.request().getValue()))
                        .isPresent(),
                shown,
                form.request());
        report.node().opacityProperty().bind(outdated.map(old -> old ? 0.45 : 1.0));
        Label stale = Widgets.styled(new Label("Out of date: run it again"), "chip", "invalid");
        HBox header = Widgets.header(
                "",
                Widgets.named("report-outdated", Widgets.shownWhile(outdated, stale)),
                Widgets.named("report-export", export),
                Widgets.named("run-experiment", Widgets.shownWhile(running.map(Optional::isEmpty), run)),
                Widgets.named("cancel-experiment", Widgets.shownWhile(running.map(Optional::isPresent), stop)));
        ((Label) header.getChildren().get(0))
                .textProperty()
                .bind(form.request().map(request -> request.experiment().title()));
        return header;
    }

    private Node body() {
        Label trouble = Widgets.styled(Widgets.text(""), Styles.WARNING, "problem");
        trouble.textProperty().bind(problem);
        Label invitation = Widgets.styled(Widgets.hint(""), "invitation");
        invitation
                .textProperty()
                .bind(Values.derived(
                        () -> running.getValue().isPresent()
                                ? "Running..."
                                : form.request().getValue().experiment().help() + "\n\nPress Run.",
                        form.request(),
                        running));
        var pages = new StackPane(
                Widgets.shownWhile(shown.map(Optional::isPresent), report.node()),
                Widgets.shownWhile(shown.map(Optional::isEmpty), invitation));
        pages.setMinHeight(0);
        VBox.setVgrow(pages, Priority.ALWAYS);
        return new VBox(Widgets.named("experiment-problem", Widgets.shownWhile(problem.isNotEmpty(), trouble)), pages);
    }

    private void run() {
        if (running.getValue().isPresent()) {
            return;
        }
        Request request = form.request().getValue();
        Experiment experiment = request.experiment();
        problem.set("");
        Job job = desk.jobs()
                .run(
                        experiment.title(),
                        request::run,
                        outcome -> {
                            change(outcomes, kept -> kept.put(experiment, outcome));
                            change(jobs, kept -> kept.remove(experiment));
                        },
                        failure -> {
                            change(jobs, kept -> kept.remove(experiment));
                            problem.set(
                                    failure instanceof CancellationException
                                            ? ""
                                            : desk.notices().describe(failure));
                        });
        change(jobs, kept -> kept.put(experiment, job));
    }

    private static <V> void change(ObjectProperty<Map<Experiment, V>> map, Consumer<Map<Experiment, V>> change) {
        var copy = new HashMap<>(map.get());
        change.accept(copy);
        map.set(copy);
    }

    /** Results belong to one skill. */
    private void forget() {
        jobs.get().values().forEach(Job::cancel);
        outcomes.set(Map.of());
    }
}
