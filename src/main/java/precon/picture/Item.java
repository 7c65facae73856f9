package precon.picture;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.solid.Form;

/** One thing to draw. Colours are 0xRRGGBB; widths and radii in pixels are those of a screen at 100%. */
public sealed interface Item {

    /**
     * A posed cloud.
     *
     * @param tag what a pick reports, such as an object's name
     * @param spacing the distance between points, which sizes them; 0 draws single pixels
     * @param normals if given, points are lit discs
     * @param shown if given, the only points to draw
     * @param opacity under 1 makes a ghost, which cannot be picked
     */
    record Points(
            String tag,
            PointCloud cloud,
            Pose pose,
            double spacing,
            @Nullable Columns normals,
            IntUnaryOperator colours,
            @Nullable IntPredicate shown,
            double opacity,
            boolean outlined)
            implements Item {}

    /** A form scaled to a size and posed. Under opacity 1 it is see-through and cannot be picked. */
    record Solid(String tag, Form form, Vec3 size, Pose pose, int colour, double opacity, boolean outlined)
            implements Item {}

    /** A line that is faint where something hides it, unless it is {@code hidable}: then it is gone there. */
    record Line(Vec3 from, Vec3 to, int colour, double width, double opacity, boolean hidable) implements Item {
        public Line(Vec3 from, Vec3 to, int colour, double width) {
            this(from, to, colour, width, 1, false);
        }
    }

    /** A round mark of a fixed size in pixels, over everything else. */
    record Marker(Vec3 position, int colour, double radius) implements Item {}

    /** A soft see-through dot with a radius in metres. Many make a heat map or a density. */
    record Puff(Vec3 position, double radius, int colour, double opacity) implements Item {}

    /** A few words at a place. */
    record Caption(Vec3 position, String text, int colour) implements Item {}
}
