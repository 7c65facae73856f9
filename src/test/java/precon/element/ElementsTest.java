package precon.element;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.forest.Staging;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;

class ElementsTest {
    private static final Vec3 CUBE = Vec3.all(0.1);

    private static SceneElements elements(SceneObject... objects) {
        Scene scene = Scene.of("s", Verdict.VALID, List.of(objects));
        return ElementFinder.of(Skill.of("k", List.of(scene))).elementsOf(scene);
    }

    private static List<String> names(List<Element> elements) {
        return elements.stream().map(element -> element.object().name()).toList();
    }

    @Test
    void labelSetsHoldGroupsOverlapAndAreEmptyWhereAnObjectIsMissing() {
        SceneElements scene = elements(
                Staging.box("table", "table", CUBE, Vec3.ZERO),
                Staging.box("apple", "", CUBE, Vec3.ZERO).withRoles(List.of("target", "fruit")),
                Staging.box("pear", "fruit", CUBE, Vec3.UP),
                Staging.box("rock", "", CUBE, Vec3.UP));

        assertThat(names(scene.members(ElementSet.objects("fruit")))).containsExactly("apple", "pear");
        assertThat(names(scene.members(ElementSet.objects("target")))).containsExactly("apple");
        assertThat(scene.members(ElementSet.objects("knife"))).isEmpty();
        assertThat(names(scene.members(ElementSet.ALL_OBJECTS))).containsExactly("apple", "pear", "rock");
        assertThat(ElementFinder.isSingle(ElementSet.objects("target"), List.of(scene)))
                .isTrue();
        assertThat(ElementFinder.isSingle(ElementSet.objects("fruit"), List.of(scene)))
                .isFalse();
    }

    @Test
    void aPartIsThereWithoutContactButItsInteractionIsNot() {
        Skill cut = Staging.sample("cut", "train");
        Scene valid = cut.scenesMarked(Verdict.VALID).get(0);
        ElementFinder finder = ElementFinder.of(cut);
        Element blade = finder.elementsOf(valid).parts().stream()
                .filter(part -> part.part().orElseThrow().partner().equals("food")
                        && part.object().role().equals("knife"))
                .findFirst()
                .orElseThrow();
        var set = new ElementSet(
                ElementKind.INTERACTION, "knife", blade.part().orElseThrow().name());
        SceneElements lifted = finder.elementsOf(valid.shifting(List.of("knife"), Vec3.UP));

        assertThat(finder.elementsOf(valid).members(set).get(0).points().without(blade.points()))
                .isEqualTo(PointSet.EMPTY);
        assertThat(lifted.members(set)).isEmpty();
        assertThat(lifted.members(set.as(ElementKind.PART))).hasSize(1);
    }

    @Test
    void relabellingASceneKeepsItsElements() {
        Skill cut = Staging.sample("cut", "train");
        Scene scene = cut.scenesMarked(Verdict.VALID).get(0);
        Scene relabelled = scene.withVerdict(Verdict.INVALID);

        assertThat(ElementFinder.of(cut.withScene(relabelled)).elementsOf(relabelled))
                .isSameAs(ElementFinder.of(cut).elementsOf(scene));
    }

    @Test
    void aFixtureIsOneElementInAllItsScenesUntilItMoves() {
        SceneObject shelf = Staging.box("shelf", "shelf", CUBE, Vec3.UP);
        SceneObject cup = Staging.box("cup", "cup", CUBE, Vec3.ZERO);

        assertThat(elements(shelf).objects().get(0))
                .isSameAs(elements(shelf, cup).objects().get(0));
        assertThat(elements(shelf.withPose(Pose.IDENTITY)).objects().get(0).position())
                .isEqualTo(Vec3.ZERO);
    }

    @Test
    void shiftedElementsAreThoseOfTheShiftedScene() {
        Skill cut = Staging.sample("cut", "train");
        ElementFinder finder = ElementFinder.of(cut);
        var random = new SplittableRandom(1);
        for (Scene scene : cut.scenesMarked(Verdict.VALID)) {
            var shift = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(0.02);
            List<String> moved = List.of("knife", "gripper");
            List<Element> quick =
                    finder.elementsOf(scene).shifting(moved, shift).interactions();
            List<Element> slow = finder.elementsOf(scene.shifting(moved, shift)).interactions();

            assertThat(quick).hasSameSizeAs(slow);
            for (int i = 0; i < slow.size(); i++) {
                assertThat(quick.get(i).position().distanceTo(slow.get(i).position()))
                        .isLessThan(1e-3);
            }
        }
    }

    @Test
    void gapsAgreeWithComparingEveryPairOfPoints() {
        Skill cut = Staging.sample("cut", "train");
        for (Scene scene : cut.examples().subList(0, 8)) {
            List<Element> objects = ElementFinder.of(cut).elementsOf(scene).objects();
            List<Vec3> others = points(objects.get(1));
            double least = Double.POSITIVE_INFINITY;
            for (Vec3 point : points(objects.get(0))) {
                for (Vec3 other : others) {
                    least = Math.min(least, point.distanceTo(other));
                }
            }
            assertThat(objects.get(0).gapTo(objects.get(1))).isBetween(least - 1e-6, least + 0.004);
        }
    }

    private static List<Vec3> points(Element element) {
        PointCloud cloud = element.object().shape().surface().cloud();
        return IntStream.range(0, cloud.size())
                .mapToObj(i -> element.object().pose().apply(cloud.position(i)))
                .toList();
    }

    @Test
    void aFootprintTurnsWithItsObject() {
        var pose = new Pose(new Vec3(1, 2, 0), Rotation.about(Vec3.UP, 0.6));
        Footprint footprint = elements(Staging.box("a", "a", new Vec3(0.4, 0.2, 0.1), Vec3.ZERO)
                        .withPose(pose))
                .objects()
                .get(0)
                .footprint();

        assertThat(footprint.marginOf(pose.apply(new Vec3(0.15, 0, 3)))).isCloseTo(0.05, within(0.003));
        assertThat(footprint.marginOf(pose.apply(new Vec3(0, 0.13, 0)))).isCloseTo(-0.03, within(0.003));
    }

    @Test
    void objectsThatTouchDoNotOverlap() {
        Element cube =
                elements(Staging.box("a", "a", CUBE, Vec3.ZERO)).objects().get(0);

        assertThat(cube.overlaps(cube.shiftedBy(new Vec3(0.02, 0, 0.1)))).isFalse();
        assertThat(cube.overlaps(cube.shiftedBy(new Vec3(0, 0, 0.09)))).isTrue();
        assertThat(cube.overlaps(cube.shiftedBy(Vec3.ZERO))).isTrue();
    }

    @Test
    void thinBarsThatCrossOverlap() {
        List<Element> bars = elements(
                        Staging.box("a", "a", new Vec3(0.6, 0.02, 0.03), new Vec3(0.04, 0, 0)),
                        Staging.box("b", "b", new Vec3(0.02, 0.6, 0.03), new Vec3(0, 0.04, 0.01)))
                .objects();

        assertThat(bars.get(0).overlaps(bars.get(1))).isTrue();
        assertThat(bars.get(0).overlaps(bars.get(1).shiftedBy(Vec3.UP.times(0.02))))
                .isFalse();
    }
}
