package precon.ui.label;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import precon.cloud.PointSet;
import precon.picture.Look;
import precon.render.select.Sweep;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.ui.desk.Desk;
import precon.ui.state.Selection;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.view.PictureView;
import precon.ui.view.Pointer;
import precon.ui.widget.Dialogs;
import precon.work.Words;
import precon.workbench.CorrectObjects;
import precon.workbench.FindObjects;

/** What the Label workspace's tools, buttons and keys share: their options, and what they can do to the open scene. */
final class Labelling {
    static final double LEAST_RADIUS = 0.001;
    static final double MOST_RADIUS = 0.2;

    final Desk desk;
    final Locks locks;
    final ObjectProperty<CorrectObjects.Action> action = new SimpleObjectProperty<>(CorrectObjects.Action.ADD);
    final BooleanProperty through = new SimpleBooleanProperty();
    final DoubleProperty brushRadius = new SimpleDoubleProperty(0.012);
    final DoubleProperty lowest = new SimpleDoubleProperty(Double.NEGATIVE_INFINITY);
    final DoubleProperty highest = new SimpleDoubleProperty(Double.POSITIVE_INFINITY);

    /** What a gesture would do with the keys that are down now. */
    final ObservableValue<CorrectObjects.Action> coming;

    private final Session session;
    private final Corrections corrections;

    Labelling(Desk desk) {
        this.desk = desk;
        session = desk.session();
        locks = new Locks(session);
        corrections = new Corrections(desk, locks);
        var held = new SimpleObjectProperty<Optional<CorrectObjects.Action>>(Optional.empty());
        PictureView view = desk.sceneView().view();
        view.addEventFilter(MouseEvent.ANY, mouse -> held.set(forced(mouse.isShiftDown(), mouse.isShortcutDown())));
        view.addEventFilter(KeyEvent.ANY, key -> held.set(forced(key.isShiftDown(), key.isShortcutDown())));
        coming = Values.derived(() -> held.get().orElse(action.get()), held, action);
    }

    Optional<Scan> scan() {
        return session.scene().getValue().map(Scene::scan);
    }

    CorrectObjects.Action actionOf(Pointer pointer) {
        return forced(pointer.shift(), pointer.shortcut()).orElse(action.get());
    }

    /** Shift makes a new object and Ctrl subtracts, whatever is chosen. */
    private static Optional<CorrectObjects.Action> forced(boolean shift, boolean shortcut) {
        return Optional.of(shortcut ? CorrectObjects.Action.SUBTRACT : CorrectObjects.Action.NEW)
                .filter(forced -> shift || shortcut);
    }

    /** Finishes a gesture over the pointer's frame. Its sketch stays in the view until the scene has changed. */
    void sweep(String tool, Pointer pointer, Function<Sweep, PointSet> covered, Node sketch) {
        Runnable ended = () -> sheet().getChildren().remove(sketch);
        scan().map(scan -> new Sweep(pointer.frame(), scan, through.get(), lowest.get(), highest.get()))
                .ifPresentOrElse(sweep -> cut(tool, pointer, scene -> covered.apply(sweep), ended), ended);
    }

    void cut(String tool, Pointer pointer, Function<Scene, PointSet> covered, Runnable ended) {
        CorrectObjects.Action chosen = actionOf(pointer);
        corrections.submit(
                tool, (scene, scope) -> CorrectObjects.apply(scene, chosen, covered.apply(scene), scope), ended);
    }

    Pane sheet() {
        return desk.sceneView().view().sketch();
    }

    void find() {
        corrections.submit(
                "find objects",
                (scene, scope) -> {
                    Scene found = FindObjects.in(scene, scope.locked());
                    return new CorrectObjects.Outcome(
                            found,
                            Set.of(),
                            found.objects().isEmpty()
                                    ? "No table was found in this scan. Cut its objects out with the lasso."
                                    : "The scene has " + Words.count(objectsIn(found), "object") + ".");
                },
                () -> {});
    }

    /** Only scans that nothing was cut from, so that no correction is lost. */
    void findInAll() {
        List<Scene> raw = session.usableSkill().getValue().scenes().stream()
                .filter(FindObjects::isRaw)
                .toList();
        if (raw.isEmpty()) {
            desk.notices().tell("Every scan has its objects already.");
            return;
        }
        desk.jobs().run("Finding objects", progress -> FindObjects.in(raw, progress), found -> {
            session.apply(FindObjects.edit(raw, found));
            long bare = found.stream().filter(FindObjects::isRaw).count();
            desk.notices()
                    .tell("Found "
                            + Words.count(
                                    found.stream()
                                            .mapToLong(Labelling::objectsIn)
                                            .sum(),
                                    "object") + " in " + Words.count(found.size() - bare, "scan")
                            + (bare == 0 ? "." : ", and none in " + bare + "."));
        });
    }

    private static long objectsIn(Scene scene) {
        return scene.objects().stream().filter(object -> !object.isTable()).count();
    }

    void merge() {
        corrections.submit("merge objects", CorrectObjects::merge, () -> {});
    }

    void split() {
        withSelection(selected -> corrections.submit("split object", CorrectObjects::split, () -> {}));
    }

    void delete() {
        withSelection(selected -> corrections.submit("delete objects", CorrectObjects::delete, () -> {}));
    }

    /** Selects the shown objects that are neither selected nor locked, as for deleting all but a few. */
    void selectOthers() {
        Selection selection = session.selection();
        session.scene().getValue().ifPresent(scene -> {
            var others = new HashSet<>(
                    scene.objects().stream().map(SceneObject::name).toList());
            Stream.of(selection.objects().get(), selection.hidden().get(), locks.in(scene))
                    .forEach(others::removeAll);
            selection.objects().set(others);
        });
    }

    void rename() {
        withSelection(selected -> session.scene().getValue().ifPresent(scene -> {
            String name = Collections.min(selected);
            Dialogs.askText(
                    desk.sceneView(),
                    "Rename object",
                    "Name",
                    name,
                    wanted -> session.apply(CorrectObjects.rename(scene.name(), name, wanted)));
        }));
    }

    void lock() {
        withSelection(locks::toggle);
    }

    /** Hides the selected objects; with none selected, shows all. */
    void hide() {
        Selection selection = session.selection();
        selection
                .hidden()
                .set(
                        selection.objects().get().isEmpty()
                                ? Set.of()
                                : Stream.concat(selection.hidden().get().stream(), selection.objects().get().stream())
                                        .collect(Collectors.toSet()));
        selection.objects().set(Set.of());
    }

    /** Shows the selected objects alone, or all again if they are alone already. */
    void isolate() {
        Selection selection = session.selection();
        Set<String> others = Stream.concat(
                        Stream.of(Look.BACKDROP),
                        session.scene().getValue().stream()
                                .flatMap(scene -> scene.objects().stream())
                                .map(SceneObject::name))
                .filter(name -> !selection.objects().get().contains(name))
                .collect(Collectors.toSet());
        selection
                .hidden()
                .set(
                        selection.objects().get().isEmpty()
                                        || selection.hidden().get().contains(Look.BACKDROP)
                                ? Set.of()
                                : others);
    }

    void resizeBrush(double factor) {
        brushRadius.set(Math.max(LEAST_RADIUS, Math.min(MOST_RADIUS, brushRadius.get() * factor)));
    }

    private void withSelection(Consumer<Set<String>> use) {
        Set<String> selected = session.selection().objects().get();
        if (selected.isEmpty()) {
            desk.notices().tell("Select an object first.");
        } else {
            use.accept(selected);
        }
    }
}
