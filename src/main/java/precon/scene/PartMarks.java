package precon.scene;

import precon.cloud.PointSet;

/** The points that the user dabbed inside and outside a part, on the shape with this key. */
public record PartMarks(String shapeKey, String role, String part, PointSet inside, PointSet outside) {}
