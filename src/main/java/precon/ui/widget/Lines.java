package precon.ui.widget;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** Lists whose rows are a sentence between a mark and a figure. */
public final class Lines {
    /** A row's content. The mark's style is "valid", "invalid" or empty. */
    public record Line(String mark, String markStyle, String text, String figure, boolean strong, boolean dim) {}

    private Lines() {}

    /** A click, or Enter or Space on the focused row, picks it. */
    public static <T> ListView<T> list(String id, Function<T, Line> content, Consumer<T> pick) {
        ListView<T> list = Widgets.named(id, Widgets.styled(new ListView<T>(), "lines"));
        list.setCellFactory(view -> new Cell<>(content, pick));
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                Optional.ofNullable(list.getFocusModel().getFocusedItem()).ifPresent(pick);
            }
        });
        list.setMinSize(120, 0);
        return list;
    }

    /** Scrolls no further than it takes to show the selected row. */
    public static void revealSelected(ListView<?> list) {
        int row = list.getSelectionModel().getSelectedIndex();
        if (row < 0) {
            return;
        }
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getHeight() > 0) {
            flow.scrollTo(Math.min(row, flow.getCellCount() - 1));
        } else {
            // Its height is not known yet, but the first few rows always fit.
            list.scrollTo(row < 6 ? 0 : row - 2);
        }
    }

    private static final class Cell<T> extends ListCell<T> {
        private final Function<T, Line> content;
        private final Label mark = new Label();
        private final Label text = new Label();
        private final Label figure = Widgets.styled(new Label(), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        private final HBox row = Widgets.row(mark, text, figure);

        Cell(Function<T, Line> content, Consumer<T> pick) {
            this.content = content;
            text.setWrapText(true);
            text.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(text, Priority.ALWAYS);
            Widgets.whole(mark);
            Widgets.whole(figure);
            setPrefWidth(0);
            setOnMouseClicked(click -> Optional.ofNullable(getItem()).ifPresent(pick));
        }

        /** A cell does not ask its graphic for the height that wrapping needs. */
        @Override
        protected double computePrefHeight(double width) {
            double room = getListView().getWidth() - 34;
            return isEmpty() ? 24 : row.prefHeight(room) + 8;
        }

        @Override
        protected void layoutChildren() {
            row.setPrefWidth(getListView().getWidth() - 34);
            super.layoutChildren();
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            row.setVisible(item != null);
            if (item != null) {
                setGraphic(row);
                Line line = content.apply(item);
                mark.setText(line.mark());
                Widgets.restyle(mark, "label", "chip", line.markStyle());
                text.setText(line.text());
                Widgets.restyle(text, "label", line.strong() ? Styles.TEXT_BOLD : "plain");
                figure.setText(line.figure());
                row.setOpacity(line.dim() ? 0.55 : 1);
                setAccessibleText(line.mark() + " " + line.text());
            }
        }
    }
}
