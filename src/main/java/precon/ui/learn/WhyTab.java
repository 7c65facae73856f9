package precon.ui.learn;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import precon.explain.Reason;
import precon.picture.ReasonFigures;
import precon.ui.desk.Desk;
import precon.ui.state.Selection;
import precon.ui.state.Values;
import precon.ui.widget.Lines;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** The reasons for the verdict, merged over the trees. Picking one lights up its region and its objects. */
final class WhyTab {
    private final ObjectProperty<Optional<Integer>> picked = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<List<Reason>> reasons;
    private final Node root;

    WhyTab(Desk desk, ObservableValue<Optional<Explained>> explained, Consumer<Reason.Place> showInTree) {
        Selection selection = desk.session().selection();
        reasons =
                explained.map(known -> known.map(found -> found.why().reasons()).orElse(List.of()));
        ListView<Reason> list =
                Lines.list("reasons", reason -> line(reason, selection.objects().get()), reason -> {
                    picked.set(Optional.of(reasons.getValue().indexOf(reason))
                            .filter(index -> !picked.get().equals(Optional.of(index))));
                    selection
                            .objects()
                            .set(pickedReason()
                                    .map(lit -> Set.copyOf(lit.objects()))
                                    .orElse(Set.of()));
                });
        list.setPlaceholder(Widgets.hint("No test stands out for this scene."));
        Values.follow(
                () -> {
                    list.getItems().setAll(reasons.getValue());
                    list.getSelectionModel().clearSelection();
                    pickedReason().ifPresent(list.getSelectionModel()::select);
                },
                reasons,
                picked,
                selection.objects());
        desk.session().scene().subscribe(scene -> picked.set(Optional.empty()));
        desk.overlay(Values.derived(
                () -> pickedReason()
                        .map(ReasonFigures::inFull)
                        .orElseGet(() -> ReasonFigures.ranked(reasons.getValue())),
                reasons,
                picked));

        Label needed = Widgets.named("relevant-objects", Widgets.text(""));
        Label blockers = Widgets.named("blockers", Widgets.text(""));
        explained.subscribe(known -> {
            needed.setText(listed(known.map(found -> found.why().relevant()).orElse(List.of())));
            blockers.setText(listed(known.map(found -> found.why().blockers()).orElse(List.of())));
        });
        Button tree = Widgets.named(
                "reason-in-tree",
                Widgets.button(
                        "Show in a tree",
                        "Open a tree that gives the picked reason, at its test",
                        () -> pickedReason()
                                .or(() -> reasons.getValue().stream().findFirst())
                                .flatMap(reason -> reason.nodes().stream().findFirst())
                                .ifPresent(showInTree)));
        tree.disableProperty().bind(reasons.map(List::isEmpty));
        ScrollPane objects = Widgets.column(
                new VBox(
                        Widgets.explained(
                                Widgets.hint("The skill needs"), "Taking one of these away costs the scene its votes."),
                        needed),
                new VBox(
                        Widgets.explained(Widgets.hint("In the way"), "Taking one of these away wins votes."),
                        blockers),
                tree);
        objects.setMinWidth(210);
        objects.setPrefWidth(210);
        HBox.setHgrow(list, Priority.ALWAYS);
        root = new HBox(list, objects);
    }

    Node root() {
        return root;
    }

    private Optional<Reason> pickedReason() {
        return picked.get()
                .filter(index -> index >= 0 && index < reasons.getValue().size())
                .map(reasons.getValue()::get);
    }

    private static String listed(List<String> names) {
        return names.isEmpty() ? "nothing" : Words.list(names);
    }

    private static Lines.Line line(Reason reason, Set<String> selected) {
        String kind = switch (reason.kind()) {
            case MISSING -> "missing";
            case NO_CONTACT -> "no contact";
            case MISPLACED -> "misplaced";
            case TURNED -> "turned";
            case IN_THE_WAY -> "in the way";
            case SATISFIED -> "met";
        };
        return new Lines.Line(
                kind,
                ReasonFigures.isMet(reason) ? "valid" : "invalid",
                reason.sentence(),
                Words.count(reason.votes(), "tree"),
                !selected.isEmpty() && reason.objects().containsAll(selected),
                false);
    }
}
