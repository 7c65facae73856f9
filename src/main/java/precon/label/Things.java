package precon.label;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import precon.cloud.PointSet;
import precon.scene.PieceShape;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.work.Memo;

/** A scene's objects other than the table, and the ways in which touching pieces of its scan could be one object. */
final class Things {
    private static final double TOUCHING = 0.015;
    private static final int MOST_PIECES = 5;
    private static final int MOST_JOINS = 200;
    private static final Memo<List<SceneObject>, Things> KNOWN = new Memo<>(2048);

    /** One object or several pieces. The bits are their indices; nothing changes them. */
    record Thing(BitSet members, Likeness likeness) {}

    private final List<Thing> singles;
    private final double[][] gaps;
    private final boolean[] joinable;
    private final List<Thing> all = new ArrayList<>();

    private Things(List<SceneObject> objects) {
        singles = IntStream.range(0, objects.size())
                .mapToObj(index -> new Thing(PointSet.of(index).toBits(), Likeness.of(objects.get(index))))
                .toList();
        gaps = new double[objects.size()][objects.size()];
        joinable = new boolean[objects.size()];
        for (int a = 0; a < gaps.length; a++) {
            joinable[a] = objects.get(a).shape() instanceof PieceShape;
            for (int b = 0; b < a; b++) {
                gaps[a][b] = singles.get(a).likeness.gapTo(singles.get(b).likeness);
                gaps[b][a] = gaps[a][b];
            }
        }
        all.addAll(singles);
        var seen = new HashSet<BitSet>();
        for (int next = 0; next < all.size(); next++) {
            BitSet members = all.get(next).members;
            for (int added = 0;
                    added < gaps.length && members.cardinality() < MOST_PIECES && seen.size() < MOST_JOINS;
                    added++) {
                var grown = (BitSet) members.clone();
                grown.set(added);
                if (!members.get(added) && touches(members, added) && seen.add(grown)) {
                    all.add(thing(grown));
                }
            }
        }
    }

    static List<SceneObject> objectsOf(Scene scene) {
        return scene.objects().stream().filter(object -> !object.isTable()).toList();
    }

    /** Remembered by shapes and poses alone, so that naming an object costs nothing. */
    static Things of(Scene scene) {
        List<SceneObject> bare = objectsOf(scene).stream()
                .map(object -> SceneObject.of("", "", object.shape(), object.pose()))
                .toList();
        return KNOWN.get(bare, () -> new Things(bare));
    }

    List<Thing> all() {
        return all;
    }

    Thing single(int index) {
        return singles.get(index);
    }

    /** These objects, with touching pieces taken as one. */
    List<Thing> joined(BitSet members) {
        var things = new ArrayList<Thing>();
        var left = (BitSet) members.clone();
        while (!left.isEmpty()) {
            BitSet cluster = PointSet.of(left.nextSetBit(0)).toBits();
            for (int size = 0; size < cluster.cardinality(); ) {
                size = cluster.cardinality();
                left.stream().filter(other -> touches(cluster, other)).forEach(cluster::set);
            }
            left.andNot(cluster);
            things.add(thing(cluster));
        }
        return things;
    }

    double gap(BitSet some, BitSet others) {
        double least = Double.POSITIVE_INFINITY;
        for (int a = some.nextSetBit(0); a >= 0; a = some.nextSetBit(a + 1)) {
            for (int b = others.nextSetBit(0); b >= 0; b = others.nextSetBit(b + 1)) {
                least = Math.min(least, gaps[a][b]);
            }
        }
        return least;
    }

    private boolean touches(BitSet members, int other) {
        return joinable[other]
                && members.stream().anyMatch(member -> joinable[member] && gaps[member][other] < TOUCHING);
    }

    private Thing thing(BitSet members) {
        return new Thing(
                members,
                Likeness.joined(members.stream()
                        .mapToObj(index -> singles.get(index).likeness)
                        .toList()));
    }
}
