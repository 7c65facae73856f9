package precon.export.chart;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import precon.evaluate.Chart;
import precon.evaluate.Estimate;
import precon.scene.LabelSet;
import precon.work.Words;

/** Lays out a chart's legend, axes, bars or lines, and error bars. */
public final class ChartDrawing {
    private static final double TEXT = 12;
    /** No font is at hand for an SVG file, so text is taken to be about this wide per letter and point. */
    private static final double LETTER_WIDTH = 0.58;

    private static final double MARGIN = 14;
    private static final double WIDEST_BAR = 64;

    /** The colours of all but the data. */
    public record Ink(int paper, int text, int faint, int grid) {
        public static final Ink LIGHT = new Ink(0xFFFFFF, 0x24292F, 0x6E7781, 0xE4E8EC);
        public static final Ink DARK = new Ink(0x0D1117, 0xC9D1D9, 0x8B949E, 0x262C34);
    }

    private final Chart chart;
    private final Pen pen;
    private final Ink ink;
    private final Scale heights;
    private final double left;
    private final double right;
    private final double bottom;
    private double top;

    private ChartDrawing(Chart chart, Pen pen, Ink ink, double width, double from, double to) {
        this.chart = chart;
        this.pen = pen;
        this.ink = ink;
        heights = heights(chart);
        left = MARGIN + 58;
        right = width - MARGIN - 8;
        top = from + MARGIN;
        bottom = to - MARGIN - 36;
    }

    /** Fills the band between two heights of a surface. The title and the note are the caller's. */
    public static void draw(Chart chart, Pen pen, Ink ink, double width, double from, double to) {
        var drawing = new ChartDrawing(chart, pen, ink, width, from, to);
        drawing.legend();
        drawing.frame();
        if (chart.style() == Chart.Style.BARS) {
            drawing.bars();
        } else {
            drawing.lines();
        }
    }

    /** Bars start at zero, since their lengths are compared; lines start near their lowest point. */
    private static Scale heights(Chart chart) {
        DoubleSummaryStatistics values = chart.entries().stream()
                .map(Chart.Entry::value)
                .flatMapToDouble(value -> DoubleStream.of(value.mean() - value.error(), value.mean() + value.error()))
                .summaryStatistics();
        if (values.getCount() == 0) {
            return Scale.covering(0, 1);
        }
        boolean bars = chart.style() == Chart.Style.BARS;
        double least = Math.max(bars ? 0 : values.getMin(), 0);
        return chart.unit() == Chart.Unit.SHARE
                ? Scale.covering(Math.min(least, 0.9), 1)
                : Scale.covering(values.getMin() < -values.getMax() ? values.getMin() : least, values.getMax());
    }

    private void legend() {
        double x = left;
        for (String series : chart.series()) {
            double width = 16 + widthOf(series, TEXT);
            if (x > left && x + width > right) {
                x = left;
                top += 1.5 * TEXT;
            }
            pen.dot(x + 5, top, 5, colourOf(series));
            pen.text(series, x + 16, top, TEXT, Pen.Align.START, ink.text);
            x += width + 18;
        }
        top += 3 * TEXT;
    }

    private void frame() {
        for (double tick : heights.ticks()) {
            pen.line(left, y(tick), right, y(tick), 1, ink.grid);
            String label =
                    chart.unit() == Chart.Unit.SHARE ? Words.decimal(100 * tick, 1) + "%" : Words.decimal(tick, 4);
            pen.text(label, left - 8, y(tick), TEXT, Pen.Align.END, ink.faint);
        }
        pen.line(left, bottom, right, bottom, 1, ink.faint);
        pen.text(chart.yTitle(), MARGIN + 2, (top + bottom) / 2, TEXT, Pen.Align.UPWARDS, ink.text);
        pen.text(chart.xTitle(), (left + right) / 2, bottom + 34, TEXT, Pen.Align.MIDDLE, ink.text);
    }

    private void bars() {
        List<String> groups = chart.groups();
        List<String> series = chart.series();
        double room = (right - left) / Math.max(1, groups.size());
        double width = Math.min(WIDEST_BAR, 0.8 * room / Math.max(1, series.size()));
        double longest =
                groups.stream().mapToDouble(group -> widthOf(group, 1)).max().orElse(1);
        for (String group : groups) {
            double middle = left + room * (groups.indexOf(group) + 0.5);
            pen.text(group, middle, bottom + 14, Math.min(TEXT, room / longest), Pen.Align.MIDDLE, ink.faint);
            for (String each : series) {
                double x = middle + width * (series.indexOf(each) - (series.size() - 1) / 2.0);
                chart.entry(each, group).ifPresent(entry -> bar(entry, x, width - 3));
            }
        }
    }

    private void bar(Chart.Entry entry, double x, double width) {
        Estimate value = entry.value();
        double end = y(value.mean());
        pen.rectangle(x - width / 2, Math.min(end, y(0)), width, Math.abs(y(0) - end), colourOf(entry.series()));
        errorBar(value, x, ink.text);
        String label = chart.unit().number(value.mean());
        if (widthOf(label, TEXT - 1) <= width + 4) {
            pen.text(label, x, y(value.mean() + value.error()) - 9, TEXT - 1, Pen.Align.MIDDLE, ink.text);
        }
    }

    private void lines() {
        DoubleSummaryStatistics places =
                chart.entries().stream().mapToDouble(Chart.Entry::x).summaryStatistics();
        Scale along = places.getCount() == 0 ? Scale.covering(0, 1) : Scale.covering(places.getMin(), places.getMax());
        DoubleUnaryOperator x = value -> left + (right - left) * along.share(value);
        along.ticks()
                .forEach(tick -> pen.text(
                        Words.decimal(tick, 4), x.applyAsDouble(tick), bottom + 14, TEXT, Pen.Align.MIDDLE, ink.faint));
        for (String series : chart.series()) {
            List<Chart.Entry> points = chart.entries().stream()
                    .filter(entry -> entry.series().equals(series))
                    .sorted(Comparator.comparingDouble(Chart.Entry::x))
                    .toList();
            boolean guide = series.equals(Chart.IDEAL);
            for (int i = 0; i < points.size(); i++) {
                Chart.Entry point = points.get(i);
                Chart.Entry before = points.get(Math.max(0, i - 1));
                double here = x.applyAsDouble(point.x());
                double height = y(point.value().mean());
                pen.line(
                        x.applyAsDouble(before.x()),
                        y(before.value().mean()),
                        here,
                        height,
                        guide ? 1 : 2,
                        colourOf(series));
                if (!guide) {
                    errorBar(point.value(), here, colourOf(series));
                    pen.dot(here, height, 3.5, colourOf(series));
                }
            }
        }
    }

    private void errorBar(Estimate value, double x, int colour) {
        if (value.error() > 0) {
            double low = y(value.mean() - value.error());
            double high = y(value.mean() + value.error());
            pen.line(x, low, x, high, 1.2, colour);
            pen.line(x - 4, low, x + 4, low, 1.2, colour);
            pen.line(x - 4, high, x + 4, high, 1.2, colour);
        }
    }

    private double y(double value) {
        return bottom - (bottom - top) * heights.share(value);
    }

    private int colourOf(String series) {
        return series.equals(Chart.IDEAL)
                ? ink.faint
                : LabelSet.nthColour(chart.series().indexOf(series));
    }

    private static double widthOf(String text, double size) {
        return text.length() * size * LETTER_WIDTH;
    }
}
