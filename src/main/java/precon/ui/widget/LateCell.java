package precon.ui.widget;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;
import precon.ui.state.Jobs;

/** A list's row that builds its content once it has an item, and in a turn of its own: a screenful at once would stall. */
public final class LateCell<T> extends ListCell<T> {
    private final Jobs jobs;
    private final Supplier<Content<T>> builder;
    private @Nullable Content<T> content;
    private boolean ordered;

    /** The nodes that show one item after another. */
    public interface Content<T> {
        Node root();

        void show(T item);
    }

    private LateCell(Jobs jobs, Supplier<Content<T>> builder) {
        this.jobs = jobs;
        this.builder = builder;
    }

    /** A row as wide as its list, and no wider. */
    public static <T> LateCell<T> row(Jobs jobs, Supplier<Content<T>> builder) {
        var cell = new LateCell<>(jobs, builder);
        cell.setPrefWidth(0);
        return cell;
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        if (item != null && !ordered) {
            ordered = true;
            jobs.inTurn(() -> {
                content = builder.get();
                setGraphic(content.root());
                showItem();
                applyCss();
            });
        }
        showItem();
    }

    /** The content stays in an empty cell, since a node that comes back is styled anew. */
    private void showItem() {
        T item = getItem();
        if (content != null) {
            content.root().setVisible(item != null);
            if (item != null) {
                content.show(item);
                setAccessibleText(content.root().getAccessibleText());
            }
        }
    }
}
