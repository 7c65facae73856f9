package precon.export.chart;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import precon.disk.AtomicFile;
import precon.evaluate.Chart;
import precon.scene.table.Cells;
import precon.work.Words;

/** The files that a chart can be saved as. Pictures carry its title and its note. */
public enum ChartFormat {
    PNG {
        @Override
        void write(Chart chart, OutputStream out) throws IOException {
            var pen = new ImagePen(WIDTH, heightOf(chart));
            draw(chart, pen);
            pen.writePng(out);
        }
    },
    SVG {
        @Override
        void write(Chart chart, OutputStream out) throws IOException {
            out.write(svg(chart).getBytes(StandardCharsets.UTF_8));
        }
    },
    CSV {
        @Override
        void write(Chart chart, OutputStream out) throws IOException {
            try (CsvWriter csv =
                    CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
                csv.writeRecord("series", "group", "x", "mean", "standard_error", "count");
                for (Chart.Entry entry : chart.entries()) {
                    csv.writeRecord(
                            Cells.guarded(entry.series()),
                            Cells.guarded(entry.group()),
                            chart.style() == Chart.Style.LINES ? Words.decimal(entry.x(), 6) : "",
                            Words.decimal(entry.value().mean(), 6),
                            Words.decimal(entry.value().error(), 6),
                            String.valueOf(entry.value().count()));
                }
            }
        }
    };

    private static final int WIDTH = 760;
    private static final int TITLE_HEIGHT = 40;
    private static final int PLOT_BOTTOM = 440;
    private static final int LINE_HEIGHT = 16;
    private static final int NOTE_LETTERS = 110;

    abstract void write(Chart chart, OutputStream out) throws IOException;

    public void write(Chart chart, Path file) {
        AtomicFile.write(file, out -> write(chart, out));
    }

    /** Such as "learning-curve.svg". */
    public String fileName(Chart chart) {
        String stem = chart.title()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return stem + "." + name().toLowerCase(Locale.ROOT);
    }

    /** Writes each chart in each format, and returns the files. */
    public static List<Path> writeAll(List<Chart> charts, Path folder) {
        var files = new ArrayList<Path>();
        for (Chart chart : charts) {
            for (ChartFormat format : values()) {
                Path file = folder.resolve(format.fileName(chart));
                format.write(chart, file);
                files.add(file);
            }
        }
        return files;
    }

    /** One element, which can also stand inside an HTML page. */
    public static String svg(Chart chart) {
        var pen = new SvgPen();
        draw(chart, pen);
        return pen.document(WIDTH, heightOf(chart));
    }

    private static void draw(Chart chart, Pen pen) {
        ChartDrawing.Ink ink = ChartDrawing.Ink.LIGHT;
        pen.rectangle(0, 0, WIDTH, heightOf(chart), ink.paper());
        pen.text(chart.title(), 14, 22, 17, Pen.Align.START, ink.text());
        ChartDrawing.draw(chart, pen, ink, WIDTH, TITLE_HEIGHT, PLOT_BOTTOM);
        List<String> lines = noteLines(chart);
        for (int line = 0; line < lines.size(); line++) {
            pen.text(lines.get(line), 14, PLOT_BOTTOM + LINE_HEIGHT * (line + 0.5), 11, Pen.Align.START, ink.faint());
        }
    }

    private static int heightOf(Chart chart) {
        return PLOT_BOTTOM + LINE_HEIGHT * noteLines(chart).size() + 10;
    }

    private static List<String> noteLines(Chart chart) {
        return Wrapping.lines(chart.note(), NOTE_LETTERS);
    }
}
