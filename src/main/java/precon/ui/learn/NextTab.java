package precon.ui.learn;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import precon.explain.Doubts;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.widget.Lines;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** The scenes that deserve a look: unlabelled ones that the forest doubts, and labels that it disputes. */
final class NextTab {
    private record Lists(List<Doubts.Scored> toLabel, List<Doubts.Scored> contradicted) {}

    private final Node root;

    NextTab(Desk desk) {
        Live<Lists> lists = desk.live(
                "",
                desk.training().latest(),
                (trained, progress) -> new Lists(
                        Doubts.toLabel(trained.forest(), trained.skill().scenes()), trained.disputed()));
        Consumer<Doubts.Scored> open =
                scored -> desk.session().showScene(scored.scene().name());
        ListView<Doubts.Scored> toLabel = Lines.list(
                "to-label",
                scored -> new Lines.Line(
                        Words.percent(scored.score()), "", scored.scene().name(), "", false, false),
                open);
        ListView<Doubts.Scored> contradicted = Lines.list(
                "contradicted",
                scored -> new Lines.Line(
                        scored.scene().verdict().word(),
                        scored.scene().verdict().word(),
                        scored.scene().name(),
                        Words.percent(scored.score()) + " vote valid",
                        false,
                        false),
                open);
        toLabel.setPlaceholder(Widgets.hint("Every scene has a label. Add scans, or keep a what-if as a new scene."));
        contradicted.setPlaceholder(Widgets.hint("No label is disputed."));
        lists.latest().subscribe(known -> {
            toLabel.getItems().setAll(known.map(Lists::toLabel).orElse(List.of()));
            contradicted.getItems().setAll(known.map(Lists::contradicted).orElse(List.of()));
        });
        root = new SplitPane(
                Widgets.panel(Widgets.caption("Label these next: the forest is least sure of the first"), toLabel),
                Widgets.panel(
                        Widgets.caption("Check these: the trees that never saw them dispute the label"), contradicted));
    }

    Node root() {
        return root;
    }
}
