package precon.symbolic;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import precon.relation.Describer;
import precon.relation.Fact;
import precon.relation.Family;
import precon.relation.Measure;
import precon.relation.Party;
import precon.relation.Relation;
import precon.scene.Skill;

/**
 * The names that a typed description may use.
 *
 * @param subject empty to allow any names
 * @param ofDrop whether it describes the effect of a release, which adds {@code always}, {@code moved} and {@code turned}
 */
public record Lexicon(String subject, List<String> others, boolean ofDrop) {
    public static final Lexicon ANY = new Lexicon("", List.of(), false);

    private static final Pattern LAST_WORD = Pattern.compile("[\\p{L}][\\p{L}\\d-]*(\\([^()\\n]*)?$");
    private static final int LONGEST_WORD = 200;

    /** Text that could take the place of what was typed from {@code from} up to the caret. */
    public record Completion(int from, String text, String meaning) {}

    public static Lexicon of(Skill skill, Describer describer) {
        return new Lexicon(
                describer.subject(),
                Stream.of(List.of(describer.destination()), Describer.argumentsIn(skill), List.of(Party.CLUTTER))
                        .flatMap(List::stream)
                        .filter(name -> !name.isEmpty() && !name.equals(describer.subject()))
                        .distinct()
                        .toList(),
                false);
    }

    public Lexicon forDrops() {
        return new Lexicon(subject, others, true);
    }

    List<Measure> measures() {
        return Stream.of(Measure.values())
                .filter(measure -> ofDrop || measure.kind() != Measure.Kind.SINCE_RELEASE)
                .toList();
    }

    /** The predicates and measures, with their arguments, that begin as the word before the caret does. */
    public List<Completion> completions(String text, int caret) {
        int lineStart = text.lastIndexOf('\n', caret - 1) + 1;
        Matcher word = LAST_WORD.matcher(text).region(Math.max(lineStart, caret - LONGEST_WORD), caret);
        if (!word.find() || text.substring(lineStart, caret).matches(".*(#.*|\\d *(m|mm|c|cm|d|de|deg))")) {
            return List.of();
        }
        String typed = word.group().replace(", ", ",").toLowerCase(Locale.ROOT);
        Stream<Completion> predicates = Relation.ALL.stream()
                .flatMap(relation -> (relation.family() == Family.ORIENTATION ? Stream.of("") : others.stream())
                        .map(other -> OneOf.of(new Fact(relation, subject, other))))
                .map(condition -> new Completion(word.start(), condition.text(), condition.inWords()));
        Stream<Completion> measures = measures().stream()
                .flatMap(measure -> argumentsOf(measure)
                        .map(arguments -> new Completion(
                                word.start(), measure.symbol() + arguments + " <= ", measure.meaning())));
        return Stream.concat(predicates, measures)
                .filter(completion -> completion.text().toLowerCase(Locale.ROOT).startsWith(typed))
                .toList();
    }

    private Stream<String> argumentsOf(Measure measure) {
        return switch (measure.kind()) {
            case ANGLE -> Stream.of(Fact.arguments(subject, ""));
            case BETWEEN -> others.stream().map(other -> Fact.arguments(subject, other));
            case SINCE_RELEASE ->
                Stream.concat(Stream.of(subject), others.stream()).map(name -> Fact.arguments(name, ""));
        };
    }
}
