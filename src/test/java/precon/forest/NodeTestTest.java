package precon.forest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.forest.measure.Angle;
import precon.forest.measure.Clearance;
import precon.forest.measure.Count;
import precon.forest.measure.Direction;
import precon.forest.measure.Distance;
import precon.forest.measure.Gap;
import precon.forest.measure.Height;
import precon.forest.measure.Margin;
import precon.forest.measure.Measure;
import precon.forest.measure.Offset;
import precon.forest.measure.Range;
import precon.forest.measure.Region;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.scene.Scene;

class NodeTestTest {
    @Test
    void aTestPassesJustWhereItsDrawnRegionSaysSo() {
        Forest forest = Staging.sampleForest("cut");
        var checked = new HashSet<Class<?>>();
        for (Scene scene : Staging.sample("cut", "train").examples()) {
            Reading reading = forest.read(scene);
            forest.trees().stream()
                    .limit(25)
                    .flatMap(Tree::tests)
                    .map(RangeTest.class::cast)
                    .forEach(test -> {
                        Region region = test.region(reading);
                        Measure measure = test.measure(forest.vocabulary());
                        Region.Volume volume = region.volume();
                        Region.Cone cone = region.cone();
                        boolean passes = test.passes(reading);
                        if (cone != null) {
                            double angle = Math.acos(
                                    Math.max(-1, Math.min(1, cone.axis().dot(cone.actual()))));
                            assertThat(angle >= cone.leastRadians() && angle <= cone.mostRadians())
                                    .isEqualTo(passes);
                        } else if (volume != null && volume.keepOut()) {
                            assertThat(region.elements().stream().noneMatch(point -> holds(volume, point)))
                                    .isEqualTo(passes);
                        } else if (volume != null && measure instanceof Offset) {
                            assertThat(region.elements().stream().anyMatch(point -> holds(volume, point)))
                                    .isEqualTo(passes);
                        } else if (passes && (measure instanceof Distance || measure instanceof Margin)) {
                            assertThat(region.elements()).isNotEmpty().allMatch(point -> holds(volume, point));
                        } else {
                            assertThat(volume != null || !passes).isTrue();
                        }
                        checked.add(measure.getClass());
                    });
        }
        assertThat(checked).contains(Offset.class, Angle.class, Clearance.class, Distance.class, Margin.class);
    }

    private static boolean holds(Region.Volume volume, Vec3 point) {
        return Box.around(Vec3.ZERO, volume.size())
                .grownBy(1e-9)
                .contains(volume.pose().inverse().apply(point));
    }

    @Test
    void testsReadAsPlainWords() {
        var blade = new ElementSet(ElementKind.PART, "knife", "blade");
        ElementSet food = ElementSet.objects("food");
        double open = Double.POSITIVE_INFINITY;

        assertThat(new Height(blade, food).words(range(0, 0.02)))
                .isEqualTo("the bottom of the knife's blade is at most 2 cm above the top of the food");
        assertThat(new Height(blade, food).words(range(-open, -0.03))).contains("at least 3 cm below the top");
        assertThat(new Margin(blade, food).words(range(-0.01, 0.05))).contains("1 cm outside to 5 cm inside the edge");
        assertThat(new Gap(blade, food).words(range(-0.01, 0.004))).endsWith("is at most 4 mm");
        assertThat(new Count(blade.as(ElementKind.INTERACTION)).words(range(0.4, open)))
                .isEqualTo("the knife's blade touches something");
        assertThat(new Angle(new Direction(Direction.Kind.LONG_AXIS, food, null, false), Direction.UP)
                        .words(range(1.2, 2)))
                .isEqualTo("the food's long axis is at least 69° from straight up");
        assertThat(new Clearance(blade, null, Clearance.Way.DOWN, 1, 0.1, List.of()).words(range(0.05, open)))
                .isEqualTo("nothing else is within 5 cm under the knife's blade");
    }

    private static List<Range> range(double least, double most) {
        return List.of(new Range(Axis.X, least, most));
    }
}
