package precon.segment.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.LocalShape;
import precon.cloud.Surface;

/** The first paper's ten features of each point, standardised: position, normal, curvature and three spectral ones. */
final class PointFeatures {
    private PointFeatures() {}

    static float[][] of(Surface surface, int neighbours) {
        Columns points = surface.cloud().offsets();
        Columns normals = surface.normals();
        var shape = new LocalShape(surface, neighbours);
        int size = surface.size();
        var features = new ArrayList<float[]>();
        features.addAll(standardised(size, List.of(points::x, points::y, points::z)));
        features.addAll(standardised(size, List.of(normals::x, normals::y, normals::z)));
        for (IntToDoubleFunction feature :
                List.<IntToDoubleFunction>of(shape::curvature, shape::scatter, shape::linearity, shape::planarity)) {
            features.addAll(standardised(size, List.of(feature)));
        }
        return features.toArray(float[][]::new);
    }

    /** The components of a vector share one scale, so that the cloud's frame makes no difference. */
    private static List<float[]> standardised(int size, List<IntToDoubleFunction> components) {
        var columns = new ArrayList<float[]>();
        double squares = 0;
        for (IntToDoubleFunction component : components) {
            double mean = IntStream.range(0, size).mapToDouble(component).sum() / size;
            var column = new float[size];
            for (int point = 0; point < size; point++) {
                column[point] = (float) (component.applyAsDouble(point) - mean);
                squares += (double) column[point] * column[point];
            }
            columns.add(column);
        }
        float scale = squares < 1e-30 ? 0 : (float) Math.sqrt((double) size * components.size() / squares);
        for (float[] column : columns) {
            for (int point = 0; point < size; point++) {
                column[point] *= scale;
            }
        }
        return columns;
    }
}
