package precon.ui.correspond;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.NodeQueryUtils;
import precon.cloud.PointCloud;
import precon.geometry.Vec3;
import precon.label.Correspondences;
import precon.label.Proposal;
import precon.label.RawScan;
import precon.label.RawScanSample;
import precon.model.Model;
import precon.render.Frame;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.work.Progress;
import precon.workbench.ImportScans;
import precon.workbench.Methods;

/**
 * A careful user labels the sample of raw scans with mouse and keys, from the first screen to a trained forest. The
 * user knows what each piece is from the scenes that the scans were rendered from. Every click and key is counted, with
 * each letter of a name; holding Ctrl is not.
 */
@Tag("long")
class LabellingEffortTest extends GridRobot {
    private static final List<String> ROLES = List.of("bottle", "cup", "hand");

    /** A user overlooks a piece that has less than this share of an object's points. */
    private static final double CRUMB = 0.1;

    private int actions;
    private int corrections;

    @Test
    void thirtyRawScansTakeAtMostEightActionsEach(@TempDir Path further) {
        List<Scene> models = RawScanSample.models();
        settle();
        scrollTo(lookup("#sample-raw-scans").query());
        click(lookup("#sample-raw-scans").query());
        key(KeyCode.ENTER);
        assertThat(skill().scenes()).hasSize(30);

        for (Scene model : models) {
            RawScan truth = RawScan.of(model);
            if (model.equals(models.get(0))) {
                ROLES.forEach(role -> name(truth, role));
            } else {
                key(KeyCode.PAGE_DOWN);
                review(truth);
            }
            key(model.verdict() == Verdict.VALID ? KeyCode.V : KeyCode.X);
        }

        Model forest =
                ask(() -> desk.training().current().getValue().orElseThrow().forest());
        Skill full = SceneTable.read(RawScanSample.MODELS.resolve("train.csv"));
        List<Scene> tests =
                SceneTable.read(RawScanSample.MODELS.resolve("test.csv")).scenes();
        double onScans = accuracy(forest, tests, scanner(further));
        double onModels =
                accuracy(Methods.DEFAULT.learn(full.withScenes(full.examples()), Progress.NONE), tests, scene -> scene);
        double withDemonstrations = accuracy(Methods.DEFAULT.learn(full, Progress.NONE), tests, scene -> scene);
        System.out.printf(
                Locale.ROOT,
                "%d actions (%.1f a scene), %d corrections. Accuracy: raw scans %.1f%%, full models %.1f%%, with demonstrations %.1f%%%n",
                actions,
                actions / 30.0,
                corrections,
                onScans,
                onModels,
                withDemonstrations);
        assertThat(skill().examples()).hasSize(30);
        assertThat(actions).isLessThanOrEqualTo(8 * 30);
        assertThat(onScans).isGreaterThan(onModels - 5);
    }

    private void name(RawScan truth, String role) {
        select(wanted(truth, role));
        key(KeyCode.N);
        targetWindow(lookup(".dialog-pane").<Node>query()).write(role);
        actions += role.length();
        click(lookup("OK").query());
        targetWindow(stage).interact(stage::requestFocus);
    }

    /** Corrects one role at a time, since each correction changes the other proposals, and then accepts the rest. */
    private void review(RawScan truth) {
        String scene = truth.model().name();
        for (int round = 0; round < ROLES.size(); round++) {
            ROLES.stream()
                    .filter(role -> !isRight(truth, entry(scene, role)))
                    .findFirst()
                    .ifPresent(role -> correct(truth, role));
        }
        if (ROLES.stream().anyMatch(role -> entry(scene, role).isProposal())) {
            key(KeyCode.J);
        }
        assertThat(ROLES).as(scene).allMatch(role -> isRight(truth, entry(scene, role)));
    }

    private void correct(RawScan truth, String role) {
        corrections++;
        List<String> wanted = wanted(truth, role);
        click(cell(truth.model().name(), role));
        click(wanted.isEmpty() ? lookup("#choose-missing").query() : offer(wanted.get(0)));
        if (wanted.size() > 1) {
            wanted.stream().skip(1).forEach(piece -> clickInView(piece, true));
            key(KeyCode.M);
        }
    }

    private void select(List<String> pieces) {
        pieces.forEach(piece -> clickInView(piece, !piece.equals(pieces.get(0))));
        if (pieces.size() > 1) {
            key(KeyCode.M);
        }
    }

    private boolean isRight(RawScan truth, Correspondences.Entry entry) {
        return truth.piecesOf(scene(), entry.role()).containsAll(entry.objects())
                && entry.objects().containsAll(wanted(truth, entry.role()));
    }

    private List<String> wanted(RawScan truth, String role) {
        Scene scene = scene();
        ToIntFunction<String> size =
                name -> scene.object(name).orElseThrow().shape().surface().size();
        List<String> pieces = truth.piecesOf(scene, role);
        return pieces.stream()
                .filter(piece -> size.applyAsInt(piece)
                        >= CRUMB * pieces.stream().mapToInt(size).sum())
                .toList();
    }

    /** Clicks where the piece can be seen, or else its row in the list of objects. */
    private void clickInView(String piece, boolean adding) {
        SceneObject object = scene().object(piece).orElseThrow();
        PointCloud cloud = object.shape().surface().cloud();
        Frame frame = ask(() -> desk.sceneView().view().frame().getValue().orElseThrow());
        Optional<Vec3> seen = IntStream.range(0, cloud.size())
                .mapToObj(point -> object.pose().apply(cloud.position(point)))
                .filter(point -> IntStream.range(0, 9).allMatch(near -> {
                    Vec3 pixel = frame.view().project(point);
                    return frame.pick(pixel.x() + 2 * (near % 3 - 1), pixel.y() + 2 * (Math.floorDiv(near, 3) - 1))
                            .filter(pick -> pick.tag().equals(piece))
                            .isPresent();
                }))
                .findFirst();
        KeyCode[] held = adding ? new KeyCode[] {KeyCode.CONTROL} : new KeyCode[0];
        press(held);
        seen.ifPresentOrElse(
                point -> clickOn(onScreen(point)),
                () -> clickOn(
                        from(lookup("#label-tabs").<Node>query()).lookup(piece).<Node>query()));
        release(held);
        actions++;
        settle();
    }

    private void click(Node node) {
        clickOn(node);
        actions++;
        settle();
    }

    private void key(KeyCode key) {
        type(key);
        actions++;
        settle();
    }

    /** The first screen may be too short to show every sample; that costs a turn of the wheel. */
    private void scrollTo(Node card) {
        if (ask(() -> card.localToScene(card.getLayoutBounds()).getCenterY()
                > stage.getScene().getHeight() - 30)) {
            interact(() -> lookup(".scroll-pane")
                    .match(NodeQueryUtils.isVisible())
                    .queryAs(ScrollPane.class)
                    .setVvalue(1));
            actions++;
            settle();
        }
    }

    /** Renders a scene, imports it in one batch with the sample's first scan, and gives its pieces their true roles. */
    private static UnaryOperator<Scene> scanner(Path folder) {
        List<Path> first = List.of(RawScanSample.FOLDER.resolve("scans/depth/scan_01.png"));
        var batch = new ImportScans(first, ImportScans.suggest(first, null).options());
        return model -> {
            RawScan truth = RawScan.of(model);
            truth.image().writeImages(folder, "further");
            Scene scene =
                    batch.only(folder.resolve("depth/further.png")).scenes().get(0);
            for (String role : ROLES) {
                scene = new Proposal(scene.name(), role, truth.piecesOf(scene, role), true).acceptedIn(scene);
            }
            return scene;
        };
    }

    private static double accuracy(Model model, List<Scene> tests, UnaryOperator<Scene> seen) {
        return 100.0
                * tests.stream()
                        .filter(scene -> model.predict(seen.apply(scene)).valid() == (scene.verdict() == Verdict.VALID))
                        .count()
                / tests.size();
    }
}
