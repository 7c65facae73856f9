package precon.ui.label;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.controlsfx.control.RangeSlider;
import org.junit.jupiter.api.Test;
import org.testfx.robot.BaseRobot;
import org.testfx.util.WaitForAsyncUtils;
import precon.cloud.PointSet;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.picture.Look;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.segment.objects.Pieces;
import precon.segment.objects.Staged;
import precon.ui.WindowTest;
import precon.ui.desk.Mode;
import precon.workbench.FindObjects;

class LabelToolsTest extends WindowTest {
    private static final Vec3 BALL = new Vec3(-0.06, 0.15, 0.04);
    private static final Vec3 LID = new Vec3(0, -0.08, 0.08);
    private static final Staged.Shot SHOT = new Staged()
            .box(LID.with(Axis.Z, 0), new Vec3(0.1, 0.12, 0.08), 0.3, 0x3355CC)
            .ball(BALL, 0.04, 0xCC3333)
            .shoot(new Vec3(-0.4, -0.4, 0.5), 240);
    private static final String BOX = "object 1";
    private static final String SPHERE = "object 2";

    private Scene openFound() {
        open(Skill.of("scans", List.of(FindObjects.in(SHOT.scene("one")))));
        show(Mode.LABEL);
        return scene();
    }

    /** Unlike the robot's push and moveTo, these do not pause between events. */
    private void key(KeyCode... keys) {
        BaseRobot robot = robotContext().getBaseRobot();
        Stream.of(keys).forEach(robot::pressKeyboard);
        Stream.of(keys).forEach(robot::releaseKeyboard);
        awaitJobs();
    }

    private void awaitJobs() {
        WaitForAsyncUtils.waitForFxEvents(2);
        until(() -> desk.jobs().running().isEmpty());
    }

    private void pressAlong(List<Point2D> path) {
        BaseRobot robot = robotContext().getBaseRobot();
        for (Point2D place : path) {
            robot.moveMouse(place);
            awaitJobs();
            if (place.equals(path.get(0))) {
                robot.pressMouse(MouseButton.PRIMARY);
                awaitJobs();
            }
        }
    }

    private void dragAlong(List<Point2D> path) {
        pressAlong(path);
        robotContext().getBaseRobot().releaseMouse(MouseButton.PRIMARY);
        awaitJobs();
    }

    private void clickAt(Vec3 point) {
        dragAlong(List.of(onScreen(point)));
    }

    private List<Point2D> aroundTheBall() {
        Point2D centre = onScreen(BALL);
        double reach = 1.5 * centre.distance(onScreen(BALL.plus(Vec3.UP.times(0.04))));
        return List.of(
                centre.add(-reach, -reach),
                centre.add(reach, -reach),
                centre.add(reach, reach),
                centre.add(-reach, reach));
    }

    private static PointSet points(Scene scene, String name) {
        return Pieces.pointsOf(scene, object -> object.name().equals(name));
    }

    private void undo() {
        interact(() -> desk.session().undo());
        settle();
    }

    @Test
    void findingInAllScansIsOneUndoStep() {
        open(Skill.of("scans", List.of(SHOT.scene("one"), SHOT.scene("two"))));
        show(Mode.LABEL);
        assertThat(textOf("#label-find-in-all")).isEqualTo("Find in 2 raw scans");

        clickOn("#label-find-in-all");
        settle();
        assertThat(skill().scenes())
                .allSatisfy(scene -> assertThat(scene.objects())
                        .extracting(SceneObject::role)
                        .containsExactly("table", "", ""));

        undo();
        assertThat(skill().scenes()).allMatch(FindObjects::isRaw);
        key(KeyCode.O);
        assertThat(skill().scenes()).filteredOn(FindObjects::isRaw).hasSize(1);
    }

    @Test
    void eachOutlineTakesTheBallButNotTheLockedTableInOneUndoStep() {
        Scene found = openFound();
        key(KeyCode.T);
        key(KeyCode.Q);
        Map<KeyCode, Runnable> gestures = new TreeMap<>(Map.of(
                KeyCode.L, () -> dragAlong(aroundTheBall()),
                KeyCode.R,
                        () -> dragAlong(
                                List.of(aroundTheBall().get(0), aroundTheBall().get(2))),
                KeyCode.P,
                        () -> {
                            aroundTheBall().forEach(corner -> dragAlong(List.of(corner)));
                            clickAt(LID);
                            key(KeyCode.BACK_SPACE);
                            key(KeyCode.ENTER);
                        }));
        gestures.forEach((tool, gesture) -> {
            key(tool);
            gesture.run();

            assertThat(points(scene(), "object 3")).as("%s", tool).isEqualTo(points(found, SPHERE));
            assertThat(ask(() -> desk.sceneView().view().sketch().getChildren().size()))
                    .isZero();
            undo();
            assertThat(scene()).isEqualTo(found);
        });
    }

    @Test
    void theBrushSubtractsAndTheWandAddsBack() {
        Scene found = openFound();
        clickAt(LID);
        key(KeyCode.B);
        key(KeyCode.CLOSE_BRACKET);
        key(KeyCode.E);
        assertThat(textOf("#label-effect")).isEqualTo("Subtracts from " + BOX);

        dragAlong(List.of(onScreen(LID), onScreen(LID.plus(new Vec3(0, 0.02, 0)))));
        PointSet erased = points(found, BOX).without(points(scene(), BOX));
        assertThat(erased.size()).isGreaterThan(30);
        assertThat(erased.stream())
                .allMatch(point ->
                        SHOT.camera().apply(SHOT.cloud().position(point)).distanceTo(LID) < 0.042);

        key(KeyCode.W);
        key(KeyCode.A);
        clickAt(LID);
        assertThat(scene()).isEqualTo(found);
    }

    @Test
    void objectsAreMergedSplitLockedHiddenAndDeleted() {
        Scene found = openFound();
        clickAt(LID);
        press(KeyCode.SHIFT);
        clickAt(BALL);
        release(KeyCode.SHIFT);
        key(KeyCode.M);
        assertThat(points(scene(), BOX)).isEqualTo(points(found, BOX).union(points(found, SPHERE)));
        key(KeyCode.Y);
        assertThat(scene()).isEqualTo(found);

        key(KeyCode.SHIFT, KeyCode.L);
        key(KeyCode.DELETE);
        assertThat(scene()).isEqualTo(found);
        key(KeyCode.SHIFT, KeyCode.L);

        key(KeyCode.I);
        assertThat(ask(() -> desk.session().selection().hidden().get())).containsOnly("table", BOX, Look.BACKDROP);
        key(KeyCode.I);
        key(KeyCode.DELETE);
        assertThat(scene()).isEqualTo(found.without(List.of(SPHERE)));

        clickAt(LID);
        key(KeyCode.H);
        assertThat(ask(() -> desk.session().selection().hidden().get())).containsOnly(BOX);
    }

    @Test
    void clippedPointsAreNotTakenAndEscapeDropsAGesture() {
        Scene found = openFound();
        clickOn("#label-clip .low-thumb");
        interact(() -> lookup("#label-clip").queryAs(RangeSlider.class).setLowValue(0.5));
        key(KeyCode.L);
        pressAlong(aroundTheBall());
        key(KeyCode.ESCAPE);
        robotContext().getBaseRobot().releaseMouse(MouseButton.PRIMARY);
        settle();
        assertThat(scene()).isEqualTo(found);

        dragAlong(aroundTheBall());
        assertThat(scene().object("object 3").orElseThrow().bounds().min().z()).isCloseTo(0.04, within(0.004));
    }

    @Test
    void allButOneObjectAreDeletedAndItIsRenamed() {
        openFound();
        clickAt(BALL);
        key(KeyCode.SHIFT, KeyCode.I);
        key(KeyCode.DELETE);
        clickAt(BALL);
        key(KeyCode.SHIFT, KeyCode.R);
        interact(
                () -> lookup(".dialog-pane .text-field").queryTextInputControl().setText("apple"));
        interact(() -> lookup("OK").queryButton().fire());

        assertThat(scene().objects()).extracting(SceneObject::name).containsExactly("table", "apple");
    }

    @Test
    void theRulerMeasuresBetweenTwoClicks() {
        openFound();
        key(KeyCode.K);
        clickAt(LID);
        clickAt(LID.plus(new Vec3(0, 0.04, 0)));

        assertThat(ask(() -> desk.notices().news().getValue())).matches("(3\\.[6-9]|4|4\\.[1-4]) cm apart.*");
    }
}
