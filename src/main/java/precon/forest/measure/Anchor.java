package precon.forest.measure;

import precon.element.Element;
import precon.element.ElementSet;
import precon.geometry.Axis;
import precon.geometry.Vec3;

/** The point of an element that an offset starts or ends at. */
public enum Anchor {
    CENTRE("", "", ""),

    /** The corner of its box with the least x, y and z. */
    LOW("the near side of ", "the right side of ", "the bottom of "),
    HIGH("the far side of ", "the left side of ", "the top of ");

    private final String alongX;
    private final String alongY;
    private final String alongZ;

    Anchor(String alongX, String alongY, String alongZ) {
        this.alongX = alongX;
        this.alongY = alongY;
        this.alongZ = alongZ;
    }

    Vec3 of(Element element) {
        return switch (this) {
            case CENTRE -> element.position();
            case LOW -> element.bounds().min();
            case HIGH -> element.bounds().max();
        };
    }

    String words(ElementSet set, Axis axis) {
        return (axis == Axis.X ? alongX : axis == Axis.Y ? alongY : alongZ) + set.words();
    }
}
