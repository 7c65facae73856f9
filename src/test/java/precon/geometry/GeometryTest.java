package precon.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeometryTest {
    private final Random random = new Random(2);

    private Vec3 vector() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    @Test
    void posesComposeAndInvert() {
        for (int i = 0; i < 200; i++) {
            var a = new Pose(vector(), Rotation.ofVector(vector()));
            var b = new Pose(vector(), Rotation.ofVector(vector()));
            Vec3 point = vector();
            Rotation turn = a.rotation();

            assertThat(a.after(b).apply(point).distanceTo(a.apply(b.apply(point))))
                    .isLessThan(1e-12);
            assertThat(a.inverse().apply(a.apply(point)).distanceTo(point)).isLessThan(1e-12);
            assertThat(Rotation.ofVector(turn.vector()).after(turn.inverse()).radians())
                    .isLessThan(1e-9);
            assertThat(Rotation.ofAxes(turn.axis(Axis.X), turn.axis(Axis.Z))
                            .after(turn.inverse())
                            .radians())
                    .isLessThan(1e-9);
        }
    }

    @Test
    void aPosedBoxIsBoundedByItsCorners() {
        for (int i = 0; i < 100; i++) {
            var pose = new Pose(vector(), Rotation.ofVector(vector()));
            Box box = Box.spanning(vector(), vector());
            Box expected = IntStream.range(0, 8)
                    .mapToObj(k -> pose.apply(box.corner(k)))
                    .map(p -> new Box(p, p))
                    .reduce(Box::union)
                    .orElseThrow();

            assertThat(pose.apply(box).min().distanceTo(expected.min())).isLessThan(1e-12);
            assertThat(pose.apply(box).max().distanceTo(expected.max())).isLessThan(1e-12);
        }
    }

    @Test
    void principalAxesAreThoseOfTheTurnedBox() {
        for (int i = 0; i < 100; i++) {
            var pose = new Pose(vector(), Rotation.ofVector(vector()));
            var spread = new Spread();
            IntStream.range(0, 8)
                    .forEach(k -> spread.add(
                            pose.apply(Box.around(Vec3.ZERO, new Vec3(6, 4, 2)).corner(k))));
            Spread.Axes axes = spread.axes();

            assertThat(new double[] {axes.largest(), axes.middle(), axes.smallest()})
                    .containsExactly(new double[] {9, 4, 1}, within(1e-9));
            assertThat(Math.abs(axes.major().dot(pose.rotation().axis(Axis.X)))).isCloseTo(1, within(1e-9));
            assertThat(Math.abs(axes.normal().dot(pose.rotation().axis(Axis.Z))))
                    .isCloseTo(1, within(1e-9));
        }
    }
}
