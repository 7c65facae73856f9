package precon.segment.parts;

import precon.cloud.PointSet;

/** A part that every object of a role has, such as a knife's blade. The partner is as in {@link Part}. */
public record PartKind(String role, String name, String partner) {
    public Part on(PointSet points) {
        return new Part(role, name, partner, points);
    }
}
