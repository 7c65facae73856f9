package precon.ui.learn;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import precon.explain.Importance;
import precon.explain.Topic;
import precon.forest.Reading;
import precon.picture.HeatFigures;
import precon.picture.Item;
import precon.picture.RegionFigures;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.desk.Training;
import precon.ui.state.Live;
import precon.ui.state.Values;
import precon.ui.widget.Lines;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** What the forest has learned: all its regions for one element and reference at once, and what it leans on. */
final class LearnedTab {
    private static final int MOST_SIGHTINGS = 600;

    private record Summary(Training.Trained trained, List<Topic> topics, List<Importance> importance) {}

    private record Request(Topic topic, Training.Judged judged, List<Scene> examples) {}

    private final Node root;

    LearnedTab(Desk desk) {
        Training training = desk.training();
        Live<Summary> summary = desk.live(
                "",
                training.latest(),
                (trained, progress) ->
                        new Summary(trained, Topic.of(trained.forest()), Importance.of(trained.forest())));
        var chosen = new SimpleStringProperty("");
        ObservableValue<List<Topic>> all =
                summary.current().map(known -> known.map(Summary::topics).orElse(List.of()));
        ObservableValue<Optional<Topic>> topic = Values.derived(
                () -> Stream.concat(
                                all.getValue().stream()
                                        .filter(each -> each.words().equals(chosen.get())),
                                all.getValue().stream().filter(each -> each.reference() != null))
                        .findFirst(),
                all,
                chosen);
        ListView<Topic> topics = Lines.list(
                "topics",
                each -> new Lines.Line(String.valueOf(each.tests().size()), "", each.words(), "", false, false),
                each -> chosen.set(each.words()));
        Values.follow(
                () -> {
                    topics.getItems().setAll(all.getValue());
                    topic.getValue().ifPresent(topics.getSelectionModel()::select);
                },
                all,
                topic);

        ObservableValue<Optional<Training.Judged>> judged = training.judged().latest();
        Live<List<Item>> figure = desk.live(
                "",
                Values.derived(
                        () -> summary.current()
                                .getValue()
                                .flatMap(known -> topic.getValue()
                                        .filter(known.topics::contains)
                                        .flatMap(shown -> judged.getValue()
                                                .filter(scene -> scene.forest().equals(known.trained.forest()))
                                                .map(scene -> new Request(
                                                        shown,
                                                        scene,
                                                        known.trained.skill().examples())))),
                        topic,
                        judged,
                        summary.current()),
                (request, progress) -> figure(request));
        desk.overlay(figure.latest().map(items -> items.orElse(List.of())));

        var bars = Widgets.named("importance", new GridPane(8, 3));
        summary.latest()
                .subscribe(known -> fill(bars, known.map(Summary::importance).orElse(List.of())));
        var split = new SplitPane(
                Widgets.panel(
                        Widgets.caption(
                                "Tests, by what they are about. Yellow is where most agree; dots are the training scenes."),
                        topics),
                Widgets.panel(Widgets.caption("Importance by label set"), Widgets.column(bars)));
        split.setDividerPositions(0.58);
        root = split;
    }

    Node root() {
        return root;
    }

    private static List<Item> figure(Request request) {
        Reading reading = request.judged.reading();
        var items = new ArrayList<>(HeatFigures.density(request.topic.regions(reading)));
        List<Scene> examples = request.examples.subList(0, Math.min(MOST_SIGHTINGS, request.examples.size()));
        request.topic.sightings(request.judged.forest(), examples, reading).stream()
                .sorted(Comparator.comparing(seen -> seen.scene().verdict() == Verdict.VALID))
                .forEach(seen -> items.add(new Item.Marker(
                        seen.position(),
                        RegionFigures.colour(seen.scene().verdict() == Verdict.VALID),
                        examples.size() > 100 ? 1.8 : 3)));
        return items;
    }

    private static void fill(GridPane bars, List<Importance> importance) {
        bars.getChildren().clear();
        for (Importance each : importance) {
            Region bar = Widgets.styled(new Region(), "share-bar");
            bar.setMinSize(
                    1 + 110 * each.share() / Math.max(1e-9, importance.get(0).share()), 8);
            bar.setMaxSize(Region.USE_PREF_SIZE, 8);
            Label share = Widgets.whole(Widgets.styled(new Label(Words.percent(each.share())), Styles.TEXT_MUTED));
            bars.addRow(
                    bars.getRowCount(),
                    share,
                    bar,
                    Widgets.explained(new Label(each.set().words()), "Tested in " + Words.count(each.trees(), "tree")));
        }
    }
}
