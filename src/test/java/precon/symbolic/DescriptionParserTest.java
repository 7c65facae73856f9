package precon.symbolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import precon.relation.Arrangements;

class DescriptionParserTest {
    private static final Lexicon NAMES = new Lexicon("mo", List.of("do", "oo1", "a, \"b\""), false);

    @Test
    void whatIsPrintedReadsBackTheSame() {
        var random = new Random(5);
        for (int trial = 0; trial < 500; trial++) {
            var description = new Description(
                    Arrangements.anyDescription(random, Arrangements.anySituation(random)).conditions().stream()
                            .map(condition ->
                                    condition.other().equals("oo1") ? condition.about("mo", "a, \"b\"") : condition)
                            .toList());
            assertThat(DescriptionParser.parse(description.text(), NAMES)
                            .orThrow("text")
                            .description())
                    .isEqualTo(description);
        }
    }

    @Test
    void textAsPeopleTypeItMeansTheSame() {
        String untidy =
                "\uFEFF# mine\r\n ntpp-XY( mo , do ) ∧ M-z | Mi-z(mo,do);\r\n 12° ≥ tilt(mo) AND gap-z(mo,do)>=−.005m,gap-x(mo,do) >= 0\nM-x(mo,do) # end";
        assertThat(DescriptionParser.parse(untidy, NAMES)
                        .orThrow("text")
                        .description()
                        .lines())
                .containsExactly(
                        "NTPP-xy(mo,do)",
                        "M|Mi-z(mo,do)",
                        "tilt(mo) <= 12 deg",
                        "gap-z(mo,do) >= -5 mm",
                        "gap-x(mo,do) >= 0 mm",
                        "M-x(mo,do)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "NTPP(mo,do); NTPP; Did you mean NTPP-xy",
                "D-x(mo,shelf); shelf; none of the other objects",
                "D-x(do,mo); do; must be the subject",
                "D-x|D-y(mo,do); D-x|D-y; no alternative",
                "tilt(mo) <= 5 cm; tilt(mo) <= 5 cm; measured in deg",
                "tilt(mo) <= 5; 5; Expected a unit",
                "gap-z(mo,do) <= 1,5 cm; ,; Expected a unit",
                "tilt(mo) < 5 deg; <; write <=",
                "D-x(mo,do) or D-y(mo,do); or; Alternatives go inside",
                "always D-x(mo,do); always; desired effect",
                "moved(do) <= 1 mm; moved; desired effect"
            })
    void aMistakeIsNamedInItsPlace(String line, String blamed, String message) {
        String text = "GT-z(mo,do)\n" + line;
        Parsed.Mistake mistake = DescriptionParser.parse(text, NAMES).mistake();
        assertThat(text.substring(mistake.from(), mistake.to())).isEqualTo(blamed);
        assertThat(mistake.inWords()).startsWith("line 2").contains(message);
    }

    @Test
    void damagedTextNeverCrashesTheParserOrTheCompletion() {
        var random = new Random(6);
        String whole =
                "not O|D-x(mo,do) and -1.5 cm <= offset-x(mo,\"a, \"\"b\"\"\") <= 2 m\nalways moved(do) <= 3 mm # so";
        for (int trial = 0; trial < 2000; trial++) {
            var text = new StringBuilder(whole.substring(0, 1 + random.nextInt(whole.length())));
            text.setCharAt(random.nextInt(text.length()), whole.charAt(random.nextInt(whole.length())));
            Parsed.Mistake mistake =
                    DescriptionParser.parse(text.toString(), NAMES.forDrops()).mistake();
            assertThat(mistake == null || (mistake.from() <= mistake.to() && mistake.to() <= text.length()))
                    .isTrue();
            int caret = random.nextInt(text.length() + 1);
            assertThat(NAMES.completions(text.toString(), caret)).allMatch(completion -> completion.from() <= caret);
        }
    }

    @Test
    void completionOffersWholeConditions() {
        assertThat(NAMES.completions("D-x(mo,do)\nntpp-xy(mo,o", 23))
                .extracting(Lexicon.Completion::from, Lexicon.Completion::text)
                .containsExactly(tuple(11, "NTPP-xy(mo,oo1)"));
        assertThat(NAMES.completions("tilt(mo) <= 5 d", 15)).isEmpty();
    }
}
