package precon.workbench;

import java.nio.file.Path;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.cloud.format.CloudFiles;
import precon.segment.parts.PartFinder;
import precon.work.BadInputException;
import precon.work.Settings;
import precon.work.Words;

/** Finds one part of a cloud file from points marked inside and outside it. */
public final class DabPart {
    private DabPart() {}

    /** The indices count the file's finite points. */
    public static PointSet in(Path file, PointSet inside, PointSet outside, Settings settings) {
        PointSet both = inside.intersection(outside);
        if (inside.isEmpty()) {
            throw new BadInputException("Mark at least one point inside the part.");
        }
        if (!both.isEmpty()) {
            throw new BadInputException("Point " + both.get(0) + " is marked both inside and outside.");
        }
        PointCloud cloud = CloudFiles.read(file).points();
        int end = Math.max(inside.end(), outside.end());
        if (end > cloud.size()) {
            throw new BadInputException(file + ": there is no point " + (end - 1) + "; it has "
                    + Words.count(cloud.size(), "point") + ", counted from 0.");
        }
        return PartFinder.of(settings).fromDabs(new Surface(cloud), PointSet.EMPTY, inside, outside);
    }
}
