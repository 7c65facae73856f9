package precon.work;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One value that users may set, with {@code --set name=value} or in the window's settings. The package that uses it
 * declares it.
 */
public record Setting<T>(
        String name,
        String title,
        String help,
        T usual,
        List<T> choices,
        String allowed,
        Function<String, Optional<T>> reader) {

    public static Setting<Integer> whole(String name, String title, String help, int usual, int least, int most) {
        return new Setting<>(
                name,
                title,
                help,
                usual,
                List.of(),
                "a whole number from " + least + " to " + most,
                text -> number(text, least, most)
                        .filter(value -> value == Math.rint(value))
                        .map(Double::intValue));
    }

    public static Setting<Double> decimal(
            String name, String title, String help, double usual, double least, double most) {
        return new Setting<>(
                name,
                title,
                help,
                usual,
                List.of(),
                "a number from " + Words.decimal(least, 12) + " to " + Words.decimal(most, 12),
                text -> number(text, least, most));
    }

    public static Setting<Boolean> flag(String name, String title, String help, boolean usual) {
        return choice(name, title, help, usual, List.of(true, false));
    }

    /** Each choice is spelt as its {@code toString}. */
    public static <T> Setting<T> choice(String name, String title, String help, T usual, List<T> choices) {
        String allowed = choices.stream().map(String::valueOf).collect(Collectors.joining(", ", "one of ", ""));
        return new Setting<>(
                name,
                title,
                help,
                usual,
                choices,
                allowed,
                text -> choices.stream()
                        .filter(choice -> String.valueOf(choice).equalsIgnoreCase(text.strip()))
                        .findFirst());
    }

    public static Setting<String> text(String name, String title, String help, String usual) {
        return new Setting<>(name, title, help, usual, List.of(), "text", Optional::of);
    }

    public T read(String text) {
        return reader.apply(text)
                .orElseThrow(() -> new BadInputException(
                        "The setting " + name + " must be " + allowed + ", not \"" + text + "\"."));
    }

    private static Optional<Double> number(String text, double least, double most) {
        try {
            return Optional.of(Double.parseDouble(text)).filter(value -> value >= least && value <= most);
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }
}
