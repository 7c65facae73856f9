package precon.segment.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.Graph;
import precon.cloud.Neighbours;
import precon.cloud.NodeHeap;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/**
 * An object's surface as a graph of at most some thousand nodes. In a dense cloud a node is the mean of a patch of
 * points, which calms a sensor's noise and bounds the work of finding a part.
 */
final class Skin {
    private static final int ROUGH_MOST_NODES = 3000;

    /** A sensor's points are noisy, so in a single view a node is some of them, if that leaves enough nodes. */
    private static final int SENSED_POINTS_A_NODE = 8;

    private static final int ENOUGH_NODES = 800;
    private static final int NEIGHBOURS = 10;

    /** Patches of radius r cover a surface about once for each 1.5 r squared. */
    private static final double PATCH_AREA = 1.5;

    private final Surface nodes;
    private final Columns positions;
    private final Columns normals;
    private final double spacing;
    private final int[] nodeOfPoint;
    private final Graph graph;
    private final double[] lengths;

    private Skin(Surface surface) {
        int wanted = surface.isOneSided()
                ? Math.max(ENOUGH_NODES, Math.min(ROUGH_MOST_NODES, surface.size() / SENSED_POINTS_A_NODE))
                : ROUGH_MOST_NODES;
        boolean dense = surface.size() > 2 * wanted;
        nodeOfPoint = dense
                ? patches(surface, wanted)
                : IntStream.range(0, surface.size()).toArray();
        nodes = dense ? new Surface(means(surface, nodeOfPoint)) : surface;
        positions = nodes.cloud().offsets();
        normals = nodes.normals();
        spacing = Math.max(nodes.spacing(), 1e-9);
        graph = Graph.joining(Neighbours.of(nodes, NEIGHBOURS), NEIGHBOURS);
        lengths = new double[graph.edges()];
        Arrays.setAll(lengths, edge -> position(graph.from(edge)).distanceTo(position(graph.to(edge))));
    }

    static Skin of(Surface surface) {
        return surface.derived(Skin.class, Skin::new);
    }

    /** Each point joins the nearest patch that faces its way, so the two sides of a thin wall stay apart. */
    private static int[] patches(Surface surface, int wanted) {
        double least = surface.bounds().size().length() / wanted + 1e-9;
        float radius = (float) Math.max(least, surface.spacing() * Math.sqrt(surface.size() / (PATCH_AREA * wanted)));
        Columns points = surface.cloud().offsets();
        Columns normals = surface.normals();
        var patchOf = new int[points.size()];
        var distances = new float[points.size()];
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
        int patches = 0;
        for (int centre = 0; centre < patchOf.length; centre++) {
            if (distances[centre] == Float.POSITIVE_INFINITY) {
                int patch = patches++;
                Vec3 at = points.get(centre);
                Vec3 normal = normals.get(centre);
                surface.tree().eachWithin(points.x(centre), points.y(centre), points.z(centre), radius, point -> {
                    float distance = (float) points.get(point).distanceTo(at);
                    if (distance < distances[point] && normals.get(point).dot(normal) > 0) {
                        distances[point] = distance;
                        patchOf[point] = patch;
                    }
                });
            }
        }
        return patchOf;
    }

    private static PointCloud means(Surface surface, int[] patchOf) {
        PointCloud cloud = surface.cloud();
        Columns colours = means(patchOf, point -> channels(cloud.colour(point)));
        return new PointCloud(cloud.origin(), means(patchOf, cloud.offsets()::get))
                .withNormals(means(patchOf, surface.normals()::get))
                .withColours(IntStream.range(0, colours.size())
                        .map(patch ->
                                (int) colours.x(patch) << 16 | (int) colours.y(patch) << 8 | (int) colours.z(patch))
                        .toArray());
    }

    private static Columns means(int[] patchOf, IntFunction<Vec3> values) {
        var counts = new int[Arrays.stream(patchOf).max().orElse(-1) + 1];
        var sums = new Vec3[counts.length];
        Arrays.fill(sums, Vec3.ZERO);
        for (int point = 0; point < patchOf.length; point++) {
            counts[patchOf[point]]++;
            sums[patchOf[point]] = sums[patchOf[point]].plus(values.apply(point));
        }
        return Columns.of(counts.length, patch -> sums[patch].times(1.0 / counts[patch]));
    }

    private static Vec3 channels(int colour) {
        return new Vec3(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
    }

    int size() {
        return positions.size();
    }

    Graph graph() {
        return graph;
    }

    double spacing() {
        return spacing;
    }

    /** Less the cloud's origin. */
    Vec3 position(int node) {
        return positions.get(node);
    }

    Vec3 normal(int node) {
        return normals.get(node);
    }

    /** Red, green and blue, from 0 to 255. */
    Vec3 colour(int node) {
        return channels(nodes.cloud().colour(node));
    }

    Borders borders() {
        return nodes.derived(Borders.class, unused -> new Borders(this));
    }

    double length(int edge) {
        return lengths[edge];
    }

    PointSet where(IntPredicate test) {
        return PointSet.where(size(), test);
    }

    PointSet nodesOf(PointSet points) {
        return PointSet.of(points.stream().map(point -> nodeOfPoint[point]).toArray());
    }

    PointSet nodesMostlyIn(PointSet points) {
        var lead = new int[size()];
        BitSet chosen = points.toBits();
        for (int point = 0; point < nodeOfPoint.length; point++) {
            lead[nodeOfPoint[point]] += chosen.get(point) ? 1 : -1;
        }
        return where(node -> lead[node] > 0);
    }

    PointSet pointsOf(PointSet someNodes) {
        BitSet chosen = someNodes.toBits();
        return PointSet.where(nodeOfPoint.length, point -> chosen.get(nodeOfPoint[point]));
    }

    Vec3 meanPosition(PointSet someNodes) {
        return positions.subset(someNodes).mean();
    }

    Vec3 meanNormal(PointSet someNodes) {
        return normals.subset(someNodes).mean().unit();
    }

    /** The principal axes of the normals, each taken both ways. */
    Spread.Axes normalAxes(PointSet someNodes) {
        var spread = new Spread();
        for (int node : someNodes.toArray()) {
            spread.add(normal(node));
            spread.add(normal(node).times(-1));
        }
        return spread.axes();
    }

    /** The middle of each connected patch of these nodes. */
    PointSet middlesOf(PointSet someNodes) {
        return PointSet.of(
                patchesOf(someNodes).stream().mapToInt(this::middleOf).toArray());
    }

    List<PointSet> patchesOf(PointSet someNodes) {
        var patches = new ArrayList<PointSet>();
        for (PointSet left = someNodes; !left.isEmpty(); left = left.without(patches.get(patches.size() - 1))) {
            patches.add(flood(PointSet.of(left.get(0)), left::contains));
        }
        return patches;
    }

    /** The one of these nodes that is nearest to their mean. */
    int middleOf(PointSet someNodes) {
        Vec3 mean = meanPosition(someNodes);
        return someNodes.stream()
                .boxed()
                .min(Comparator.comparingDouble(node -> position(node).distanceTo(mean)))
                .orElseThrow();
    }

    /** The admitted nodes that can be reached from the starts over admitted nodes. */
    PointSet flood(PointSet starts, IntPredicate admits) {
        var reached = new BitSet(size());
        var tried = starts.toBits();
        int[] queue = Arrays.copyOf(starts.toArray(), size());
        for (int next = 0, end = starts.size(); next < end; next++) {
            int node = queue[next];
            if (admits.test(node)) {
                reached.set(node);
                for (int slot = graph.firstSlot(node); slot < graph.firstSlot(node + 1); slot++) {
                    if (!tried.get(graph.headAt(slot))) {
                        tried.set(graph.headAt(slot));
                        queue[end++] = graph.headAt(slot);
                    }
                }
            }
        }
        return PointSet.of(reached);
    }

    /** The edges that leave these nodes. */
    IntStream outline(PointSet someNodes) {
        BitSet chosen = someNodes.toBits();
        return IntStream.range(0, graph.edges())
                .filter(edge -> chosen.get(graph.from(edge)) != chosen.get(graph.to(edge)));
    }

    /** These nodes, and those within a distance of them along the surface. */
    PointSet near(PointSet someNodes, double distance) {
        float[] distances = distances(someNodes);
        return where(node -> distances[node] <= distance);
    }

    /** The shortest way along the surface from any start to each node; infinite where there is none. */
    float[] distances(PointSet starts) {
        return distances(starts, this::length);
    }

    float[] distances(PointSet starts, IntToDoubleFunction edgeCosts) {
        var distances = new float[size()];
        var done = new boolean[size()];
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
        var waiting = new NodeHeap();
        for (int start : starts.toArray()) {
            distances[start] = 0;
            waiting.add(start, 0);
        }
        while (!waiting.isEmpty()) {
            int node = waiting.remove();
            for (int slot = graph.firstSlot(node); !done[node] && slot < graph.firstSlot(node + 1); slot++) {
                int other = graph.headAt(slot);
                if (!done[other]) {
                    float further = distances[node] + (float) edgeCosts.applyAsDouble(graph.edgeAt(slot));
                    if (further < distances[other]) {
                        distances[other] = further;
                        waiting.add(other, further);
                    }
                }
            }
            done[node] = true;
        }
        return distances;
    }
}
