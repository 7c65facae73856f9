package precon.segment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.work.Settings;

class ContactsTest {
    private static final Contacts PAPER = Contacts.of(Settings.USUAL);

    @Test
    void agreesWithComparingEveryPair() {
        var random = new Random(3);
        int touching = 0;
        for (int trial = 0; trial < 24; trial++) {
            SceneObject a = someSolid(random, trial);
            SceneObject b = someSolid(random, trial / 3);
            PointSet found = PAPER.between(a, b);

            // Pairs exactly at a limit may round either way.
            assertThat(slowly(a, b, 0.02 - 1e-6, -0.75 - 1e-5).without(found)).isEqualTo(PointSet.EMPTY);
            assertThat(found.without(slowly(a, b, 0.02 + 1e-6, -0.75 + 1e-5))).isEqualTo(PointSet.EMPTY);
            PointSet even = PointSet.where(a.shape().surface().size(), point -> point % 2 == 0);
            assertThat(PAPER.between(a, even, List.of(b))).isEqualTo(found.intersection(even));
            touching += found.isEmpty() ? 0 : 1;
        }
        assertThat(touching).isBetween(8, 23);
    }

    private static SceneObject someSolid(Random random, int kind) {
        Supplier<Vec3> some = () -> new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble());
        var shape =
                new SolidShape(SolidShape.Kind.values()[kind % 3], some.get().times(0.12), List.of());
        Vec3 place = some.get().times(0.12).plus(Vec3.all(5000));
        return SceneObject.of(
                "a", "", shape, new Pose(place, Rotation.ofVector(some.get().times(3))));
    }

    private static PointSet slowly(SceneObject a, SceneObject b, double reach, double facing) {
        Surface own = a.shape().surface();
        Surface other = b.shape().surface();
        Pose into = b.pose().inverse().after(a.pose());
        return PointSet.where(own.size(), i -> {
            Vec3 at = into.apply(own.cloud().position(i));
            Vec3 normal = into.rotation().apply(own.normals().get(i));
            return IntStream.range(0, other.size())
                    .anyMatch(j -> other.cloud().position(j).distanceTo(at) <= reach
                            && other.normals().get(j).dot(normal) < facing);
        });
    }
}
