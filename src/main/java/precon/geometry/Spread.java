package precon.geometry;

/** Sums points to find their mean and principal axes. Reusable, so that a hot loop needs only one. */
public final class Spread {
    private int count;
    private double x, y, z, xx, xy, xz, yy, yz, zz;

    /** Variances from the largest to the smallest, with their directions; {@code normal} is that of the smallest. */
    public record Axes(double largest, double middle, double smallest, Vec3 major, Vec3 normal) {
        public Vec3 minor() {
            return normal.cross(major);
        }

        /** The share of the variance that lies off the plane: 0 if flat, at most a third. */
        public double curvature() {
            return largest == 0 ? 0 : smallest / (largest + middle + smallest);
        }
    }

    public void clear() {
        count = 0;
        x = y = z = xx = xy = xz = yy = yz = zz = 0;
    }

    public void add(double px, double py, double pz) {
        count++;
        x += px;
        y += py;
        z += pz;
        xx += px * px;
        xy += px * py;
        xz += px * pz;
        yy += py * py;
        yz += py * pz;
        zz += pz * pz;
    }

    public void add(Vec3 point) {
        add(point.x(), point.y(), point.z());
    }

    public int count() {
        return count;
    }

    public Vec3 mean() {
        return new Vec3(x, y, z).times(1.0 / Math.max(count, 1));
    }

    /** Solves the covariance's cubic in closed form, which is several times faster than iterating. */
    public Axes axes() {
        Vec3 mean = mean();
        double share = 1.0 / Math.max(count, 1);
        Vec3 a = new Vec3(xx, xy, xz).times(share).minus(mean.times(mean.x()));
        Vec3 b = new Vec3(xy, yy, yz).times(share).minus(mean.times(mean.y()));
        Vec3 c = new Vec3(xz, yz, zz).times(share).minus(mean.times(mean.z()));
        double third = (a.x() + b.y() + c.z()) / 3;
        Vec3 da = a.with(Axis.X, a.x() - third);
        Vec3 db = b.with(Axis.Y, b.y() - third);
        Vec3 dc = c.with(Axis.Z, c.z() - third);
        double radius = Math.sqrt((da.dot(da) + db.dot(db) + dc.dot(dc)) / 6);
        if (radius < 1e-30) {
            double all = Math.max(third, 0);
            return new Axes(all, all, all, Axis.X.direction(), Vec3.UP);
        }
        double cosine = da.dot(db.cross(dc)) / (2 * radius * radius * radius);
        double angle = Math.acos(Math.max(-1, Math.min(1, cosine))) / 3;
        double largest = third + 2 * radius * Math.cos(angle);
        double smallest = third + 2 * radius * Math.cos(angle + 2 * Math.PI / 3);
        double middle = 3 * third - largest - smallest;
        Vec3 major = direction(a, b, c, largest);
        Vec3 normal = direction(a, b, c, smallest);
        // Of two nearly equal variances the directions are arbitrary, so the distinct one leads.
        if (largest - middle > middle - smallest) {
            normal = across(major, normal);
        } else {
            major = across(normal, major);
        }
        return new Axes(Math.max(largest, 0), Math.max(middle, 0), Math.max(smallest, 0), major, normal);
    }

    private static Vec3 across(Vec3 fixed, Vec3 wanted) {
        Vec3 rest = wanted.minus(fixed.times(wanted.dot(fixed)));
        return rest.dot(rest) < 1e-6 ? fixed.perpendicular() : rest.unit();
    }

    private static Vec3 direction(Vec3 rowA, Vec3 rowB, Vec3 rowC, double variance) {
        Vec3 a = rowA.with(Axis.X, rowA.x() - variance);
        Vec3 b = rowB.with(Axis.Y, rowB.y() - variance);
        Vec3 c = rowC.with(Axis.Z, rowC.z() - variance);
        return longer(longer(a.cross(b), a.cross(c)), b.cross(c)).unit();
    }

    private static Vec3 longer(Vec3 a, Vec3 b) {
        return a.dot(a) >= b.dot(b) ? a : b;
    }
}
