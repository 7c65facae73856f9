package precon.ui.evaluate;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import precon.evaluate.Chart;
import precon.ui.state.Appearance;
import precon.ui.widget.Widgets;

/** One chart, with how it was measured and its figures as a table. */
final class ChartPage {
    private static final double TABLE_HEIGHT = 170;

    private ChartPage() {}

    static Node of(Chart chart, Appearance appearance) {
        var view = Widgets.named("chart", new ChartView(chart, appearance));
        VBox.setVgrow(view, Priority.ALWAYS);
        var table = new ScrollPane(table(chart));
        table.setMaxHeight(TABLE_HEIGHT);
        table.setMinHeight(60);
        return Widgets.styled(
                new VBox(8, view, Widgets.named("chart-note", Widgets.hint(chart.note())), table), "column");
    }

    private static Node table(Chart chart) {
        GridPane grid = Widgets.named("chart-table", Widgets.styled(new GridPane(), "figures"));
        List<List<String>> rows = chart.table();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                var cell = Widgets.whole(new Label(rows.get(row).get(column)));
                GridPane.setHalignment(cell, column == 0 ? HPos.LEFT : HPos.RIGHT);
                grid.add(row == 0 ? Widgets.styled(cell, "panel-title") : cell, column, row);
            }
        }
        return grid;
    }
}
