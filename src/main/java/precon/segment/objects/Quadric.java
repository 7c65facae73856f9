package precon.segment.objects;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import precon.geometry.Vec3;

/** A value that varies gently over the xy plane: a polynomial of the second degree. */
final class Quadric {
    private static final int TERMS = 6;
    /** Keeps a fit to a narrow strip from bending wildly beside it. */
    private static final double RIDGE = 1e-6;

    private final double[] weights;

    private Quadric(double[] weights) {
        this.weights = weights;
    }

    static Quadric constant(double value) {
        return new Quadric(new double[] {value, 0, 0, 0, 0, 0});
    }

    static Quadric fitting(List<Vec3> points, ToDoubleFunction<Vec3> value) {
        var products = new DMatrixRMaj(TERMS, TERMS);
        var sums = new DMatrixRMaj(TERMS, 1);
        for (Vec3 at : points) {
            double[] terms = {1, at.x(), at.y(), at.x() * at.x(), at.x() * at.y(), at.y() * at.y()};
            double wanted = value.applyAsDouble(at);
            for (int row = 0; row < TERMS; row++) {
                sums.add(row, 0, terms[row] * wanted);
                for (int column = 0; column < TERMS; column++) {
                    products.add(row, column, terms[row] * terms[column] + (row == column ? RIDGE : 0));
                }
            }
        }
        var solution = new DMatrixRMaj(TERMS, 1);
        CommonOps_DDRM.solve(products, sums, solution);
        return new Quadric(solution.getData());
    }

    double at(Vec3 point) {
        double x = point.x();
        double y = point.y();
        return weights[0] + x * (weights[1] + weights[3] * x + weights[4] * y) + y * (weights[2] + weights[5] * y);
    }
}
