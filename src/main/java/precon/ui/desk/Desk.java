package precon.ui.desk;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import precon.picture.Item;
import precon.picture.Look;
import precon.ui.state.Appearance;
import precon.ui.state.Jobs;
import precon.ui.state.Live;
import precon.ui.state.Notices;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.view.MouseTool;
import precon.ui.view.SceneView;
import precon.ui.widget.Dialogs;
import precon.work.Progress;

/**
 * The window's shared parts as one panel sees them. What it asks for through the desk happens only while it is
 * {@code active}, so a hidden panel costs nothing and leaves nothing in the view.
 */
public record Desk(
        Session session,
        Jobs jobs,
        Notices notices,
        Appearance appearance,
        SceneView sceneView,
        Training training,
        ObjectProperty<Mode> mode,
        ObservableValue<Boolean> active) {

    /** The desk of a panel within this one, such as a tab. */
    public Desk onlyWhile(ObservableValue<Boolean> shown) {
        return new Desk(
                session,
                jobs,
                notices,
                appearance,
                sceneView,
                training,
                mode,
                Values.derived(() -> active.getValue() && shown.getValue(), active, shown));
    }

    /** A result that follows its input. A titled one shows in the status bar, with Cancel, if it takes long. */
    public <I, R> Live<R> live(String title, ObservableValue<Optional<I>> input, BiFunction<I, Progress, R> work) {
        return jobs.live(title, input, active, work);
    }

    /** Lays items over the scene. */
    public void overlay(ObservableValue<List<Item>> items) {
        sceneView.addOverlay(whileActive(items));
    }

    /** Paints points of the scene's objects. */
    public void paint(ObservableValue<List<Look.Patch>> patches) {
        sceneView.addPaint(whileActive(patches));
    }

    /** Puts a node over the view's top left corner. Bind its own visibility to hide it. */
    public void banner(Node node) {
        var holder = new Group(node);
        holder.visibleProperty()
                .bind(Values.derived(() -> active.getValue() && node.isVisible(), active, node.visibleProperty()));
        sceneView.addBanner(holder);
    }

    /** Gives the view's left button to this tool. */
    public void tool(ObservableValue<? extends MouseTool> tool) {
        ObjectProperty<MouseTool> inUse = sceneView.view().tool();
        tool.subscribe((before, after) -> {
            if (active.getValue()) {
                inUse.set(after);
            }
        });
        active.subscribe(shown -> {
            if (shown) {
                inUse.set(tool.getValue());
            } else if (inUse.get().equals(tool.getValue())) {
                inUse.set(MouseTool.NONE);
            }
        });
    }

    /** Asks where to, and writes there in the background. */
    public void writeFile(Node owner, String title, String suggestedName, BiConsumer<Path, Progress> writer) {
        Dialogs.fileToSave(owner, title, suggestedName).ifPresent(file -> write(title, file, writer));
    }

    /** Writes a file or a folder in the background, and says so. */
    public void write(String title, Path place, BiConsumer<Path, Progress> writer) {
        jobs.run(
                title,
                progress -> {
                    writer.accept(place, progress);
                    return place;
                },
                written -> notices.tell("Wrote " + written));
    }

    /** A value that stands still while the panel is hidden, so that following it costs nothing then. */
    public <T> ObservableValue<T> whileShown(ObservableValue<T> value) {
        return value.when(active);
    }

    /** The desk for work that can wait for the votes: on few cores the two would only slow each other. */
    public Desk afterTraining() {
        return onlyWhile(training.busy().map(busy -> !busy));
    }

    private <T> ObservableValue<List<T>> whileActive(ObservableValue<List<T>> list) {
        return Values.derived(() -> active.getValue() ? list.getValue() : List.of(), active, list);
    }
}
