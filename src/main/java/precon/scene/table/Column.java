package precon.scene.table;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The columns that Precon understands. Those after the label appear only where a skill needs them. */
enum Column {
    SCENE,
    OBJECT,
    ROLE,
    CLOUD,
    SIZE_X,
    SIZE_Y,
    SIZE_Z,
    X,
    Y,
    Z,
    QX,
    QY,
    QZ,
    QW,
    LABEL,
    LABEL_SETS,
    SOLID_KIND,
    SOLID_WALLS,
    CLOUD_POINTS,
    SCAN_CLOUD,
    SCAN_POSE;

    /** The solid_kind of the one row of a scene that has no objects. */
    static final String NO_OBJECT = "none";

    static final List<Column> SIZE = List.of(SIZE_X, SIZE_Y, SIZE_Z);
    static final List<Column> POSITION = List.of(X, Y, Z);
    static final List<Column> QUATERNION = List.of(QX, QY, QZ, QW);

    /** "Size X" and "size-x" are size_x. */
    static Optional<Column> named(String heading) {
        String plain = Cells.trimmed(heading).replaceAll("[\\h_-]", "");
        return Stream.of(values())
                .filter(column -> column.name().replace("_", "").equalsIgnoreCase(plain))
                .findFirst();
    }

    String heading() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isAlwaysWritten() {
        return compareTo(LABEL) <= 0;
    }
}
