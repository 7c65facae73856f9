package precon.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import precon.geometry.Vec3;
import precon.picture.Picture;
import precon.project.Edit;
import precon.project.LabelSetEdits;
import precon.project.SceneEdits;
import precon.render.Screen;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.ui.desk.Mode;
import precon.ui.state.Job;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.Sample;
import precon.workbench.SimulateReleases;

/** Times what users feel, in the real window. */
public final class WindowBench extends TimedWindow {
    private final Path scratch;

    private WindowBench(Path scratch) {
        super(scratch.resolve("home"));
        this.scratch = scratch;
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
                case "open" -> bench.openSample(part[1]);
                case "releases" -> bench.releases();
                case "orbit" -> bench.orbit(Integer.parseInt(part[1]));
                case "busy" -> bench.orbitDuringLongWork();
                case "crowd" -> bench.crowd();
                case "dab" -> bench.dab();
                case "edits" -> bench.edits();
                case "lasso", "brush" -> bench.sweep(part[0]);
                default -> throw new IllegalArgumentException("There is no part " + part[0]);
            }
        } catch (RuntimeException failure) {
            Logger.getGlobal().log(Level.SEVERE, "The benchmark failed", failure);
        } finally {
            Inputs.delete(scratch);
            System.exit(0);
        }
    }

    private void sample() {
        openSample("cut");
        relabel("30 scenes", 21);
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

    private void openSample(String name) {
        time(
                "the sample " + name + " chosen, to its forest on screen",
                () -> press("sample-" + name),
                this::showsForest);
    }

    private void relabel(String size, int times) {
        var seconds = new double[times];
        Arrays.setAll(
                seconds,
                edit -> seconds(
                        this::flipLabel,
                        () -> desk.training().current().getValue().isPresent()));
        reportMedian("label to new votes, " + size, seconds);
    }

    private void flipLabel() {
        Scene scene = desk.session().scene().getValue().orElseThrow();
        desk.session()
                .apply(SceneEdits.mark(
                        List.of(scene.name()), scene.verdict() == Verdict.VALID ? Verdict.INVALID : Verdict.VALID));
    }

    private void orbitDuringLongWork() {
        openSample("table");
        Skill skill = ask(desk.session().skill()::getValue);
        time(
                "simulate 500 drops",
                () -> press("simulate"),
                () -> desk.session().skill().getValue().scenes().size()
                        > skill.scenes().size());
        Job drops = ask(() -> desk.jobs()
                .run(
                        "Dropping",
                        progress -> SimulateReleases.drawn(skill, SimulateReleases.patternOf(skill), 20_000, progress),
                        done -> {}));
        rate("orbit while drops are simulated, frames", view().frame(), this::turn, drops::cancel);
    }

    private void crowd() {
        open(
                "30 scenes of 60 objects",
                Inputs.project(
                        scratch.resolve("project"),
                        Inputs.crowded(Sample.named("pour").skill(), 60)),
                this::showsForest);
        relabel("60 objects", 5);
        visitPanels();
    }

    /** Edits of three kinds, each followed by a new forest. The history keeps the last thousand. */
    private void edits() {
        seconds(() -> press("sample-cut"), this::showsForest);
        for (int edit = 1; edit <= 2000; edit++) {
            int number = edit;
            Platform.runLater(() -> {
                List<Scene> scenes = desk.session().skill().getValue().examples();
                Scene scene = scenes.get(number / 4 % scenes.size());
                desk.session().showScene(scene.name());
                desk.mode().set(Mode.values()[number / 50 % Mode.values().length]);
                if (number % 4 == 0) {
                    desk.session()
                            .apply(Edit.ofScene(
                                    "move", scene.name(), old -> old.shifting(List.of("knife"), Vec3.UP.times(1e-6))));
                } else if (number % 4 == 3) {
                    desk.session().apply(LabelSetEdits.recolour("knife", number));
                } else {
                    flipLabel();
                }
            });
            await(this::showsForest);
            if (edit % 500 == 0) {
                seconds(() -> {}, this::isIdle);
                // A soft reference goes at the second collection since its last use.
                System.gc();
                System.gc();
                Stopwatch.print(
                        "heap after %d edits: %d MB",
                        edit,
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
            }
        }
    }

    private void dab() {
        open(
                "a model of 20,000 points",
                Inputs.project(scratch.resolve("project"), Inputs.dabbedHills(scratch, 20_000)),
                this::showsScene);
        seconds(() -> desk.mode().set(Mode.PARTS), this::isIdle);
        seconds(() -> mouse(view().getScene().lookup("#part-1"), MouseEvent.MOUSE_PRESSED, Point2D.ZERO), this::isIdle);
        var seconds = new double[9];
        for (int dab = 0; dab < seconds.length; dab++) {
            var at = new Point2D(view().getWidth() * (0.3 + 0.05 * dab), view().getHeight() / 2);
            Picture before = ask(view().picture()::get);
            seconds[dab] = seconds(
                    () -> List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)
                            .forEach(type -> mouse(view(), type, at)),
                    () -> shows(picture -> !picture.equals(before)));
        }
        reportMedian("dab on 20,000 points, to the redrawn part", seconds);
    }

    private void releases() {
        Skill sample = Sample.named("table").skill();
        Skill drawn = sample.withScenes(
                SimulateReleases.drawn(sample, SimulateReleases.patternOf(sample), 5000, Progress.NONE).stream()
                        .map(SimulateReleases.Release::scene)
                        .toList());
        open("5,000 scenes", Inputs.project(scratch.resolve("project"), drawn), this::showsScene);
        await(this::showsForest);
        relabel("5,000 scenes", 3);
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

    private void sweep(String tool) {
        openHills(5_000_000);
        ask(() -> press("label-" + tool));
        var seconds = new double[9];
        for (int stroke = 0; stroke < seconds.length; stroke++) {
            double centre = 0.3 + 0.05 * stroke;
            IntFunction<Point2D> rim = step -> new Point2D(
                    view().getWidth() * centre + 45 * Math.cos(step / 5.0),
                    view().getHeight() / 2 + 45 * Math.sin(step / 5.0));
            seconds(() -> desk.session().selection().objects().set(Set.of()), this::isIdle);
            Picture before = ask(() -> {
                mouse(view(), MouseEvent.MOUSE_PRESSED, rim.apply(0));
                IntStream.range(1, 31).forEach(step -> mouse(view(), MouseEvent.MOUSE_DRAGGED, rim.apply(step)));
                return view().picture().get();
            });
            seconds[stroke] = seconds(
                    () -> mouse(view(), MouseEvent.MOUSE_RELEASED, rim.apply(30)),
                    () -> shows(
                            picture -> picture.items().size() > before.items().size()));
        }
        reportMedian(tool + " on 5M points, to the redrawn scene", seconds);
    }

    private void openHills(int size) {
        open(Words.count(size, "point"), Inputs.projectOfHills(scratch, size), this::showsScene);
    }

    private void turn() {
        view().moveCamera(view().camera().getValue().orbited(0.01, 0));
    }
}
