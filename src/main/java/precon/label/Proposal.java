package precon.label;

import java.util.List;
import precon.scene.Scene;
import precon.segment.objects.Pieces;

/**
 * A role that Precon would give, but the user has not yet.
 *
 * @param objects one object, or the pieces of a scan that together are one
 * @param sure whether it looks much like an object that has the role
 */
public record Proposal(String scene, String role, List<String> objects, boolean sure) {
    /** Joins the pieces, and gives the role. Objects that have changed since are left alone. */
    public Scene acceptedIn(Scene given) {
        if (!standsIn(given)) {
            return given;
        }
        return Pieces.merge(given, objects).changing(objects, object -> object.withRoles(List.of(role)));
    }

    boolean standsIn(Scene given) {
        return objects.stream()
                .allMatch(name -> given.object(name)
                        .filter(object -> Roles.mayTake(object, role))
                        .isPresent());
    }
}
