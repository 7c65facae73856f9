package precon.export.chart;

import java.util.List;
import java.util.stream.IntStream;

/** An axis that runs between round numbers. */
record Scale(double least, double most, double step) {
    static Scale covering(double least, double most) {
        double rough = Math.max(most - least, 1e-6) / 6;
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
        double first = Math.floor(least / step + 1e-9) * step;
        return new Scale(first, Math.max(first + step, Math.ceil(most / step - 1e-9) * step), step);
    }

    List<Double> ticks() {
        return IntStream.rangeClosed(0, (int) Math.round((most - least) / step))
                .mapToObj(tick -> least + tick * step)
                .toList();
    }

    /** From 0 at its start to 1 at its end; a value beyond is held at the end. */
    double share(double value) {
        return Math.max(0, Math.min(1, (value - least) / (most - least)));
    }
}
