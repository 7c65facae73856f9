package precon.symbolic;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import precon.relation.Describer;
import precon.relation.Ups;
import precon.work.Words;

/** A description with all that is said about it, as JSON and as text. The text can be read back as a description. */
public record DescriptionReport(
        String subject,
        String destination,
        double toleranceMetres,
        List<String> description,
        List<String> words,
        List<String> simplified,
        String reading,
        @Nullable String contradiction,
        double fitness,
        double precision,
        double recall,
        double f1) {

    public static DescriptionReport of(Describer describer, Description description, Fit fit) {
        return new DescriptionReport(
                describer.subject(),
                describer.destination(),
                describer.toleranceMetres(),
                description.lines(),
                description.conditions().stream().map(Condition::inWords).toList(),
                Logic.simplified(description).lines(),
                Logic.reading(description),
                Logic.contradiction(description).orElse(null),
                fit.fitness(),
                fit.precision(),
                fit.recall(),
                fit.f1());
    }

    public String text() {
        var text = new StringJoiner("\n", "", "\n");
        text.add(comment(new Describer(subject, destination, toleranceMetres, Ups.OWN_Z).inWords()));
        int width = description.stream().mapToInt(String::length).max().orElse(0);
        for (int index = 0; index < description.size(); index++) {
            String line = description.get(index);
            text.add(line + " ".repeat(width - line.length() + 2) + comment(words.get(index)));
        }
        if (description.isEmpty()) {
            text.add(comment("No conditions: every scene with the subject is accepted."));
        }
        if (contradiction != null) {
            text.add(comment(contradiction));
        } else if (simplified.size() < description.size()) {
            text.add(comment("The same in " + Words.count(simplified.size(), "condition") + ": "
                    + String.join(" and ", simplified)));
        }
        if (!reading.isEmpty()) {
            text.add(comment("In short: " + reading + "."));
        }
        return text.add(comment("On the labelled scenes: " + fitInWords())).toString();
    }

    public String fitInWords() {
        return String.format(
                Locale.ROOT, "precision %.2f, recall %.2f, F1 %.2f, fitness %.3f", precision, recall, f1, fitness);
    }

    private static String comment(String text) {
        return "# " + text.replaceAll("\\R", " ");
    }
}
