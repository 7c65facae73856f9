package precon.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.label.Unit;
import precon.segment.objects.ObjectFinder;
import precon.segment.objects.Pieces;
import precon.work.BadInputException;
import precon.work.Words;

/** Labels the points of a scan's file, and writes them to another. */
public final class SegmentScan {
    private SegmentScan() {}

    /** How many points went where; the objects are in the order of their labels, from 2. */
    public record Counts(int points, int nothing, int table, List<Integer> objects) {}

    /** Without a unit, takes the one that makes the scan the size of a table or a room. The output keeps the scan's. */
    public static Counts run(Path scan, PointCloud cloud, Path output, Optional<Unit> unit) {

        CloudOutput.requireHarmless(output, scan);
        int[] labels =
                ObjectFinder.labels(unit.orElseGet(() -> Unit.ofScan(cloud)).toMetres(cloud));
        List<Integer> sizes =
                Pieces.byLabel(labels).stream().map(PointSet::size).toList();
        if (sizes.size() <= ObjectFinder.TABLE) {
            throw new BadInputException(scan + ": no table was found among its " + Words.count(cloud.size(), "point"));
        }
        CloudFiles.write(cloud.withAttribute(Attribute.ofInts("label", labels)), output);
        return new Counts(
                cloud.size(),
                sizes.get(ObjectFinder.NOTHING),
                sizes.get(ObjectFinder.TABLE),
                sizes.subList(ObjectFinder.FIRST_OBJECT, sizes.size()));
    }
}
