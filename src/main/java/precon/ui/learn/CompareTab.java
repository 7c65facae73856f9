package precon.ui.learn;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import precon.explain.Doubts;
import precon.forest.Forest;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.desk.Training;
import precon.ui.state.Live;
import precon.ui.state.Values;
import precon.ui.widget.Lines;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** Did it help? The scenes whose verdict has changed since the user pinned a forest. */
final class CompareTab {
    private record Pair(Forest pinned, Training.Trained now) {}

    private final ObjectProperty<Optional<Training.Trained>> pinned = new SimpleObjectProperty<>(Optional.empty());
    private final Node root;

    CompareTab(Desk desk) {
        ObservableValue<Optional<Training.Trained>> current = desk.training().current();
        Values.follow(
                () -> pinned.set(Optional.empty()),
                desk.session().document(),
                desk.session().skill().map(Skill::name));
        Live<List<Doubts.Change>> changes = desk.live(
                "Comparing",
                Values.derived(
                        () -> pinned.get()
                                .flatMap(before -> current.getValue().map(now -> new Pair(before.forest(), now))),
                        pinned,
                        current),
                (pair, progress) -> Doubts.changed(
                        pair.pinned, pair.now.forest(), pair.now.skill().scenes()));
        ListView<Doubts.Change> list = Lines.list(
                "changed-scenes",
                CompareTab::line,
                change -> desk.session().showScene(change.scene().name()));
        list.setPlaceholder(new Label());
        changes.current().subscribe(known -> list.getItems().setAll(known.orElse(List.of())));

        Button pin = Widgets.named(
                "pin-model",
                Widgets.button(
                        "Pin this model",
                        "Keep the present forest to compare later ones with",
                        () -> pinned.set(current.getValue())));
        pin.disableProperty().bind(current.map(Optional::isEmpty));
        Label summary = Widgets.named("comparison", Widgets.text(""));
        summary.textProperty()
                .bind(Values.derived(
                        () -> pinned.get().isEmpty()
                                ? "Pin the model, change labels or settings, and see here which scenes change their verdict."
                                : changes.current()
                                        .getValue()
                                        .flatMap(found -> current.getValue()
                                                .map(now -> words(
                                                        found, pinned.get().orElseThrow(), now)))
                                        .orElse("Waiting for the new model."),
                        pinned,
                        changes.current(),
                        current));
        HBox bar = Widgets.styled(Widgets.row(pin, summary), "list-caption");
        bar.setSpacing(10);
        root = Widgets.panel(bar, list);
    }

    Node root() {
        return root;
    }

    private static String words(List<Doubts.Change> changes, Training.Trained before, Training.Trained now) {
        return (changes.isEmpty()
                        ? "No scene has"
                        : Words.count(changes.size(), "scene") + (changes.size() == 1 ? " has" : " have"))
                + " changed verdict. Disputed labels: " + disputed(before) + " when pinned, " + disputed(now) + " now.";
    }

    private static String disputed(Training.Trained trained) {
        return trained.disputed().size() + " of " + trained.skill().examples().size();
    }

    private static Lines.Line line(Doubts.Change change) {
        String verdict = change.after().valid() ? "valid" : "invalid";
        Verdict label = change.scene().verdict();
        String judgement =
                !label.isExample() ? "" : label.word().equals(verdict) ? ", as its label says" : ", against its label";
        return new Lines.Line(
                "now " + verdict,
                verdict,
                change.scene().name() + judgement,
                Words.percent(change.before().score()) + " to "
                        + Words.percent(change.after().score()),
                false,
                false);
    }
}
