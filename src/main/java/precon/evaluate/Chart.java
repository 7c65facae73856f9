package precon.evaluate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import precon.work.Words;

/**
 * Results as plain values, which become a table, a picture or a CSV file.
 *
 * @param note how the figures were measured, in a sentence or two
 */
public record Chart(
        String title, String note, Style style, String xTitle, String yTitle, Unit unit, List<Entry> entries) {
    /** The name of a series that is a guide for the eye, and is drawn faintly. */
    public static final String IDEAL = "ideal";

    /** Bars stand in groups; lines run along a number. */
    public enum Style {
        BARS,
        LINES
    }

    /** A share runs from 0 to 1, and is shown as a percentage. */
    public enum Unit {
        SHARE,
        NUMBER;

        public String words(Estimate value) {
            String error = value.count() < 2 ? "" : " ± " + figure(value.error(), value.mean());
            return number(value.mean()) + error + (this == SHARE ? "%" : "");
        }

        /** Just the figure, with no unit. */
        public String number(double value) {
            return figure(value, value);
        }

        /** An error has no more decimals than the mean that it stands beside. */
        private String figure(double value, double mean) {
            return this == SHARE
                    ? String.format(Locale.ROOT, "%.1f", 100 * value)
                    : Words.decimal(value, Math.abs(mean) < 2 ? 3 : 1);
        }
    }

    /** One bar, or one point of a line. */
    public record Entry(String series, String group, double x, Estimate value) {
        public static Entry bar(String series, String group, Estimate value) {
            return new Entry(series, group, 0, value);
        }

        public static Entry point(String series, double x, Estimate value) {
            return new Entry(series, Words.decimal(x, 3), x, value);
        }
    }

    /** An entry with no value, such as the precision of a model that accepts nothing, is left out. */
    public Chart {
        entries = entries.stream()
                .filter(entry -> Double.isFinite(entry.value.mean()))
                .toList();
    }

    public List<String> series() {
        return entries.stream().map(Entry::series).distinct().toList();
    }

    public List<String> groups() {
        return entries.stream()
                .sorted(Comparator.comparingDouble(Entry::x))
                .map(Entry::group)
                .distinct()
                .toList();
    }

    public Optional<Entry> entry(String series, String group) {
        return entries.stream()
                .filter(entry -> entry.series.equals(series) && entry.group.equals(group))
                .findFirst();
    }

    /** A header, then a row for each group with a cell for each series. */
    public List<List<String>> table() {
        var rows = new ArrayList<List<String>>();
        rows.add(Stream.concat(Stream.of(xTitle), series().stream()).toList());
        for (String group : groups()) {
            Stream<String> cells = series().stream()
                    .map(series -> entry(series, group)
                            .map(entry -> unit.words(entry.value))
                            .orElse(""));
            rows.add(Stream.concat(Stream.of(group), cells).toList());
        }
        return rows;
    }
}
