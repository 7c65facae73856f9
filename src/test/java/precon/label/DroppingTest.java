package precon.label;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.scene.Verdict;

class DroppingTest {
    private static SceneObject box(String name, Vec3 size, Vec3 centre) {
        return SceneObject.of(name, name.equals("table") ? name : "", SolidShape.box(size), Pose.at(centre));
    }

    private static double restingHeight(Vec3 from, SceneObject... others) {
        var objects = new ArrayList<>(List.of(others));
        objects.add(box("table", new Vec3(2, 2, 0.04), new Vec3(0, 0, 0.73)));
        objects.add(box("die", Vec3.all(0.02), from));
        return Dropping.drop(Scene.of("s", Verdict.VALID, objects), List.of("die"))
                .object("die")
                .orElseThrow()
                .bounds()
                .min()
                .z();
    }

    @Test
    void anObjectRestsOnWhatIsUnderItAndNotOnWhatIsAboveOrBeside() {
        SceneObject crate = box("crate", new Vec3(0.6, 0.6, 0.2), new Vec3(0, 0, 0.85));
        SceneObject lamp = box("lamp", new Vec3(2, 2, 0.1), new Vec3(0, 0, 2));
        var random = new SplittableRandom(1);
        for (int round = 0; round < 10; round++) {
            var over = new Vec3(
                    random.nextDouble(-0.28, 0.28), random.nextDouble(-0.28, 0.28), random.nextDouble(0.9, 1.5));
            assertThat(restingHeight(over, crate, lamp)).isCloseTo(0.95, within(1e-6));
            assertThat(restingHeight(over.with(Axis.X, 0.32), crate, lamp)).isCloseTo(0.75, within(1e-6));
        }
    }

    @Test
    void anAddedObjectStandsNearTheNamedOnesWhereverTheClutterIs() {
        SceneObject cup = box("cup", Vec3.all(0.1), new Vec3(0, 0, 0.05)).withRoles(List.of("cup"));
        Scene scene = Scene.of("s", Verdict.VALID, List.of(cup, box("far", Vec3.all(0.1), new Vec3(0, -1, 0.05))));

        Box added = Arranging.adding(scene, box("cup", Vec3.all(0.05), Vec3.all(3)))
                .object("cup 2")
                .orElseThrow()
                .bounds();

        assertThat(added.gapTo(cup.bounds())).isBetween(0.02, 0.07);
        assertThat(added.min().z()).isCloseTo(0, within(1e-9));
    }

    @Test
    void anObjectLandsInsideAContainer() {
        var walls = List.of(
                Box.around(new Vec3(0, 0, -0.095), new Vec3(0.2, 0.2, 0.01)),
                Box.around(new Vec3(0.095, 0, 0), new Vec3(0.01, 0.2, 0.2)));
        SceneObject bin = SceneObject.of(
                "bin", "", new SolidShape(SolidShape.Kind.BOX, Vec3.all(0.2), walls), Pose.at(new Vec3(0, 0, 0.85)));

        assertThat(restingHeight(new Vec3(0, 0, 1.2), bin)).isCloseTo(0.76, within(1e-6));
    }
}
