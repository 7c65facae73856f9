package precon.label;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.segment.objects.Table;
import precon.work.BadInputException;

/**
 * Where a batch of scans goes in the world.
 *
 * @param camera takes the scans' frame to the world, for {@link Up#CAMERA}
 * @param origin the point of the upright scan that becomes the origin
 * @param forwardDegrees the direction in the upright scan that becomes +x, anticlockwise from its own +x
 */
public record Placement(Up up, Pose camera, Vec3 origin, double forwardDegrees) {
    private static final double SAME_TILT = Math.toRadians(3);
    private static final double SAME_HEIGHT = 0.02;

    public static Placement of(Up up) {
        return new Placement(up, Pose.IDENTITY, Vec3.ZERO, 0);
    }

    /** Reads a position and a quaternion, "x y z qx qy qz qw", or the rows of a 3 x 4 or 4 x 4 matrix. */
    public static Pose parsePose(String text) {
        double[] v;
        try {
            v = Stream.of(text.split("[,;\\s\\[\\]()]+"))
                    .filter(word -> !word.isEmpty())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (NumberFormatException notNumbers) {
            v = new double[0];
        }
        boolean finite = Arrays.stream(v).allMatch(value -> Math.abs(value) < 1e9);
        if (finite && v.length == 7 && new Vec3(v[3], v[4], v[5]).length() + Math.abs(v[6]) > 1e-9) {
            return new Pose(new Vec3(v[0], v[1], v[2]), Rotation.normalised(v[3], v[4], v[5], v[6]));
        }
        if (finite && (v.length == 12 || (v.length == 16 && v[12] == 0 && v[13] == 0 && v[14] == 0 && v[15] == 1))) {
            var x = new Vec3(v[0], v[4], v[8]);
            var z = new Vec3(v[2], v[6], v[10]);
            Rotation turn = Rotation.ofAxes(x, z);
            if (turn.axis(Axis.X).distanceTo(x)
                            + turn.axis(Axis.Y).distanceTo(new Vec3(v[1], v[5], v[9]))
                            + turn.axis(Axis.Z).distanceTo(z)
                    < 0.03) {
                return new Pose(new Vec3(v[3], v[7], v[11]), turn);
            }
        }
        throw new BadInputException(
                "The camera's pose must be x y z qx qy qz qw, or the rows of a rigid 4 x 4 matrix, not \""
                        + text.strip() + "\".");
    }

    /** From a scan's frame to the world. The batch's table is that of its first scan. */
    public Pose poseOf(Optional<Table> own, Optional<Table> ofBatch) {
        Pose upright = switch (up) {
            case CAMERA -> camera;
            case TABLE ->
                own.or(() -> ofBatch)
                        .map(table -> levelled(table, ofBatch.orElse(table)))
                        .orElse(Pose.IDENTITY);
            default -> new Pose(Vec3.ZERO, up.turn());
        };
        return origin.equals(Vec3.ZERO) && forwardDegrees == 0
                ? upright
                : adjustment().after(upright);
    }

    /** With the origin at a point that is given in the present world. */
    public Placement withOriginAt(Vec3 point) {
        return new Placement(up, camera, adjustment().inverse().apply(point), forwardDegrees);
    }

    /** With +x towards a point that is given in the present world. */
    public Placement facing(Vec3 point) {
        return new Placement(
                up,
                camera,
                origin,
                Math.IEEEremainder(forwardDegrees + Math.toDegrees(Math.atan2(point.y(), point.x())), 360));
    }

    private Pose adjustment() {
        return new Pose(origin, Rotation.about(Vec3.UP, Math.toRadians(forwardDegrees))).inverse();
    }

    /** Scans from a camera that stood still share one origin, whatever hides the table in each. */
    private static Pose levelled(Table table, Table ofBatch) {
        Pose levelling = table.levelling();
        Vec3 sharedOrigin = levelling.apply(ofBatch.centre());
        boolean stoodStill =
                table.up().dot(ofBatch.up()) > Math.cos(SAME_TILT) && Math.abs(sharedOrigin.z()) < SAME_HEIGHT;
        return stoodStill ? levelling.shiftedBy(sharedOrigin.with(Axis.Z, 0).times(-1)) : levelling;
    }
}
