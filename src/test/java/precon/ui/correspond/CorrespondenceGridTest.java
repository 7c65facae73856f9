package precon.ui.correspond;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.label.Correspondences;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.ui.desk.Mode;

class CorrespondenceGridTest extends GridRobot {
    private static Scene scene(String name, String role) {
        return Scene.of(
                name,
                Verdict.UNLABELLED,
                List.of(
                        SceneObject.of("small", role, SolidShape.box(Vec3.all(0.05)), Pose.IDENTITY),
                        SceneObject.of("large", "", SolidShape.box(Vec3.all(0.2)), Pose.at(new Vec3(0.4, 0, 0)))));
    }

    @Test
    void proposalsAreAcceptedCorrectedOrRefusedInPlace() {
        open(Skill.of(
                "s",
                List.of(
                        scene("a", "die"),
                        scene("b", ""),
                        scene("c", ""),
                        scene("d", ""),
                        scene("e", ""),
                        scene("f", ""))));
        show(Mode.LABEL);
        assertThat(entry("b", "die").state()).isEqualTo(Correspondences.State.PROPOSED);
        assertThat(skill().sceneNamed("b").membersOf("die")).isEmpty();

        clickOn(cell("b", "die")).clickOn("#choose-accept");
        clickOn(cell("c", "die")).clickOn("#choose-missing");
        clickOn(cell("d", "die"));
        press(KeyCode.SHIFT).clickOn(offer("large")).release(KeyCode.SHIFT).type(KeyCode.ESCAPE);
        assertThat(entry("d", "die").state()).isEqualTo(Correspondences.State.CONFLICT);
        assertThat(textOf("#grid-summary")).isEqualTo("2 proposed, 1 missing, 1 in conflict");

        clickOn(cell("d", "die")).clickOn(offer("large"));
        settle();
        push(KeyCode.SHIFT, KeyCode.A);
        settle();
        assertThat(skill().scenes())
                .map(scene ->
                        scene.membersOf("die").stream().map(SceneObject::name).collect(Collectors.joining()))
                .containsExactly("small", "small", "", "large", "small", "small");

        push(KeyCode.CONTROL, KeyCode.Z);
        assertThat(entry("f", "die").isProposal()).isTrue();
    }
}
