package precon.forest.measure;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.work.Words;

/** Up to three numbers read off a scene, such as an offset or an angle. A test keeps them within ranges. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "measure")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Offset.class, name = "offset"),
    @JsonSubTypes.Type(value = Distance.class, name = "distance"),
    @JsonSubTypes.Type(value = Gap.class, name = "gap"),
    @JsonSubTypes.Type(value = Clearance.class, name = "clearance"),
    @JsonSubTypes.Type(value = Height.class, name = "height"),
    @JsonSubTypes.Type(value = Margin.class, name = "margin"),
    @JsonSubTypes.Type(value = Angle.class, name = "angle"),
    @JsonSubTypes.Type(value = Count.class, name = "count")
})
public sealed interface Measure permits Offset, Distance, Gap, Height, Margin, Angle, Clearance, Count {
    /** The element that it is about, then its reference if it has one, then any other that it needs. */
    List<ElementSet> sets();

    /** How many of x, y and z it uses. */
    default int dimensions() {
        return 1;
    }

    /** Null where the scene lacks one of its elements. */
    @Nullable
    Vec3 read(SceneElements scene);

    /** NaN where the scene lacks one of its elements, which no range contains. */
    default Vec3 readOrNaN(SceneElements scene) {
        Vec3 value = read(scene);
        return value == null ? Vec3.all(Double.NaN) : value;
    }

    /** What passing says, as a clause. */
    String words(List<Range> ranges);

    Region region(List<Range> ranges, SceneElements scene);

    /** What it says that a value is above, or else below, its range: "the knife is too high above the food". */
    String fault(Axis dimension, boolean above, double value);

    /** How much a reader must keep in mind to picture it. Of two measures that do one job, the plainer is better. */
    default int intricacy() {
        return 2 * (int) sets().stream().filter(set -> !set.hasShape()).count();
    }

    /** One value as people write it. */
    default String amount(double value) {
        return Words.length(value);
    }
}
