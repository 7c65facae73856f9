package precon.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import precon.geometry.Vec3;
import precon.picture.Picture;
import precon.project.SceneEdits;
import precon.render.Screen;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.ui.MainWindow;
import precon.ui.PreconApp;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.view.PictureView;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.Home;
import precon.workbench.Sample;
import precon.workbench.SimulateReleases;

/** Times what users feel, in the real window, and the longest that its thread was busy meanwhile. */
public final class WindowBench {
    private final Path scratch;
    private final MainWindow window;
    private final Desk desk;
    private final Stage stage;
    private final AtomicLong longestStallNanos = new AtomicLong();

    private WindowBench(Path scratch) {
        this.scratch = scratch;
        stage = new Stage();
        window = PreconApp.show(stage, new Home(scratch.resolve("home")), List.of());
        desk = window.desk();
    }

    public static void main(String[] arguments) throws Exception {
        Path scratch = Files.createTempDirectory("precon-bench");
        try {
            var started = new CompletableFuture<WindowBench>();
            Platform.startup(() -> started.complete(new WindowBench(scratch)));
            WindowBench bench = started.get();
            bench.firstScreen();
            String[] part = arguments[0].split("-", 2);
            switch (part[0]) {
                case "sample" -> bench.sample();
                case "releases" -> bench.releases();
                case "orbit" -> bench.orbit(Integer.parseInt(part[1]));
                default -> bench.lasso();
            }
        } catch (RuntimeException failure) {
            Logger.getGlobal().log(Level.SEVERE, "The benchmark failed", failure);
        } finally {
            Inputs.delete(scratch);
            System.exit(0);
        }
    }

    /** Lasts as long as a user looks at it. Meanwhile the window prepares its workspaces. */
    private void firstScreen() {
        await(() -> stage.getScene().lookup("#sample-cut") instanceof ButtonBase card && card.getWidth() > 0);
        double launch = ManagementFactory.getRuntimeMXBean().getUptime() / 1e3;
        watchStalls();
        pause(3000);
        report("launch to the first screen, and 3 s of looking at it", launch);
    }

    private void sample() {
        time("sample chosen to forest on screen", () -> press("sample-cut"), this::showsForest);
        String scene = ask(() -> desk.session().scene().getValue().orElseThrow().name());
        var seconds = new double[21];
        for (int edit = 0; edit < seconds.length; edit++) {
            Verdict verdict = edit % 2 == 0 ? Verdict.INVALID : Verdict.VALID;
            seconds[edit] = seconds(
                    () -> desk.session().apply(SceneEdits.mark(List.of(scene), verdict)),
                    () -> desk.training().current().getValue().isPresent());
        }
        reportMedian("label to new votes, 30 scenes", seconds);
        var step = new AtomicInteger();
        rate(
                "what-if drag, verdicts",
                desk.training().judged().latest(),
                () -> desk.session()
                        .preview(desk.session()
                                .scene()
                                .getValue()
                                .orElseThrow()
                                .shifting(List.of("knife", "gripper"), Vec3.UP.times(1e-4 * step.incrementAndGet()))));
        rate("orbit a sample, frames", view().frame(), this::turn);
        visitPanels();
    }

    private void releases() {
        Skill sample = Sample.named("table").skill();
        Skill drawn = sample.withScenes(
                SimulateReleases.drawn(sample, SimulateReleases.patternOf(sample), 5000, Progress.NONE).stream()
                        .map(SimulateReleases.Release::scene)
                        .toList());
        Path project = Inputs.project(scratch.resolve("project"), drawn);
        longestStallNanos.set(0);
        time("open 5,000 scenes", () -> window.open(List.of(project)), this::showsScene);
        time(
                "label to new votes, 5,000 scenes",
                () -> desk.session()
                        .apply(SceneEdits.mark(List.of(drawn.scenes().get(0).name()), Verdict.UNLABELLED)),
                this::showsForest);
        time(
                "next scene",
                () -> desk.session().showScene(drawn.scenes().get(2500).name()),
                this::isIdle);
        visitPanels();
    }

    private void visitPanels() {
        for (String tab : List.of("why", "where", "learned", "next", "compare")) {
            time("open the tab " + tab, () -> press("tab-" + tab), this::isIdle);
        }
        for (Mode mode : Mode.values()) {
            time("go to " + mode.title(), () -> desk.mode().set(mode), this::isIdle);
        }
    }

    private void orbit(int size) {
        openHills(size);
        rate("orbit " + Words.count(size, "point") + ", frames", view().frame(), this::turn);
        time(
                "complete frame once at rest",
                this::turn,
                () -> view().frame()
                        .getValue()
                        .filter(frame -> frame.screen().quality() == Screen.Quality.FINE
                                && frame.view().camera().equals(view().camera().getValue()))
                        .isPresent());
    }

    private void lasso() {
        openHills(5_000_000);
        ask(() -> press("label-lasso"));
        var seconds = new double[9];
        for (int stroke = 0; stroke < seconds.length; stroke++) {
            double centre = 0.3 + 0.05 * stroke;
            IntFunction<Point2D> rim = step -> new Point2D(
                    view().getWidth() * centre + 45 * Math.cos(step / 5.0),
                    view().getHeight() / 2 + 45 * Math.sin(step / 5.0));
            seconds(() -> desk.session().selection().objects().set(Set.of()), this::isIdle);
            Picture before = ask(() -> {
                mouse(MouseEvent.MOUSE_PRESSED, rim.apply(0));
                IntStream.range(1, 31).forEach(step -> mouse(MouseEvent.MOUSE_DRAGGED, rim.apply(step)));
                return view().picture().get();
            });
            seconds[stroke] = seconds(
                    () -> mouse(MouseEvent.MOUSE_RELEASED, rim.apply(30)),
                    () -> view().frame()
                            .getValue()
                            .filter(frame -> frame.picture().items().size()
                                    > before.items().size())
                            .isPresent());
        }
        reportMedian("lasso on 5M points, to the redrawn scene", seconds);
    }

    private void openHills(int size) {
        Path project = Inputs.projectOfHills(scratch, size);
        longestStallNanos.set(0);
        time("open " + Words.count(size, "point"), () -> window.open(List.of(project)), this::showsScene);
    }

    private PictureView view() {
        return desk.sceneView().view();
    }

    private void turn() {
        view().moveCamera(view().camera().getValue().orbited(0.01, 0));
    }

    private boolean press(String id) {
        ((ButtonBase) stage.getScene().lookup("#" + id)).fire();
        return true;
    }

    private void mouse(javafx.event.EventType<MouseEvent> type, Point2D at) {
        Point2D inScene = view().localToScene(at);
        view().fireEvent(new MouseEvent(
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

    private boolean showsScene() {
        return view().frame()
                .getValue()
                .filter(frame -> !frame.picture().items().isEmpty())
                .isPresent();
    }

    private boolean showsForest() {
        return showsScene()
                && desk.training().current().getValue().isPresent()
                && desk.training().judged().current().getValue().isPresent();
    }

    private boolean isIdle() {
        return desk.jobs().running().isEmpty();
    }

    private void time(String title, Runnable action, BooleanSupplier done) {
        report(title, seconds(action, done));
    }

    private void reportMedian(String title, double[] seconds) {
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
    private double seconds(Runnable action, BooleanSupplier done) {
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
    private void rate(String title, javafx.beans.value.ObservableValue<?> value, Runnable action) {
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
        seconds(() -> {}, this::isIdle);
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

    private static void await(BooleanSupplier done) {
        long start = System.nanoTime();
        while (!ask(done::getAsBoolean)) {
            if (Stopwatch.since(start) > 60) {
                throw new IllegalStateException("The window never got there");
            }
            pause(2);
        }
    }

    private static <T> T ask(Supplier<T> question) {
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
