package precon.ui.evaluate;

import atlantafx.base.theme.Styles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import precon.evaluate.Chart;
import precon.export.chart.ChartFormat;
import precon.ui.desk.Desk;
import precon.ui.widget.Dialogs;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** An experiment's result: a tab for each chart, and one for the confusion matrices. */
final class ReportPane {
    private final Desk desk;
    private final TabPane tabs = Widgets.named("report", Widgets.styled(new TabPane(), Styles.DENSE, "side-tabs"));
    private final ConfusionPage confusions;
    private Optional<Request.Outcome> shown = Optional.empty();

    ReportPane(Desk desk) {
        this.desk = desk;
        confusions = new ConfusionPage(desk);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinSize(0, 0);
    }

    Node node() {
        return tabs;
    }

    void present(Optional<Request.Outcome> outcome) {
        int before = shown.map(old -> old.request().experiment())
                        .equals(outcome.map(now -> now.request().experiment()))
                ? tabs.getSelectionModel().getSelectedIndex()
                : 0;
        shown = outcome;
        tabs.getTabs().forEach(tab -> tab.setContent(null));
        tabs.getTabs().clear();
        outcome.ifPresent(result -> {
            for (Chart chart : result.report().charts()) {
                tabs.getTabs().add(new Tab(chart.title(), ChartPage.of(chart, desk.appearance())));
            }
            if (!result.report().confusions().isEmpty()) {
                confusions.present(result);
                tabs.getTabs().add(new Tab("Confusion", confusions.node()));
            }
            tabs.getSelectionModel().select(Math.max(0, before));
        });
    }

    /** Saves the chart in view, or the first if the confusion matrices are. */
    void export(ChartFormat format) {
        shown.map(result -> result.report().charts()).ifPresent(charts -> {
            int index = tabs.getSelectionModel().getSelectedIndex();
            Chart chart = charts.get(index >= 0 && index < charts.size() ? index : 0);
            desk.writeFile(
                    tabs, "Export the chart", format.fileName(chart), (file, progress) -> format.write(chart, file));
        });
    }

    void exportAll() {
        shown.ifPresent(result -> Dialogs.folder(tabs, "Export every chart as PNG, SVG and CSV")
                .ifPresent(parent -> {
                    // A folder of its own, so that no file is replaced unasked.
                    Path folder = parent.resolve(Words.unused(
                            result.request().experiment().name(), name -> Files.exists(parent.resolve(name))));
                    desk.write(
                            "Exporting the charts",
                            folder,
                            (place, progress) ->
                                    ChartFormat.writeAll(result.report().charts(), place));
                }));
    }
}
