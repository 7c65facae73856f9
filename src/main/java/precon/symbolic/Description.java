package precon.symbolic;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import precon.relation.Fact;
import precon.relation.Situation;

/** A conjunction of conditions. In JSON it is their printed lines. */
public record Description(List<Condition> conditions) {
    public static final Description EMPTY = new Description(List.of());

    public Description {
        conditions = List.copyOf(conditions);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Description ofLines(String... lines) {
        return DescriptionParser.parse(String.join("\n", lines), Lexicon.ANY)
                .orThrow("The description")
                .description();
    }

    public static Description ofFacts(Collection<Fact> facts) {
        return new Description(facts.stream().<Condition>map(OneOf::of).toList());
    }

    @JsonValue
    public List<String> lines() {
        return conditions.stream().map(Condition::text).toList();
    }

    public String text() {
        return String.join("\n", lines());
    }

    /** The conditions that are plain predicates: the paper's bit vector. */
    public List<Fact> facts() {
        return conditions.stream()
                .flatMap(condition -> condition instanceof OneOf oneOf ? oneOf.fact().stream() : Stream.empty())
                .distinct()
                .toList();
    }

    public Stream<Bound> bounds() {
        return conditions.stream().filter(Bound.class::isInstance).map(Bound.class::cast);
    }

    /** The other objects that it speaks of. */
    public List<String> arguments() {
        return conditions.stream()
                .map(Condition::other)
                .filter(other -> !other.isEmpty())
                .distinct()
                .toList();
    }

    public boolean accepts(Situation situation) {
        for (Condition condition : conditions) {
            if (!condition.holds(situation)) {
                return false;
            }
        }
        return true;
    }

    /** A sentence for each condition that fails. */
    public List<String> objections(Situation situation) {
        return conditions.stream()
                .flatMap(condition -> condition
                        .breachInWords(situation)
                        .map(found -> "Needs that " + condition.inWords(situation) + ", but " + found + ".")
                        .stream())
                .toList();
    }
}
