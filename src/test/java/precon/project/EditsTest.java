package precon.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import precon.Sketches;
import precon.cloud.PointSet;
import precon.scene.LabelSet;
import precon.scene.PartMarks;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Settings;

class EditsTest {
    private final History history = new History(Project.of(Sketches.cubeOnPlate(4)));

    private Skill skill() {
        return history.current().skills().get(0);
    }

    @Test
    void renamingALabelSetFollowsItEverywhere() {
        history.apply(
                "setup",
                project -> Project.of(skill().withSettings(new Settings(Map.of("subject", "cube")))
                        .withPartMarks(List.of(new PartMarks("key", "cube", "top", PointSet.of(1), PointSet.EMPTY)))));
        int colour = skill().labelSet("cube").orElseThrow().colour();

        history.apply("stack", LabelSetEdits.rename("cube", " die "));

        assertThat(skill().labelSets()).extracting(LabelSet::name).containsExactly("die", "plate");
        assertThat(skill().labelSet("die").orElseThrow().colour()).isEqualTo(colour);
        assertThat(skill().scenes()).allMatch(scene -> scene.membersOf("die").size() == 1);
        assertThat(skill().settings().chosen()).containsEntry("subject", "die");
        assertThat(skill().partMarks()).extracting(PartMarks::role).containsExactly("die");
    }

    @Test
    void labelSetsOverlapAndTheirObjectsOutliveThem() {
        history.apply("stack", LabelSetEdits.include("scene 0", List.of("cube", "plate"), "things", true));
        assertThat(skill().sceneNamed("scene 0").membersOf("things"))
                .extracting(SceneObject::role)
                .containsExactly("plate", "cube");

        history.apply("stack", LabelSetEdits.remove("cube"));
        assertThat(skill().sceneNamed("scene 0").object("cube").orElseThrow().roles())
                .containsExactly("things");
        assertThat(skill().sceneNamed("scene 1").object("cube").orElseThrow().roles())
                .isEmpty();
    }

    @Test
    void aRefusedOrIdleEditIsNoStep() {
        assertThatThrownBy(() -> history.apply("stack", LabelSetEdits.rename("cube", "plate")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("plate");
        assertThatThrownBy(() -> history.apply("stack", SceneEdits.rename("scene 0", " ")))
                .isInstanceOf(BadInputException.class);
        history.apply("stack", SceneEdits.mark(List.of("scene 0"), Verdict.VALID));

        assertThat(history.undoTitle()).isEmpty();
    }

    @Test
    void addedScenesGetNamesOfTheirOwn() {
        Scene first = skill().scenes().get(0);
        history.apply("stack", SceneEdits.add(List.of(first, first)));

        assertThat(skill().scenes()).extracting(Scene::name).endsWith("scene 0 2", "scene 0 3");
    }
}
