package precon.symbolic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import precon.relation.Fact;
import precon.relation.Family;
import precon.relation.Relation;

/** How often each predicate is true in the valid scenes, which is all that the paper's cost depends on. */
public final class FactCounts {
    private final Map<Fact, Integer> counts = new HashMap<>();
    private final List<Fact> pool = new ArrayList<>();
    private final int scenes;
    private long trueBits;

    public FactCounts(Described described) {
        List<Described.Entry> valid = described.valid();
        scenes = valid.size();
        var others = new LinkedHashSet<String>();
        for (Described.Entry entry : valid) {
            for (Fact fact : entry.facts()) {
                counts.merge(fact, 1, Integer::sum);
                others.add(fact.other());
                trueBits++;
            }
        }
        others.remove("");
        String subject = described.describer().subject();
        for (String other : others) {
            Family.OF_PAIRS.forEach(
                    family -> Relation.in(family).forEach(relation -> pool.add(new Fact(relation, subject, other))));
        }
        Relation.in(Family.ORIENTATION).forEach(relation -> pool.add(new Fact(relation, subject, "")));
    }

    /** 63 predicates for each other object, and the 10 orientations. */
    public List<Fact> pool() {
        return Collections.unmodifiableList(pool);
    }

    public int scenes() {
        return scenes;
    }

    public int count(Fact fact) {
        return counts.getOrDefault(fact, 0);
    }

    /** How the cost changes when a description takes in this predicate. */
    long costOfAdding(Fact fact) {
        return scenes - 2L * count(fact);
    }

    /** Equation 1: the bits in which a description differs from the valid scenes. */
    public long cost(Collection<Fact> description) {
        return trueBits + description.stream().mapToLong(this::costOfAdding).sum();
    }

    /** Equation 2. */
    public double fitness(Collection<Fact> description) {
        return scenes == 0 ? 0 : 1 - (double) cost(description) / ((long) scenes * pool.size());
    }
}
