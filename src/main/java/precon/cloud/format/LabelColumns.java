package precon.cloud.format;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;

/** Finds the attributes that say which object each point belongs to. */
public final class LabelColumns {
    /** The likeliest first: an instance is one object, a class may be several. */
    private static final List<String> USUAL_NAMES = List.of(
            "instance",
            "instanceid",
            "object",
            "objectid",
            "label",
            "labels",
            "segment",
            "segmentid",
            "cluster",
            "class",
            "classid",
            "classification",
            "semantic",
            "category");

    private static final int MOST_LABELS = 256;

    private LabelColumns() {}

    /** The column that is labels by its name. CloudCompare puts "scalar_" before it. */
    public static Optional<Attribute> usual(PointCloud cloud) {
        return USUAL_NAMES.stream()
                .flatMap(name -> cloud.attributes().stream()
                        .filter(column -> column.valuesPerPoint() == 1
                                && Fields.plain(column.name())
                                        .replaceFirst("^scalar", "")
                                        .equals(name)))
                .findFirst();
    }

    /** The columns that have from 2 to 256 whole values, and so could be labels. */
    public static List<Attribute> possible(PointCloud cloud) {
        return cloud.attributes().stream()
                .filter(column -> column.valuesPerPoint() == 1 && dividesPoints(column, cloud.size()))
                .toList();
    }

    private static boolean dividesPoints(Attribute column, int points) {
        var seen = new HashSet<Double>();
        double previous = Double.NaN;
        for (int point = 0; point < points && seen.size() <= MOST_LABELS; point++) {
            double value = column.value(point, 0);
            if (value != previous && !Double.isNaN(value)) {
                if (value != Math.rint(value)) {
                    return false;
                }
                seen.add(value);
                previous = value;
            }
        }
        return seen.size() > 1 && seen.size() <= MOST_LABELS;
    }
}
