package precon.geometry;

/** Sums points to find their mean and principal axes. */
public final class Spread {
    private int count;
    private double x, y, z, xx, xy, xz, yy, yz, zz;

    /** Variances from the largest to the smallest, with their directions; {@code normal} is that of the smallest. */
    public record Axes(double largest, double middle, double smallest, Vec3 major, Vec3 normal) {
        public Vec3 minor() {
            return normal.cross(major);
        }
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

    /** Solves the covariance's cubic directly, which is several times faster than rotating it to a diagonal. */
    public Axes axes() {
        double share = 1.0 / Math.max(count, 1);
        double a = (xx - x * x * share) * share;
        double b = (yy - y * y * share) * share;
        double c = (zz - z * z * share) * share;
        double third = (a + b + c) / 3;
        var rest = new Symmetric(
                a - third,
                b - third,
                c - third,
                (xy - x * y * share) * share,
                (xz - x * z * share) * share,
                (yz - y * z * share) * share);
        double radius = Math.sqrt(rest.squaredNorm() / 6);
        if (radius < 1e-30) {
            double all = Math.max(third, 0);
            return new Axes(all, all, all, Axis.X.direction(), Vec3.UP);
        }
        double cosine = cosineOfThird(rest.determinant() / (2 * radius * radius * radius));
        double highest = 2 * radius * cosine;
        double lowest = -radius * (cosine + Math.sqrt(Math.max(0, 3 - 3 * cosine * cosine)));
        // Of two nearly equal variances the directions are arbitrary, so the distinct one leads.
        boolean majorLeads = highest > -lowest;
        Vec3 lead = rest.direction(majorLeads ? highest : lowest);
        Vec3 other = across(lead, rest.direction(majorLeads ? lowest : highest));
        return new Axes(
                Math.max(third + highest, 0),
                Math.max(third - highest - lowest, 0),
                Math.max(third + lowest, 0),
                majorLeads ? lead : other,
                majorLeads ? other : lead);
    }

    /** cos(acos(cosine) / 3), by Newton's method on (2c - 1) sqrt(c + 1) = sqrt(1 + cosine): acos is slow. */
    private static double cosineOfThird(double cosine) {
        double target = Math.sqrt(1 + (cosine < -1 ? -1 : cosine > 1 ? 1 : cosine));
        double c = 0.5 + target * (0.40730 + target * (-0.04973 + target * 0.00829));
        for (int step = 0; step < 2; step++) {
            c -= ((2 * c - 1) * (c + 1) - target * Math.sqrt(c + 1)) / (3 * c + 1.5);
        }
        return c;
    }

    private static Vec3 across(Vec3 fixed, Vec3 wanted) {
        Vec3 rest = wanted.minus(fixed.times(wanted.dot(fixed)));
        return rest.dot(rest) < 1e-6 ? fixed.perpendicular() : rest.unit();
    }

    private record Symmetric(double xx, double yy, double zz, double xy, double xz, double yz) {
        double squaredNorm() {
            return xx * xx + yy * yy + zz * zz + 2 * (xy * xy + xz * xz + yz * yz);
        }

        double determinant() {
            return xx * (yy * zz - yz * yz) + xy * (yz * xz - xy * zz) + xz * (xy * yz - yy * xz);
        }

        /** An eigenvalue's direction: the longest column of the adjugate of this less that value. */
        Vec3 direction(double value) {
            double a = xx - value;
            double b = yy - value;
            double c = zz - value;
            double aa = b * c - yz * yz;
            double bb = a * c - xz * xz;
            double cc = a * b - xy * xy;
            double ab = xz * yz - xy * c;
            double ac = xy * yz - xz * b;
            double bc = xy * xz - yz * a;
            boolean first = Math.abs(aa) > Math.abs(bb) && Math.abs(aa) > Math.abs(cc);
            boolean second = !first && Math.abs(bb) > Math.abs(cc);
            return new Vec3(first ? aa : second ? ab : ac, first ? ab : second ? bb : bc, first ? ac : second ? bc : cc)
                    .unit();
        }
    }
}
