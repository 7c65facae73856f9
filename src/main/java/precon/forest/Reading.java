package precon.forest;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.SceneElements;
import precon.geometry.Vec3;

/** One scene as a forest's tests see it. Each value is worked out once, when a test first needs it. */
public final class Reading {
    private static final Vec3 MISSING = Vec3.all(Double.NaN);

    private final Vocabulary vocabulary;
    private final SceneElements elements;

    // Threads may race to fill a slot; they write equal immutable values.
    private final @Nullable Vec3[] values;
    private final @Nullable Members[] members;

    private record Members(List<Vec3> positions) {}

    Reading(Vocabulary vocabulary, SceneElements elements) {
        this.vocabulary = vocabulary;
        this.elements = elements;
        values = new Vec3[vocabulary.measures().size()];
        members = new Members[vocabulary.sets().size()];
    }

    public SceneElements elements() {
        return elements;
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /** NaN where the scene lacks an element, which no range contains. */
    public Vec3 value(int measure) {
        Vec3 known = values[measure];
        if (known == null) {
            known = Objects.requireNonNullElse(
                    vocabulary.measures().get(measure).read(elements), MISSING);
            values[measure] = known;
        }
        return known;
    }

    boolean knows(int measure) {
        return values[measure] != null;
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
