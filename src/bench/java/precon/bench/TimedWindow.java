package precon.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import precon.picture.Picture;
import precon.render.Frame;
import precon.ui.MainWindow;
import precon.ui.PreconApp;
import precon.ui.desk.Desk;
import precon.ui.view.PictureView;
import precon.workbench.Home;

/** The real window, with a stopwatch on it and on the longest that its thread is busy. */
class TimedWindow {
    final MainWindow window;
    final Desk desk;
    private final Stage stage = new Stage();
    private final AtomicLong longestStallNanos = new AtomicLong();

    TimedWindow(Path home) {
        window = PreconApp.show(stage, new Home(home), List.of());
        desk = window.desk();
    }

    void open(String title, Path project, BooleanSupplier done) {
        longestStallNanos.set(0);
        time("open " + title, () -> window.open(List.of(project)), done);
    }

    /** Lasts as long as a user looks at it. Meanwhile the window prepares its workspaces. */
    void firstScreen() {
        await(() -> stage.getScene().lookup("#sample-cut") instanceof ButtonBase card && card.getWidth() > 0);
        double launch = ManagementFactory.getRuntimeMXBean().getUptime() / 1e3;
        watchStalls();
        pause(3000);
        report("launch to the first screen, and 3 s of looking at it", launch);
    }

    PictureView view() {
        return desk.sceneView().view();
    }

    boolean press(String id) {
        ((ButtonBase) stage.getScene().lookup("#" + id)).fire();
        return true;
    }

    static void mouse(Node target, EventType<MouseEvent> type, Point2D at) {
        Point2D inScene = target.localToScene(at);
        target.fireEvent(new MouseEvent(
                type,
                inScene.getX(),
                inScene.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                null));
    }

    boolean shows(Predicate<Picture> wanted) {
        return view().frame().getValue().map(Frame::picture).filter(wanted).isPresent();
    }

    boolean showsScene() {
        return shows(picture -> !picture.items().isEmpty());
    }

    boolean showsForest() {
        return showsScene()
                && desk.training().current().getValue().isPresent()
                && desk.training().judged().current().getValue().isPresent();
    }

    boolean isIdle() {
        return desk.jobs().running().isEmpty();
    }

    void time(String title, Runnable action, BooleanSupplier done) {
        report(title, seconds(action, done));
    }

    void reportMedian(String title, double[] seconds) {
        report(
                title + " (the first: " + Math.round(1000 * seconds[0]) + " ms)",
                Arrays.stream(seconds).sorted().toArray()[seconds.length / 2]);
    }

    private void report(String title, double seconds) {
        Stopwatch.print(
                "%-58s %7.0f ms   longest stall %4d ms",
                title, 1000 * seconds, longestStallNanos.getAndSet(0) / 1_000_000);
    }

    /** Afterwards waits until the window rests, so that one timing does not run into the next. */
    double seconds(Runnable action, BooleanSupplier done) {
        long start = System.nanoTime();
        Platform.runLater(action);
        await(done);
        double seconds = Stopwatch.since(start);
        await(this::isIdle);
        pause(300);
        await(this::isIdle);
        return seconds;
    }

    /** How often a value changes while the action runs before every frame of the window. */
    void rate(String title, ObservableValue<?> value, Runnable action) {
        rate(title, value, action, () -> {});
    }

    void rate(String title, ObservableValue<?> value, Runnable action, Runnable end) {
        var changes = new AtomicInteger();
        var timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                action.run();
            }
        };
        Platform.runLater(() -> {
            value.addListener((observed, before, after) -> changes.incrementAndGet());
            timer.start();
        });
        pause(2000);
        changes.set(0);
        pause(3000);
        double perSecond = changes.get() / 3.0;
        Platform.runLater(timer::stop);
        Stopwatch.print(
                "%-58s %7.0f /s   longest stall %4d ms", title, perSecond, longestStallNanos.getAndSet(0) / 1_000_000);
        seconds(end, this::isIdle);
    }

    private void watchStalls() {
        new Thread(() -> {
                    while (true) {
                        long asked = System.nanoTime();
                        longestStallNanos.accumulateAndGet(ask(System::nanoTime) - asked, Math::max);
                        pause(4);
                    }
                })
                .start();
    }

    static void await(BooleanSupplier done) {
        long start = System.nanoTime();
        while (!ask(done::getAsBoolean)) {
            if (Stopwatch.since(start) > 60) {
                throw new IllegalStateException("The window never got there");
            }
            pause(2);
        }
    }

    static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    private static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }
}
