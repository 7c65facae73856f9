package precon.project;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import precon.label.Proposal;
import precon.label.Roles;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.segment.objects.Pieces;
import precon.work.Words;

/** Edits that decide which objects correspond. */
public final class RoleEdits {
    private RoleEdits() {}

    public static Edit accept(List<Proposal> proposals) {
        Map<String, List<Proposal>> byScene = proposals.stream().collect(Collectors.groupingBy(Proposal::scene));
        return Edit.ofEveryScene("accept " + Words.count(proposals.size(), "proposal"), scene -> {
            Scene accepted = scene;
            for (Proposal proposal : byScene.getOrDefault(scene.name(), List.of())) {
                accepted = proposal.acceptedIn(accepted);
            }
            return accepted;
        });
    }

    /** These objects, and no others, have the role in this scene. */
    public static Edit choose(String scene, String role, List<String> members) {
        return Edit.ofScene("choose " + role, scene, given -> Roles.only(given, role, members));
    }

    /** The scene has no such object, so none is proposed. */
    public static Edit missing(String scene, String role) {
        return Edit.ofScene("mark " + role + " missing", scene, given -> Roles.missing(given, role));
    }

    /** Makes one object of the scan's pieces that have the role. */
    public static Edit join(String scene, String role) {
        return Edit.ofScene(
                "join " + role,
                scene,
                given -> Pieces.merge(
                        given,
                        given.membersOf(role).stream().map(SceneObject::name).toList()));
    }
}
