package precon.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.explain.VoteGrid;
import precon.forest.measure.Region;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;

/** Values over space, as clouds of soft dots from violet (low) to yellow (high). */
public final class HeatFigures {
    private static final int DENSITY_CELLS = 9000;
    private static final int MOST_VOLUMES = 400;
    private static final double FAINTEST = 0.06;

    private HeatFigures() {}

    /** The vote at each place that a point would be shifted to. With a slice, just that layer of the grid, in full. */
    public static List<Item> votes(VoteGrid grid, Vec3 point, OptionalInt slice) {
        int perLayer = grid.count(Axis.X) * grid.count(Axis.Y);
        var items = new ArrayList<Item>();
        for (int place = 0; place < grid.size(); place++) {
            double score = grid.score(place);
            Vec3 position = point.plus(grid.shift(place));
            if (slice.isEmpty() && score >= FAINTEST) {
                items.add(new Item.Puff(position, 0.9 * grid.step(), Rgb.scale(score), 0.1 + 0.55 * score));
            } else if (slice.isPresent() && place / perLayer == slice.getAsInt()) {
                items.add(new Item.Puff(position, 0.95 * grid.step(), Rgb.scale(score), score > 0 ? 1 : 0.55));
            }
        }
        return items;
    }

    /** Where most of the regions overlap. */
    public static List<Item> density(List<Region> regions) {
        List<Region.Volume> all = regions.stream()
                .flatMap(region -> Stream.ofNullable(region.volume()))
                .toList();
        if (all.isEmpty()) {
            return List.of();
        }
        int stride = 1 + all.size() / MOST_VOLUMES;
        List<Region.Volume> volumes = IntStream.iterate(0, index -> index < all.size(), index -> index + stride)
                .mapToObj(all::get)
                .toList();
        Box bounds = usualBounds(volumes);
        Vec3 size = bounds.size().max(Vec3.all(Math.max(1e-6, bounds.size().length() / 30)));
        double step = Math.cbrt(size.x() * size.y() * size.z() / DENSITY_CELLS);
        var cells = new ArrayList<Vec3>();
        for (double x = step / 2; x < size.x(); x += step) {
            for (double y = step / 2; y < size.y(); y += step) {
                for (double z = step / 2; z < size.z(); z += step) {
                    cells.add(bounds.min().plus(new Vec3(x, y, z)));
                }
            }
        }
        var counts = new int[cells.size()];
        for (Region.Volume volume : volumes) {
            Pose back = volume.pose().inverse();
            for (int cell = 0; cell < counts.length; cell++) {
                counts[cell] += holds(volume, back.apply(cells.get(cell)), step / 2) ? 1 : 0;
            }
        }
        double most = Math.max(1, Arrays.stream(counts).max().orElse(1));
        return IntStream.range(0, counts.length)
                .filter(cell -> counts[cell] / most >= 2 * FAINTEST)
                .<Item>mapToObj(cell -> new Item.Puff(
                        cells.get(cell),
                        0.95 * step,
                        Rgb.scale(counts[cell] / most),
                        0.02 + 0.3 * Math.pow(counts[cell] / most, 2)))
                .toList();
    }

    /** Leaves out the farthest fifth of each side, so that a few wide regions do not make the grid coarse. */
    private static Box usualBounds(List<Region.Volume> volumes) {
        List<Box> boxes = volumes.stream()
                .map(volume -> volume.pose().apply(Box.around(Vec3.ZERO, volume.size())))
                .toList();
        Vec3 min = Vec3.ZERO;
        Vec3 max = Vec3.ZERO;
        for (Axis axis : Axis.values()) {
            min = min.with(
                    axis,
                    boxes.stream()
                            .mapToDouble(box -> box.min().along(axis))
                            .sorted()
                            .toArray()[boxes.size() / 5]);
            max = max.with(
                    axis,
                    boxes.stream()
                            .mapToDouble(box -> box.max().along(axis))
                            .sorted()
                            .toArray()[boxes.size() - 1 - boxes.size() / 5]);
        }
        return Box.spanning(min, max);
    }

    /** The slack keeps a region thinner than a cell from falling between the cells. */
    private static boolean holds(Region.Volume volume, Vec3 inItsFrame, double slack) {
        Vec3 half = volume.size().times(0.5).max(Vec3.all(slack));
        Vec3 share = new Vec3(inItsFrame.x() / half.x(), inItsFrame.y() / half.y(), inItsFrame.z() / half.z()).abs();
        return switch (volume.kind()) {
            case BOX -> share.x() <= 1 && share.y() <= 1 && share.z() <= 1;
            case CYLINDER -> share.with(Axis.Z, 0).length() <= 1 && share.z() <= 1;
            case SPHERE -> share.length() <= 1;
        };
    }
}
