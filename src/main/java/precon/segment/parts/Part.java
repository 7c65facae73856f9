package precon.segment.parts;

import precon.cloud.PointSet;

/**
 * Some points of an object of this role. Role and name together identify the part across objects.
 *
 * @param partner the role that it touched in a demonstration; empty for a part made by dabbing
 */
public record Part(String role, String name, String partner, PointSet points) {
    public PartKind kind() {
        return new PartKind(role, name, partner);
    }
}
