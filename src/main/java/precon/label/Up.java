package precon.label;

import java.util.Optional;
import java.util.stream.Stream;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.segment.objects.Table;

/** How a scan is stood upright. */
@SuppressWarnings("ImmutableEnumChecker") // Vec3 is a record of doubles.
public enum Up {
    TABLE("table", "Level on the table", Vec3.UP),
    Z("z", "z is up, as in the file", Vec3.UP),
    Y("y", "y is up", new Vec3(0, 1, 0)),
    X("x", "x is up", new Vec3(1, 0, 0)),
    MINUS_Z("-z", "z is down", new Vec3(0, 0, -1)),
    MINUS_Y("-y", "y is down", new Vec3(0, -1, 0)),
    MINUS_X("-x", "x is down", new Vec3(-1, 0, 0)),
    CAMERA("camera", "From the camera's pose", Vec3.UP);

    /** A table that is tilted by less than this was levelled by whoever made the file. */
    private static final double LEVEL_ENOUGH = Math.toRadians(2);

    private final String word;
    private final String title;
    private final Vec3 direction;

    Up(String word, String title, Vec3 direction) {
        this.word = word;
        this.title = title;
        this.direction = direction;
    }

    /** A frame that is already level means something, so it is kept. */
    public static Up suggested(Optional<Table> table) {
        return table.map(found -> Stream.of(Z, Y)
                        .filter(axis -> found.up().dot(axis.direction) > Math.cos(LEVEL_ENOUGH))
                        .findFirst()
                        .orElse(TABLE))
                .orElse(Z);
    }

    public String title() {
        return title;
    }

    Rotation turn() {
        return Rotation.between(direction, Vec3.UP);
    }

    @Override
    public String toString() {
        return word;
    }
}
