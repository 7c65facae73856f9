package precon.ui.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.ui.WindowTest;
import precon.ui.desk.Mode;

class ComposeTest extends WindowTest {
    private SceneObject object(String name) {
        return scene().object(name).orElseThrow();
    }

    private void enter(String field, String text) {
        clickOn(field).push(KeyCode.CONTROL, KeyCode.A).write(text).type(KeyCode.ENTER);
        settle();
    }

    private void dragBetween(Vec3 from, Vec3 to) {
        until(() -> desk.sceneView().view().frame().getValue().isPresent());
        drag(onScreen(from)).dropTo(onScreen(to));
        settle();
    }

    @Test
    void aCopyOfASceneIsChangedByDraggingHandlesAndNumbers() {
        SceneObject cube = SceneObject.of("cube", "mo", SolidShape.box(Vec3.all(0.1)), Pose.at(new Vec3(0, 0, 0.05)));
        Scene original = Scene.of(
                "first",
                Verdict.VALID,
                List.of(
                        cube,
                        SceneObject.of("far", "do", SolidShape.box(Vec3.all(0.1)), Pose.at(new Vec3(0.5, 0.3, 0.3)))));
        open(Skill.of("s", List.of(original)));
        show(Mode.LABEL);

        push(KeyCode.CONTROL, KeyCode.D);
        settle();
        assertThat(scene()).isEqualTo(original.withName("first copy").withVerdict(Verdict.UNLABELLED));

        dragBetween(new Vec3(0, 0, 0.1), new Vec3(0.1, 0.05, 0.1));
        assertThat(object("cube").centre().distanceTo(new Vec3(0.1, 0.05, 0.05)))
                .isLessThan(0.01);

        Vec3 tip = Handles.around(object("cube").bounds()).grips().get(4).place();
        dragBetween(tip, tip.plus(Vec3.UP.times(0.1)));
        assertThat(object("cube").centre().z()).isCloseTo(0.15, within(0.01));

        Handles handles = Handles.around(object("cube").bounds());
        Vec3 knob = handles.grips().get(5).place();
        dragBetween(knob, handles.centre().plus(Rotation.about(Vec3.UP, 0.6).apply(knob.minus(handles.centre()))));
        assertThat(object("cube").pose().rotation().vector().z()).isCloseTo(0.6, within(0.1));
        push(KeyCode.CONTROL, KeyCode.Z);
        settle();
        assertThat(object("cube").pose().rotation()).isEqualTo(Rotation.NONE);

        type(KeyCode.Z);
        settle();
        assertThat(object("cube").bounds().min().z()).isCloseTo(0, within(1e-9));

        enter("#compose-turn-z", "90");
        assertThat(object("cube").pose().rotation().vector().z()).isCloseTo(Math.PI / 2, within(1e-9));

        clickOn("#compose-add").clickOn("Ball");
        settle();
        enter("#compose-size-x", "4");
        enter("#compose-centre-y", "-25");
        assertThat(object("ball").centre().y()).isCloseTo(-0.25, within(1e-9));
        assertThat(object("ball").centre().z()).isCloseTo(0.02, within(1e-9));

        clickOn("#compose-remove");
        settle();
        assertThat(scene().objects()).map(SceneObject::name).containsExactly("cube", "far");
        assertThat(skill().sceneNamed("first")).isEqualTo(original);
    }
}
