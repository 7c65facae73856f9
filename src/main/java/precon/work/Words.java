package precon.work;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Numbers and lists as people write them, the same under every locale. */
public final class Words {
    private Words() {}

    /** "1 scene", "1,200 scenes". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** At most this many decimals, and no trailing zeros. */
    public static String decimal(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }

    /** "4 mm", "2.5 cm", "1.2 m". */
    public static String length(double metres) {
        double size = Math.abs(metres);
        if (size >= 1) {
            return decimal(metres, 2) + " m";
        }
        return size >= 0.01 ? decimal(metres * 100, 1) + " cm" : decimal(metres * 1000, 1) + " mm";
    }

    public static String percent(double share) {
        return Math.round(share * 100) + "%";
    }

    /** "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** The wanted name, or the first of "name 2", "name 3" and so on that is free. */
    public static String unused(String wanted, Predicate<String> taken) {
        String name = wanted;
        for (int number = 2; taken.test(name); number++) {
            name = wanted + " " + number;
        }
        return name;
    }
}
