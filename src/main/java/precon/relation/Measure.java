package precon.relation;

import java.util.Locale;
import java.util.Objects;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.scene.SceneObject;

/** A number that a condition may bound. Lengths are between boxes, in metres; angles are in degrees. */
public enum Measure {
    TILT(Kind.ANGLE, "the angle between the subject's up and the destination's"),
    LEAN_X(Kind.ANGLE, "how far the subject's up leans towards the destination's +x"),
    LEAN_Y(Kind.ANGLE, "how far the subject's up leans towards the destination's +y"),
    GAP_Z(Kind.BETWEEN, "the space between the boxes along z; negative where they overlap"),
    GAP_X(Kind.BETWEEN, "the space between the boxes along x; negative where they overlap"),
    GAP_Y(Kind.BETWEEN, "the space between the boxes along y; negative where they overlap"),
    HEIGHT(Kind.BETWEEN, "how far the subject's bottom is above the other's bottom"),
    OFFSET_X(Kind.BETWEEN, "the subject's centre less the other's, along x"),
    OFFSET_Y(Kind.BETWEEN, "the subject's centre less the other's, along y"),
    OFFSET_Z(Kind.BETWEEN, "the subject's centre less the other's, along z"),
    OFFSET_XY(Kind.BETWEEN, "the distance between the centres, seen from above"),
    FOOT_X(Kind.BETWEEN, "the middle of the subject's own bottom less the other's centre, along x"),
    FOOT_Y(Kind.BETWEEN, "the middle of the subject's own bottom less the other's centre, along y"),
    FOOT_XY(
            Kind.BETWEEN,
            "the distance from the middle of the subject's own bottom to the other's centre, seen from above"),
    MARGIN_X(Kind.BETWEEN, "how far the subject stays inside the other's ends along x; negative where it sticks out"),
    MARGIN_Y(Kind.BETWEEN, "how far the subject stays inside the other's ends along y; negative where it sticks out"),
    DISTANCE(Kind.BETWEEN, "the shortest distance between the boxes"),
    MOVED(Kind.SINCE_RELEASE, "how far an object is from where it was at the release"),
    TURNED(Kind.SINCE_RELEASE, "how far an object has turned since the release");

    /** What a measure is taken of: the subject, the subject and another object, or any one object in a drop. */
    public enum Kind {
        ANGLE,
        BETWEEN,
        SINCE_RELEASE
    }

    private final Kind kind;
    private final String meaning;

    Measure(Kind kind, String meaning) {
        this.kind = kind;
        this.meaning = meaning;
    }

    public Kind kind() {
        return kind;
    }

    public String meaning() {
        return meaning;
    }

    public String symbol() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isAngle() {
        return kind == Kind.ANGLE || this == TURNED;
    }

    public boolean isSigned() {
        return this != TILT && this != OFFSET_XY && this != FOOT_XY && this != DISTANCE && kind != Kind.SINCE_RELEASE;
    }

    /** For an angle of the subject, the party is the subject itself. */
    public double of(Situation situation, Party party) {
        Box a = situation.subject().box();
        Box b = party.box();
        Vec3 up = situation.up();
        return switch (this) {
            case TILT -> Math.toDegrees(Math.atan2(Math.sqrt(up.x() * up.x() + up.y() * up.y()), up.z()));
            case LEAN_X -> lean(up.x());
            case LEAN_Y -> lean(up.y());
            case GAP_X -> gap(a, b, Axis.X);
            case GAP_Y -> gap(a, b, Axis.Y);
            case GAP_Z -> gap(a, b, Axis.Z);
            case HEIGHT -> a.min().z() - b.min().z();
            case OFFSET_X -> a.centre().x() - b.centre().x();
            case OFFSET_Y -> a.centre().y() - b.centre().y();
            case OFFSET_Z -> a.centre().z() - b.centre().z();
            case OFFSET_XY -> a.centre().minus(b.centre()).with(Axis.Z, 0).length();
            case FOOT_X -> foot(situation, b).x();
            case FOOT_Y -> foot(situation, b).y();
            case FOOT_XY -> foot(situation, b).with(Axis.Z, 0).length();
            case MARGIN_X -> margin(a, b, Axis.X);
            case MARGIN_Y -> margin(a, b, Axis.Y);
            case DISTANCE -> a.gapTo(b);
            case MOVED ->
                party.object().centre().distanceTo(atRelease(situation, party).centre());
            case TURNED ->
                Math.toDegrees(party.object()
                        .pose()
                        .rotation()
                        .after(atRelease(situation, party).pose().rotation().inverse())
                        .radians());
        };
    }

    private static double lean(double sine) {
        return Math.toDegrees(Math.asin(Math.max(-1, Math.min(1, sine))));
    }

    private static Vec3 foot(Situation situation, Box other) {
        return situation.subject().box().centre().plus(situation.toFoot()).minus(other.centre());
    }

    private static double margin(Box a, Box b, Axis axis) {
        return Math.min(
                a.min().along(axis) - b.min().along(axis),
                b.max().along(axis) - a.max().along(axis));
    }

    private static double gap(Box a, Box b, Axis axis) {
        return Math.max(
                a.min().along(axis) - b.max().along(axis),
                b.min().along(axis) - a.max().along(axis));
    }

    private static SceneObject atRelease(Situation situation, Party party) {
        Situation start = Objects.requireNonNullElse(situation.start(), situation);
        for (Party earlier : start.others()) {
            if (earlier.object().name().equals(party.object().name())) {
                return earlier.object();
            }
        }
        return start.subject().object();
    }
}
