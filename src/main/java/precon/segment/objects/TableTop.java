package precon.segment.objects;

import java.util.List;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.geometry.Vec3;

/** A table as a depth camera sees it: bent by some millimetres, and noisier far away. Points are in the table's frame. */
final class TableTop {
    private static final int SAMPLES = 3000;
    private static final int LEAST_SAMPLES = 120;
    private static final double HIGHEST = 0.7;
    private static final double OVERHANG = 0.3;
    private static final double EDGE = 0.08;
    private static final double DEVIATIONS_PER_MEAN_GAP = Math.sqrt(Math.PI / 2);

    private final Table table;
    private Quadric bend = Quadric.constant(0);
    private Quadric noise;

    TableTop(Columns points, Table table) {
        this.table = table;
        noise = Quadric.constant(table.noise());
        Columns sample = TableSearch.sampleOf(points, SAMPLES);
        List<Vec3> over = IntStream.range(0, sample.size())
                .mapToObj(sample::get)
                .filter(at -> table.isUnder(at, 0))
                .toList();
        for (int round = 0; round < 4; round++) {
            List<Vec3> near = over.stream()
                    .filter(at -> Math.abs(heightOf(at)) <= 3 * noiseAt(at))
                    .toList();
            if (near.size() >= LEAST_SAMPLES) {
                bend = Quadric.fitting(near, Vec3::z);
                noise = Quadric.fitting(near, at -> DEVIATIONS_PER_MEAN_GAP * Math.abs(heightOf(at)));
            }
        }
    }

    double heightOf(Vec3 point) {
        return point.z() - bend.at(point);
    }

    double noiseAt(Vec3 point) {
        return Math.max(0.5 * table.noise(), Math.min(5 * table.noise(), noise.at(point)));
    }

    /** The height above which a point here is surely not the table's. */
    double clearanceAt(Vec3 point) {
        return 0.001 + 3 * noiseAt(point);
    }

    boolean isTable(Vec3 point) {
        return Math.abs(heightOf(point) + 0.003) < 0.007 + 2 * clearanceAt(point)
                && table.isUnder(point, EDGE)
                && !table.isWall(point);
    }

    boolean mayBeObject(Vec3 point) {
        double height = heightOf(point);
        return height > clearanceAt(point)
                && height < HIGHEST
                && table.isUnder(point, OVERHANG)
                && !table.isWall(point);
    }
}
