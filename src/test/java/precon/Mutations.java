package precon;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Seeded damage to sound files. */
public final class Mutations {
    /** For a longer search, give {@code -Dmutations=10000}. */
    public static final int ROUNDS = Integer.getInteger("mutations", 150);

    private static final List<String> WORDS =
            List.of("-1", "0", "2147483647", "99999999999", "nan", "1e999", "\n", " ", "\"", ",", "#", "\0");
    private static final Pattern JSON_VALUE =
            Pattern.compile("(?<=[:\\[,]) ?(-?[0-9][0-9.E-]*|\"[^\"]*\"(?!:)|null|true|false|\\[\\]|\\{\\})");
    private static final List<String> JSON_VALUES = List.of(
            "null",
            "-1",
            "0",
            "99",
            "2147483647",
            "1e999",
            "1e-300",
            "\"\"",
            "\"../../x\"",
            "\"\\u0000\"",
            "[]",
            "{}",
            "[null]",
            "true",
            "[".repeat(5000));

    private Mutations() {}

    /** Cuts the bytes short, changes one, drops a few or puts an awkward word in; up to three times. */
    public static byte[] ofBytes(byte[] sound, SplittableRandom random) {
        var text = new StringBuilder(new String(sound, StandardCharsets.ISO_8859_1));
        for (int changes = random.nextInt(1, 4); changes > 0 && !text.isEmpty(); changes--) {
            int at = random.nextInt(random.nextBoolean() ? text.length() : Math.min(text.length(), 260));
            switch (random.nextInt(8)) {
                case 0 -> text.setLength(at);
                case 1 -> text.delete(at, at + random.nextInt(1, 9));
                case 2, 3 -> text.replace(at, at + random.nextInt(3), WORDS.get(random.nextInt(WORDS.size())));
                default -> text.setCharAt(at, (char) random.nextInt(256));
            }
        }
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Mostly swaps one value for another, since damaged bytes seldom get past the JSON parser to ours. */
    public static byte[] ofJson(String sound, SplittableRandom random) {
        if (random.nextInt(10) == 0) {
            return ofBytes(sound.getBytes(StandardCharsets.UTF_8), random);
        }
        Matcher value = JSON_VALUE.matcher(sound);
        while (!value.find(random.nextInt(sound.length()))) {
            value.reset();
        }
        return (sound.substring(0, value.start())
                        + JSON_VALUES.get(random.nextInt(JSON_VALUES.size()))
                        + sound.substring(value.end()))
                .getBytes(StandardCharsets.UTF_8);
    }
}
