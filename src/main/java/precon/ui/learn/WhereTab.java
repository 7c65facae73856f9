package precon.ui.learn;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import precon.explain.Goals;
import precon.explain.Importance;
import precon.explain.Move;
import precon.explain.VoteGrid;
import precon.forest.Forest;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.picture.Figures;
import precon.picture.HeatFigures;
import precon.picture.Item;
import precon.picture.RegionFigures;
import precon.picture.ScenePicture;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.ui.desk.Desk;
import precon.ui.desk.Training;
import precon.ui.state.Live;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;
import precon.work.Progress;
import precon.work.Words;

/** Where the selected objects would have to be: a heat map of the vote, the best place, and the shortest move. */
final class WhereTab {
    private record Request(Forest forest, Scene scene, List<String> objects) {}

    /** The heat map shows the places of {@code anchor}, the centre of the moved object that the forest leans on most. */
    private record Found(Request request, Goals goals, Vec3 anchor, List<Item> bestGhost, List<Item> shortestGhost) {}

    private final Session session;
    private final Live<Found> search;
    private final CheckBox sliced = Widgets.named("slice", new CheckBox("Slice"));
    private final Slider height = Widgets.named("slice-height", Widgets.styled(new Slider(0, 1, 0), Styles.SMALL));
    private final BooleanProperty shortestShown = new SimpleBooleanProperty();
    private final Node root;

    WhereTab(Desk desk) {
        session = desk.session();
        ObservableValue<Optional<Training.Trained>> trained = desk.training().latest();
        search = desk.live(
                "Searching for places",
                Values.derived(
                        () -> trained.getValue().flatMap(result -> request(result.forest())),
                        trained,
                        session.scene(),
                        session.selection().objects()),
                WhereTab::search);
        search.current().subscribe(found -> found.ifPresent(this::aimSlice));
        desk.overlay(Values.derived(
                this::items,
                search.current(),
                sliced.selectedProperty(),
                height.valueProperty(),
                shortestShown,
                session.preview()));

        var objects = new FlowPane(4, 4);
        Values.follow(
                () -> Widgets.refill(objects, movable().map(this::toggle).toList()),
                desk.whileShown(session.scene()),
                desk.whileShown(session.selection().objects()));
        Label state = Widgets.named("where-state", Widgets.hint(""));
        state.textProperty()
                .bind(Values.derived(
                        () -> search.busy().getValue()
                                ? "Searching..."
                                : search.problem().getValue().isEmpty()
                                        ? "Choose the objects to move, here or in the view. They move together, and do not turn."
                                        : search.problem().getValue(),
                        search.busy(),
                        search.problem()));
        Label level = Widgets.styled(new Label(), Styles.TEXT_MUTED);
        level.textProperty()
                .bind(Values.derived(
                        () -> search.current()
                                .getValue()
                                .map(found -> "at z = "
                                        + Words.length(found.anchor.z()
                                                + found.goals
                                                        .heat()
                                                        .shift(found.goals
                                                                .heat()
                                                                .place(0, 0, layer()))
                                                        .z()))
                                .orElse(""),
                        search.current(),
                        height.valueProperty()));
        height.valueChangingProperty().subscribe((before, changing) -> sliced.setSelected(true));
        height.setBlockIncrement(1);
        ObservableValue<Boolean> ready = search.current().map(Optional::isPresent);
        root = Widgets.column(
                Widgets.row(fixed("Move"), objects),
                Widgets.shownWhile(ready.map(shown -> !shown), state),
                Widgets.shownWhile(
                        ready,
                        new VBox(
                                6,
                                goalRow("best", "Best place", found -> Optional.of(found.goals.best()), false),
                                goalRow(
                                        "shortest",
                                        "Shortest move",
                                        found -> Optional.ofNullable(found.goals.smallest()),
                                        true),
                                Widgets.row(
                                        sliced,
                                        height,
                                        level,
                                        Widgets.spacer(),
                                        Widgets.hint("no votes"),
                                        Widgets.styled(new Region(), "heat-scale"),
                                        Widgets.hint("all")))));
        HBox.setHgrow(objects, Priority.ALWAYS);
    }

    Node root() {
        return root;
    }

    private static Label fixed(String text) {
        Label label = Widgets.hint(text);
        label.setMinWidth(104);
        return label;
    }

    private Stream<String> movable() {
        return session.scene().getValue().stream()
                .flatMap(scene -> scene.objects().stream())
                .filter(object -> !object.isTable())
                .sorted(Comparator.comparing(object -> object.roles().isEmpty()))
                .map(SceneObject::name);
    }

    private Node toggle(String name) {
        ObjectProperty<Set<String>> selected = session.selection().objects();
        ToggleButton toggle = Widgets.named("move-" + name, Widgets.styled(new ToggleButton(name), Styles.SMALL));
        toggle.setMnemonicParsing(false);
        toggle.setSelected(selected.get().contains(name));
        toggle.setOnAction(event -> selected.set(Stream.concat(selected.get().stream(), Stream.of(name))
                .filter(each -> toggle.isSelected() || !each.equals(name))
                .collect(Collectors.toUnmodifiableSet())));
        return toggle;
    }

    private Node goalRow(String id, String title, Function<Found, Optional<Goals.Goal>> which, boolean shortest) {
        ObservableValue<Optional<Goals.Goal>> goal = search.current().map(found -> found.flatMap(which));
        Label words = Widgets.named(id + "-goal", new Label());
        words.textProperty()
                .bind(goal.map(
                        known -> known.map(WhereTab::words).orElse("No move of these objects makes the scene valid.")));
        Button go = Widgets.named(
                "try-" + id,
                Widgets.button(
                        "Try it",
                        "Move the objects there, without changing the saved scene",
                        () -> search.current()
                                .getValue()
                                .ifPresent(found -> which.apply(found)
                                        .ifPresent(there -> session.preview(
                                                found.request.scene.shifting(found.request.objects, there.shift()))))));
        HBox row = Widgets.row(
                fixed(title),
                words,
                Widgets.shownWhile(
                        goal.map(known -> known.filter(there -> there.shift().length() > 0)
                                .isPresent()),
                        go));
        if (shortest) {
            shortestShown.bind(row.hoverProperty().or(go.focusedProperty()));
        }
        return row;
    }

    private static String words(Goals.Goal goal) {
        List<String> steps = Arrays.stream(Axis.values())
                .filter(axis -> Math.abs(goal.shift().along(axis)) >= 5e-4)
                .map(axis -> {
                    double along = goal.shift().along(axis);
                    return Words.length(Math.abs(along))
                            + (axis == Axis.Z
                                    ? (along > 0 ? " up" : " down")
                                    : " along " + (along > 0 ? "+" : "-") + axis.letter());
                })
                .toList();
        return (steps.isEmpty() ? "Where they are" : Words.list(steps)) + ": "
                + (goal.valid() ? "valid" : "still invalid") + ", " + Words.percent(goal.score()) + " of the trees";
    }

    private Optional<Request> request(Forest forest) {
        List<String> objects =
                movable().filter(session.selection().objects().get()::contains).toList();
        return session.scene()
                .getValue()
                .filter(scene -> !objects.isEmpty())
                .map(scene -> new Request(forest, scene, objects));
    }

    private static Found search(Request request, Progress progress) {
        Goals goals = Goals.search(new Move(request.forest, request.scene, request.objects), progress);
        SceneObject leading = Stream.concat(
                        Importance.byRole(request.forest).stream()
                                .flatMap(each ->
                                        request.scene.membersOf(each.set().role()).stream()),
                        request.scene.objects().stream())
                .filter(object -> request.objects.contains(object.name()))
                .findFirst()
                .orElseThrow();
        return new Found(
                request,
                goals,
                leading.centre(),
                ghosts(request, goals.best()),
                Optional.ofNullable(goals.smallest())
                        .map(goal -> ghosts(request, goal))
                        .orElse(List.of()));
    }

    private static List<Item> ghosts(Request request, Goals.Goal goal) {
        return request.scene.shifting(request.objects, goal.shift()).objects().stream()
                .filter(object -> request.objects.contains(object.name()))
                .flatMap(object -> ScenePicture.ghost(object, RegionFigures.colour(goal.valid()), 0.5).stream())
                .toList();
    }

    private int layer() {
        return (int) Math.round(height.getValue());
    }

    private void aimSlice(Found found) {
        VoteGrid heat = found.goals.heat();
        height.setMax(heat.count(Axis.Z) - 1);
        height.setValue((found.goals.best().shift().z() - heat.shift(0).z()) / heat.step());
    }

    private List<Item> items() {
        var items = new ArrayList<Item>();
        search.current().getValue().ifPresent(found -> {
            items.addAll(HeatFigures.votes(
                    found.goals.heat(),
                    found.anchor,
                    sliced.isSelected() ? OptionalInt.of(layer()) : OptionalInt.empty()));
            Goals.Goal shortest = shortestShown.get() ? found.goals.smallest() : null;
            Goals.Goal goal = shortest == null ? found.goals.best() : shortest;
            if (session.preview().getValue().isEmpty()) {
                items.addAll(shortest == null ? found.bestGhost : found.shortestGhost);
                items.addAll(Figures.thread(found.anchor, found.anchor.plus(goal.shift()), 1.5));
                items.add(new Item.Marker(found.anchor.plus(goal.shift()), RegionFigures.colour(goal.valid()), 4));
            }
        });
        return items;
    }
}
