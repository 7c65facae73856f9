package precon.relation;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.regex.Pattern;

/** A predicate with its arguments, such as {@code NTPP-xy(mo,do)}. An orientation's {@code other} is empty. */
public record Fact(Relation relation, String subject, String other) {
    private static final Pattern PLAIN = Pattern.compile("[^\\s,()\"#]+( [^\\s,()\"#]+)*");

    /** "(mo,do)" or "(mo)". */
    public static String arguments(String first, String second) {
        return "(" + spelt(first) + (second.isEmpty() ? "" : "," + spelt(second)) + ")";
    }

    /** A name that would be misread is quoted, as in CSV. */
    public static String spelt(String name) {
        return PLAIN.matcher(name).matches() ? name : '"' + name.replace("\"", "\"\"") + '"';
    }

    @JsonValue
    public String text() {
        return relation.name() + arguments(subject, other);
    }
}
