package precon.workbench;

import java.nio.file.Path;
import java.util.List;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.segment.objects.ObjectFinder;
import precon.segment.objects.Pieces;
import precon.work.BadInputException;
import precon.work.Words;

/** Labels the points of a scan's file, and writes them to another. */
public final class SegmentScan {
    private SegmentScan() {}

    /** How many points went where; the objects are in the order of their labels, from 2. */
    public record Counts(int points, int nothing, int table, List<Integer> objects) {}

    public static Counts run(Path scan, Path output) {
        PointCloud cloud = CloudFiles.read(scan).points();
        int[] labels = ObjectFinder.labels(cloud);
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
