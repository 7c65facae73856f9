package precon.symbolic;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.relation.Fact;
import precon.relation.Family;
import precon.relation.Measure;
import precon.relation.Relation;
import precon.work.Words;

/** Reads conditions such as {@code O|D|Oi-x(mo,do)}, {@code not DC-xy(mo,do)} and {@code 0 mm <= gap-z(mo,do) <= 2 cm}. */
public final class DescriptionParser {
    /** A model is saved as its text, and the paper's learners may keep six conditions for each object. */
    private static final int MOST_CONDITIONS = 60_000;

    private static final Pattern SEPARATOR = Pattern.compile("(?i)and\\b|&&?|[∧,;]");
    private static final Pattern OR = Pattern.compile("(?i)or\\b|[∨|]");
    private static final Pattern ALWAYS = Pattern.compile("(?i)always\\b");
    private static final Pattern NOT = Pattern.compile("(?i)not\\b|¬");
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\d_-]*");
    private static final Pattern BAR = Pattern.compile("\\|");
    private static final Pattern NUMBER = Pattern.compile("[-+−]?(\\d{1,12}(\\.\\d{0,20})?|\\.\\d{1,20})");
    private static final Pattern UNIT = Pattern.compile("(?i)(mm|cm|m|degrees?|deg)\\b(?![-|(])|°");
    private static final Pattern COMPARISON = Pattern.compile("<=|>=|[≤≥<>]");
    private static final Pattern OPEN = Pattern.compile("\\(");
    private static final Pattern CLOSE = Pattern.compile("\\)");
    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern ARGUMENT = Pattern.compile("\"(?:[^\"]|\"\")*+\"|[^\\s,()\"]++(?: ++[^\\s,()\"]++)*+");

    private static final Pattern COMMENT_OR_ARGUMENT =
            Pattern.compile("#.*+|(?<=[(,])(\\s*+)(" + ARGUMENT + ")(?=\\s*+[,)])");

    private final TextCursor cursor;
    private final Lexicon lexicon;

    private record Amount(double value, @Nullable Boolean isAngle) {}

    private record Arguments(String subject, String other) {}

    private DescriptionParser(String text, Lexicon lexicon) {
        this.cursor = new TextCursor(text);
        this.lexicon = lexicon;
    }

    public static Parsed parse(String text, Lexicon lexicon) {
        return new DescriptionParser(text, lexicon).all();
    }

    /** The text with one argument under another name. Its layout, comments and mistakes stay. */
    public static String renaming(String text, String from, String to) {
        return COMMENT_OR_ARGUMENT
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(2) != null && unquoted(found.group(2)).equals(from)
                                ? found.group(1) + Fact.spelt(to)
                                : found.group()));
    }

    private Parsed all() {
        var conditions = new ArrayList<Condition>();
        var always = new ArrayList<Condition>();
        Parsed.Mistake mistake = null;
        try {
            while (!cursor.atEnd()) {
                if (cursor.skip(OR)) {
                    throw cursor.wrong("All conditions must hold. Alternatives go inside one, as in M|O|S-x(a,b).");
                }
                boolean duringFall = cursor.skip(ALWAYS);
                if (duringFall && !lexicon.ofDrop()) {
                    throw cursor.wrong("\"always\" belongs in the desired effect of a release.");
                }
                (duringFall ? always : conditions).add(condition());
                if (conditions.size() + always.size() > MOST_CONDITIONS) {
                    throw cursor.wrong(
                            "A description holds at most " + Words.count(MOST_CONDITIONS, "condition") + ".");
                }
                cursor.skip(SEPARATOR);
            }
        } catch (TextCursor.Stop stop) {
            mistake = stop.mistake;
        }
        return new Parsed(new Description(conditions), new Description(always), mistake);
    }

    private Condition condition() throws TextCursor.Stop {
        int start = cursor.next();
        if (cursor.sees(NUMBER)) {
            Amount first = amount();
            boolean firstIsLeast = isAtMost();
            Measure measure = measure(cursor.expect(NAME, "a measure such as tilt or gap-z"))
                    .orElseThrow(() -> cursor.wrong("Only a measure can be bounded: " + measureNames() + "."));
            Bound bound = limited(unbounded(measure), first, !firstIsLeast, start);
            return cursor.sees(COMPARISON) ? withLimit(bound, start) : bound;
        }
        boolean negated = cursor.skip(NOT);
        start = cursor.next();
        var names = new ArrayList<>(List.of(cursor.expect(NAME, "a predicate or a measure")));
        Optional<Measure> measure = measure(names.get(0));
        if (measure.isPresent()) {
            if (negated) {
                throw cursor.wrong("\"not\" goes before predicates only. Turn the bound round instead.");
            }
            return withLimit(unbounded(measure.get()), start);
        }
        while (cursor.skip(BAR)) {
            names.add(cursor.expect(NAME, "another predicate"));
        }
        return alternatives(names, negated, start);
    }

    private OneOf alternatives(List<String> names, boolean negated, int start) throws TextCursor.Stop {
        String last = names.get(names.size() - 1);
        Family family = Relation.named(last)
                .orElseThrow(() -> cursor.wrong(unknown(last)))
                .family();
        int allowed = 0;
        for (String name : names) {
            allowed |= 1
                    << Relation.named(name)
                            .or(() -> Relation.named(name + "-" + family.letters()))
                            .filter(relation -> relation.family() == family)
                            .orElseThrow(() -> cursor.wrongFrom(
                                    start,
                                    "\"" + name + "\" is no alternative to " + last
                                            + ": alternatives share one plane or axis."))
                            .index();
        }
        if (negated && allowed == OneOf.everyOne(family)) {
            throw cursor.wrongFrom(start, "One of these always holds.");
        }
        Arguments arguments = arguments(last, family != Family.ORIENTATION);
        var condition = new OneOf(family, allowed, arguments.subject(), arguments.other());
        return negated ? condition.opposite() : condition;
    }

    private String unknown(String name) {
        if (Stream.of(Measure.values()).anyMatch(measure -> measure.symbol().equalsIgnoreCase(name))) {
            return "\"" + name + "\" belongs in the desired effect of a release.";
        }
        String stem = name.split("[-_]", -1)[0].toLowerCase(Locale.ROOT);
        List<String> similar = Stream.concat(
                        Relation.ALL.stream().map(Relation::name),
                        lexicon.measures().stream().map(Measure::symbol))
                .filter(known -> known.toLowerCase(Locale.ROOT).startsWith(stem))
                .sorted(Comparator.comparingInt(String::length))
                .limit(3)
                .toList();
        return "\"" + name + "\" is no predicate or measure. "
                + (similar.isEmpty()
                        ? "They look like NTPP-xy, Mi-z, StraightAlong-z and tilt."
                        : "Did you mean " + String.join(" or ", similar) + "?");
    }

    private Optional<Measure> measure(String name) {
        return lexicon.measures().stream()
                .filter(measure -> measure.symbol().equalsIgnoreCase(name))
                .findFirst();
    }

    private String measureNames() {
        return lexicon.measures().stream().map(Measure::symbol).collect(Collectors.joining(", "));
    }

    private Bound unbounded(Measure measure) throws TextCursor.Stop {
        Arguments arguments = measure.kind() == Measure.Kind.SINCE_RELEASE
                ? anyOneObject()
                : arguments(measure.symbol(), measure.kind() == Measure.Kind.BETWEEN);
        return new Bound(
                measure, arguments.subject(), arguments.other(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    private Bound withLimit(Bound bound, int start) throws TextCursor.Stop {
        boolean atMost = isAtMost();
        return limited(bound, amount(), atMost, start);
    }

    private Bound limited(Bound bound, Amount amount, boolean atMost, int start) throws TextCursor.Stop {
        if (amount.isAngle() != null && amount.isAngle() != bound.measure().isAngle()) {
            throw cursor.wrongFrom(
                    start,
                    bound.measure().symbol() + " is measured in "
                            + (bound.measure().isAngle() ? "deg." : "mm, cm or m."));
        }
        return bound.and(new Bound(
                bound.measure(),
                bound.subject(),
                bound.other(),
                atMost ? Double.NEGATIVE_INFINITY : amount.value(),
                atMost ? amount.value() : Double.POSITIVE_INFINITY));
    }

    private boolean isAtMost() throws TextCursor.Stop {
        String sign = cursor.expect(COMPARISON, "<= or >=");
        if (sign.equals("<") || sign.equals(">")) {
            throw cursor.wrong("Bounds include their ends: write " + sign + "=.");
        }
        return sign.equals("<=") || sign.equals("≤");
    }

    private Amount amount() throws TextCursor.Stop {
        var number = new BigDecimal(cursor.expect(NUMBER, "a number").replace('−', '-'));
        if (number.signum() == 0 && !cursor.sees(UNIT)) {
            return new Amount(0, null);
        }
        return switch (cursor.expect(UNIT, "a unit (mm, cm, m or deg)").toLowerCase(Locale.ROOT)) {
            case "mm" -> new Amount(number.movePointLeft(3).doubleValue(), false);
            case "cm" -> new Amount(number.movePointLeft(2).doubleValue(), false);
            case "m" -> new Amount(number.doubleValue(), false);
            default -> new Amount(number.doubleValue(), true);
        };
    }

    private Arguments arguments(String name, boolean two) throws TextCursor.Stop {
        cursor.expect(OPEN, "\"(\" and the object" + (two ? "s" : ""));
        String subject = argument();
        if (!lexicon.subject().isEmpty() && !subject.equals(lexicon.subject())) {
            throw cursor.wrong("The first object must be the subject, " + lexicon.subject() + ".");
        }
        String other = "";
        if (two) {
            cursor.expect(COMMA, "a comma and a second object");
            other = known(argument());
        }
        cursor.expect(CLOSE, "\")\" (" + name + " takes " + (two ? "two objects" : "one object") + ")");
        return new Arguments(subject, other);
    }

    private Arguments anyOneObject() throws TextCursor.Stop {
        cursor.expect(OPEN, "\"(\" and an object");
        String name = argument();
        String other = name.equals(lexicon.subject()) ? "" : known(name);
        cursor.expect(CLOSE, "\")\"");
        return new Arguments(lexicon.subject(), other);
    }

    private String known(String name) throws TextCursor.Stop {
        if (!lexicon.subject().isEmpty() && !lexicon.others().contains(name)) {
            throw cursor.wrong("\"" + name + "\" is none of the other objects: "
                    + String.join(", ", lexicon.others().stream().limit(12).toList()) + ".");
        }
        return name;
    }

    private String argument() throws TextCursor.Stop {
        return unquoted(cursor.expect(ARGUMENT, "an object"));
    }

    private static String unquoted(String spelt) {
        return spelt.startsWith("\"") ? spelt.substring(1, spelt.length() - 1).replace("\"\"", "\"") : spelt;
    }
}
