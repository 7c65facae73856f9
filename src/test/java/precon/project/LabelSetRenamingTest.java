package precon.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import precon.label.RoleProposer;
import precon.label.Roles;
import precon.physics.Dropper;
import precon.relation.Arrangements;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.work.Progress;
import precon.workbench.ChosenDescription;
import precon.workbench.Sample;

class LabelSetRenamingTest {
    private static final Skill TOWER = Arrangements.sample("cube-tower");

    @Test
    void typedConditionsFollowTheNewName() {
        Skill typed = ChosenDescription.typed(
                        "GT-z(cube, tower) # (tower)\nnot DC-xy(cube,\"tower\"), tilt(cube) <= 5 deg")
                .change()
                .apply(Sample.named("cube-tower").skill());

        Skill renamed = LabelSetEdits.rename("tower", "pile, $1").change().apply(typed);

        assertThat(renamed.settings().get(ChosenDescription.TEXT))
                .isEqualTo("GT-z(cube, \"pile, $1\") # (tower)\nnot DC-xy(cube,\"pile, $1\"), tilt(cube) <= 5 deg");
        assertThat(Dropper.of(renamed).effect().atRest().arguments()).containsExactly("pile, $1");
    }

    @Test
    void aRefusedRoleStaysRefused() {
        Scene named = TOWER.scenes().get(0);
        String role = named.objects().get(0).role();
        Skill skill = TOWER.withScenes(List.of(named, Roles.missing(named.withName("other"), role)));

        Skill renamed = LabelSetEdits.rename(role, "die").change().apply(skill);

        assertThat(RoleProposer.propose(renamed, Progress.NONE)).isEmpty();
    }
}
