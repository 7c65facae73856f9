package precon.forest.measure;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.work.Words;

/** The values that a test allows in one dimension of a measure. Either end may be infinite. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"dimension", "least", "most"})
public record Range(Axis dimension, double least, double most) {
    public boolean contains(double value) {
        return value >= least && value <= most;
    }

    /** How far a value lies beyond the nearer end; negative inside. */
    public double excess(double value) {
        return Math.max(value - most, least - value);
    }

    /** "2 cm to 5 cm", "at most 3 cm", for a quantity that is never negative. */
    String words(DoubleFunction<String> unit) {
        if (least <= 0) {
            return most == Double.POSITIVE_INFINITY ? "any amount" : "at most " + unit.apply(most);
        }
        return most == Double.POSITIVE_INFINITY
                ? "at least " + unit.apply(least)
                : unit.apply(least) + " to " + unit.apply(most);
    }

    /** "at least 2 cm above", "1 cm below to 3 cm above", for a length with a word for each sign. */
    String words(String negative, String positive) {
        if (least >= 0) {
            return (least == 0 && most == Double.POSITIVE_INFINITY ? "" : words(Words::length) + " ") + positive;
        }
        if (most <= 0) {
            return new Range(dimension, -most, -least).words(positive, negative);
        }
        if (most == Double.POSITIVE_INFINITY) {
            return "no more than " + Words.length(-least) + " " + negative;
        }
        return least == Double.NEGATIVE_INFINITY
                ? "no more than " + Words.length(most) + " " + positive
                : Words.length(-least) + " " + negative + " to " + Words.length(most) + " " + positive;
    }

    /** With each open end closed at this reach beyond both zero and the other end. */
    Range closed(double reach) {
        return new Range(
                dimension,
                Double.isFinite(least) ? least : Math.min(0, most) - reach,
                Double.isFinite(most) ? most : Math.max(0, least) + reach);
    }

    static Range along(Axis dimension, List<Range> ranges) {
        return ranges.stream()
                .filter(range -> range.dimension == dimension)
                .findFirst()
                .orElse(new Range(dimension, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
    }

    public static List<Range> of(Box box) {
        return Stream.of(Axis.values())
                .map(axis -> new Range(axis, box.min().along(axis), box.max().along(axis)))
                .toList();
    }
}
