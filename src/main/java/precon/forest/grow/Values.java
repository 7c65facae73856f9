package precon.forest.grow;

import java.util.List;
import java.util.stream.IntStream;
import precon.forest.measure.Angle;
import precon.forest.measure.Count;
import precon.forest.measure.Measure;
import precon.geometry.Vec3;
import precon.work.Parallel;
import precon.work.Progress;

/** Every measure of every example, a column per dimension, so that growing a tree reads plain arrays. */
final class Values {
    private final Examples examples;
    private final double[][][] columns;
    private final double scale;

    Values(Examples examples, double scale, Progress progress) {
        this.scale = scale;
        this.examples = examples;
        List<Measure> measures = examples.vocabulary().measures();
        columns = measures.stream()
                .map(measure -> new double[measure.dimensions()][examples.size()])
                .toArray(double[][][]::new);
        Parallel.map(IntStream.range(0, examples.size()).boxed().toList(), progress, scene -> {
            for (int measure = 0; measure < columns.length; measure++) {
                Vec3 value = examples.reading(scene).value(measure);
                double[][] column = columns[measure];
                column[0][scene] = value.x();
                if (column.length > 1) {
                    column[1][scene] = value.y();
                    column[2][scene] = value.z();
                }
            }
            return scene;
        });
    }

    int count() {
        return columns.length;
    }

    Measure measure(int measure) {
        return examples.vocabulary().measures().get(measure);
    }

    /** The size that a measure's values are large or small against: a radian, or an object's radius. */
    double scaleOf(int measure) {
        return measure(measure) instanceof Angle || measure(measure) instanceof Count ? 1 : scale;
    }

    /** By dimension and then by scene; NaN where the scene lacks an element. Not to be changed. */
    double[][] of(int measure) {
        return columns[measure];
    }
}
