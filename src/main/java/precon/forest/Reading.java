package precon.forest;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Vec3;

/** One scene as a forest's tests see it. Each value is worked out once, when a test first needs it. */
public final class Reading {
    /** Marks a slot that is not filled yet. A true value that equals it is merely worked out again. */
    private static final double UNKNOWN = -Double.MAX_VALUE;

    private final Vocabulary vocabulary;
    private final SceneElements elements;

    // Threads may race to fill a slot; they write equal immutable values.
    private final double[] values;
    private final @Nullable Members[] members;

    private record Members(List<Vec3> positions) {}

    Reading(Vocabulary vocabulary, SceneElements elements) {
        this.vocabulary = vocabulary;
        this.elements = elements;
        values = new double[3 * vocabulary.measures().size()];
        Arrays.fill(values, UNKNOWN);
        members = new Members[vocabulary.sets().size()];
    }

    public SceneElements elements() {
        return elements;
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /** NaN where the scene lacks an element, which no range contains. */
    public double value(int measure, Axis dimension) {
        double known = values[3 * measure + dimension.ordinal()];
        return known != UNKNOWN ? known : measure(measure).along(dimension);
    }

    boolean knows(int measure) {
        return values[3 * measure] != UNKNOWN;
    }

    private Vec3 measure(int measure) {
        Vec3 value = vocabulary.measures().get(measure).readOrNaN(elements);
        values[3 * measure] = value.x();
        values[3 * measure + 1] = value.y();
        values[3 * measure + 2] = value.z();
        return value;
    }

    public List<Vec3> positions(int set) {
        Members known = members[set];
        if (known == null) {
            known = new Members(elements.members(vocabulary.sets().get(set)).stream()
                    .map(Element::position)
                    .toList());
            members[set] = known;
        }
        return known.positions;
    }
}
