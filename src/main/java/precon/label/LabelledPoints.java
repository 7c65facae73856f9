package precon.label;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.SceneObject;
import precon.segment.objects.Table;
import precon.work.BadInputException;

/** Makes objects of a scan's own per-point labels. */
public final class LabelledPoints {
    private static final int MOST_OBJECTS = 256;
    private static final double ON_TABLE = 0.012;

    private LabelledPoints() {}

    /** The label that covers the table becomes the table. Otherwise 0, a negative label and NaN mean no object. */
    public static List<SceneObject> objects(Scan scan, Attribute labels, Optional<Table> table) {
        PointCloud cloud = scan.cloud().surface().cloud();
        var members = new TreeMap<Long, BitSet>();
        var onTable = new TreeMap<Long, Integer>();
        for (int point = 0; point < cloud.size(); point++) {
            double value = labels.value(point, 0);
            if (value >= 0) {
                members.computeIfAbsent((long) value, unused -> new BitSet()).set(point);
                if (table.isPresent()
                        && Math.abs(cloud.position(point)
                                        .minus(table.get().centre())
                                        .dot(table.get().up()))
                                < ON_TABLE) {
                    onTable.merge((long) value, 1, Integer::sum);
                }
            }
            if (members.size() > MOST_OBJECTS) {
                throw new BadInputException(scan.cloud().name() + ": \"" + labels.name()
                        + "\" has more than the limit of " + MOST_OBJECTS + " labels");
            }
        }
        long tableLabel = onTable.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(most -> most.getValue()
                        > 0.8
                                * members.getOrDefault(most.getKey(), new BitSet())
                                        .cardinality())
                .map(Map.Entry::getKey)
                .orElse(-1L);
        var objects = new ArrayList<SceneObject>();
        members.forEach((label, points) -> {
            var shape = new PieceShape(scan.cloud(), PointSet.of(points));
            if (label == tableLabel) {
                objects.add(0, SceneObject.of(SceneObject.TABLE, SceneObject.TABLE, shape, scan.pose()));
            } else if (label > 0) {
                objects.add(SceneObject.of("object " + label, "", shape, scan.pose()));
            }
        });
        return objects;
    }
}
