package precon.render;

import java.util.ArrayList;
import java.util.List;
import precon.geometry.Vec3;
import precon.picture.Item;
import precon.picture.Projection;
import precon.picture.Rgb;
import precon.solid.Triangles;

/** A solid's triangle in the view's frame, with its lit colour. */
record Facet(Vec3 a, Vec3 b, Vec3 c, int colour) {

    /** Takes the pixels of one row, with the reciprocal of the first one's depth and its step. */
    @FunctionalInterface
    interface Span {
        void fill(int fromPixel, int toPixel, float nearness, float step);
    }

    static List<Facet> of(Item.Solid solid, Projection view) {
        Triangles triangles = Triangles.of(solid.form());
        var facets = new ArrayList<Facet>(triangles.count());
        var corners = new Vec3[3];
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                corners[corner] = view.inView(
                        solid.pose().apply(triangles.corner(triangle, corner).scaledBy(solid.size())));
            }
            Vec3 normal = corners[1]
                    .minus(corners[0])
                    .cross(corners[2].minus(corners[0]))
                    .unit();
            facets.add(new Facet(
                    corners[0],
                    corners[1],
                    corners[2],
                    Rgb.blend(0, solid.colour(), Layer.light(normal.x(), normal.y(), normal.z()))));
        }
        return facets;
    }

    double meanDepth() {
        return (a.z() + b.z() + c.z()) / 3;
    }

    /** Visits the pixels whose centres it covers, between two rows. Facets that share an edge share no pixel. */
    void scan(Projection view, int fromRow, int toRow, Span span) {
        List<Vec3> outline = outline(view);
        Vec3 normal = b.minus(a).cross(c.minus(a));
        double offset = normal.dot(a);
        if (outline.size() < 3 || offset == 0) {
            return;
        }
        double top = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Vec3 corner : outline) {
            top = Math.min(top, corner.y());
            bottom = Math.max(bottom, corner.y());
        }
        int width = (int) view.width();
        double step = normal.x() / (offset * view.focal());
        for (int row = (int) Math.max(fromRow, Math.ceil(top - 0.5)); row < toRow && row + 0.5 < bottom; row++) {
            double y = row + 0.5;
            double left = Double.POSITIVE_INFINITY;
            double right = Double.NEGATIVE_INFINITY;
            for (int edge = 0; edge < outline.size(); edge++) {
                Vec3 p = outline.get(edge);
                Vec3 q = outline.get(edge + 1 == outline.size() ? 0 : edge + 1);
                Vec3 upper = p.y() < q.y() ? p : q;
                Vec3 lower = p.y() < q.y() ? q : p;
                if (upper.y() <= y && y < lower.y()) {
                    double x = upper.x() + (y - upper.y()) / (lower.y() - upper.y()) * (lower.x() - upper.x());
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
            int from = (int) Math.max(0, Math.ceil(left - 0.5));
            int to = (int) Math.min(width, Math.ceil(right - 0.5));
            if (from < to) {
                double nearness = step * (from + 0.5 - view.width() / 2)
                        + (normal.y() * (y - view.height() / 2) / view.focal() + normal.z()) / offset;
                span.fill(row * width + from, row * width + to, (float) nearness, (float) step);
            }
        }
    }

    /** Its corners on screen, cut off where it passes the eye. */
    private List<Vec3> outline(Projection view) {
        var outline = new ArrayList<Vec3>(4);
        Vec3 previous = c;
        for (Vec3 corner : List.of(a, b, c)) {
            if ((previous.z() < view.near()) != (corner.z() < view.near())) {
                outline.add(view.onScreen(atDepth(previous, corner, view.near())));
            }
            if (corner.z() >= view.near()) {
                outline.add(view.onScreen(corner));
            }
            previous = corner;
        }
        return outline;
    }

    static Vec3 atDepth(Vec3 from, Vec3 to, double depth) {
        return from.plus(to.minus(from).times((depth - from.z()) / (to.z() - from.z())));
    }
}
