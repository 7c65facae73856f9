package precon.segment.objects;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import precon.geometry.Vec3;

/** A convex polygon in the xy plane. */
final class Outline {
    private final List<Plane> sides = new ArrayList<>();
    private final List<Vec3> corners;

    /** The convex hull, by Andrew's monotone chain. Heights are ignored. */
    Outline(List<Vec3> points) {
        var sorted = new ArrayList<>(points);
        sorted.sort(Comparator.comparingDouble(Vec3::x).thenComparingDouble(Vec3::y));
        corners = chain(sorted);
        Collections.reverse(sorted);
        corners.addAll(chain(sorted));
        for (int i = 0; i < corners.size(); i++) {
            Vec3 along = corners.get((i + 1) % corners.size()).minus(corners.get(i));
            sides.add(Plane.through(corners.get(i), along.cross(Vec3.UP).unit()));
        }
    }

    private static List<Vec3> chain(List<Vec3> sorted) {
        var chain = new ArrayList<Vec3>();
        for (Vec3 point : sorted) {
            for (int n = chain.size(); n >= 2 && !turnsLeft(chain.get(n - 2), chain.get(n - 1), point); n--) {
                chain.remove(n - 1);
            }
            chain.add(point);
        }
        chain.remove(chain.size() - 1);
        return chain;
    }

    private static boolean turnsLeft(Vec3 a, Vec3 b, Vec3 c) {
        return b.minus(a).cross(c.minus(a)).z() > 0;
    }

    /** Whether the point is inside, once every side has moved out by the margin. */
    boolean holds(double x, double y, double margin) {
        for (Plane side : sides) {
            if (side.normal().x() * x + side.normal().y() * y - side.offset() > margin) {
                return false;
            }
        }
        return true;
    }

    List<Vec3> corners() {
        return corners;
    }
}
