package precon.segment.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static precon.segment.parts.Things.overlap;
import static precon.segment.parts.Things.where;

import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.work.Settings;

class DabsTest {
    private static final PartFinder USUAL = PartFinder.of(Settings.USUAL);

    @Test
    void dabsAreAlwaysObeyed() {
        var random = new Random(4);
        for (String choice : PartFinder.CHOICE.choices()) {
            PartFinder finder = PartFinder.of(Settings.USUAL.with(PartFinder.CHOICE, choice));
            for (int trial = 0; trial < 12; trial++) {
                var surface = new Surface(Things.knife(0.1, 0.08, trial % 6 == 0 ? 0.0013 : 0.005));
                Supplier<PointSet> some = () -> PointSet.of(
                        random.ints(random.nextInt(4) * 5L, 0, surface.size()).toArray());
                PointSet inside = some.get();
                PointSet outside = some.get().without(inside);

                PointSet part = finder.fromDabs(surface, PointSet.all(trial % 2 * surface.size() / 2), inside, outside);

                assertThat(inside.without(part)).isEqualTo(PointSet.EMPTY);
                assertThat(outside.intersection(part)).isEqualTo(PointSet.EMPTY);
            }
        }
    }

    @Test
    void twoDabsPartAPlainHandleFromItsBladeAtAnyDensity() {
        for (double spacing : new double[] {0.004, 0.001}) {
            PointCloud cloud = Things.knife(0.16, 0.08, spacing);
            SceneObject knife = Things.object("knife", cloud.withColours(new int[cloud.size()]), Pose.IDENTITY);

            PointSet handle = USUAL.fromDabs(
                    knife.shape().surface(),
                    PointSet.EMPTY,
                    dab(knife, new Vec3(-0.04, 0.008, 0.026)),
                    dab(knife, new Vec3(0.1, 0, 0.02)));

            assertThat(overlap(handle, where(knife, at -> at.x() < 0.0005))).isGreaterThan(0.9);
        }
    }

    @Test
    void oneDabTakesAFaceAndCorrectionsAddAndRemoveFaces() {
        SceneObject box = Things.object("box", Things.block(new Vec3(0.08, 0.08, 0.06)), Pose.IDENTITY);
        Surface surface = box.shape().surface();
        PointSet onTop = dab(box, new Vec3(0, 0, 0.06));
        PointSet onSide = dab(box, new Vec3(0.04, 0, 0.03));
        PointSet top = Things.facing(box, Vec3.UP);
        PointSet both = top.union(Things.facing(box, Axis.X.direction()));

        assertThat(USUAL.fromDabs(surface, PointSet.EMPTY, onTop, PointSet.EMPTY))
                .isEqualTo(top);
        assertThat(USUAL.fromDabs(surface, top, onSide, PointSet.EMPTY)).isEqualTo(both);
        assertThat(USUAL.fromDabs(surface, both, PointSet.EMPTY, onSide)).isEqualTo(top);
        assertThat(USUAL.fromDabs(surface, top, PointSet.EMPTY, onTop)).isEqualTo(top.without(onTop));
    }

    @Test
    void aDabOutsideABladeDoesNotPeelOffOneSide() {
        SceneObject knife = Things.object("knife", Things.knife(0.16, 0.08, 0.004), Pose.IDENTITY);
        PointSet blade = where(knife, at -> at.x() > 0.0005);
        PointSet dab = dab(knife, new Vec3(0.1, 0, 0.02)).intersection(Things.facing(knife, Axis.Y.direction()));

        assertThat(USUAL.fromDabs(knife.shape().surface(), blade, PointSet.EMPTY, dab))
                .isEqualTo(blade.without(dab));
    }

    private static PointSet dab(SceneObject object, Vec3 centre) {
        return where(object, at -> at.distanceTo(centre) < 0.006);
    }
}
