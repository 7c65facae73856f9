package precon.forest.grow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.disk.Json;
import precon.evaluate.Confusion;
import precon.forest.Forest;
import precon.forest.Staging;
import precon.forest.Tree;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Settings;

class PreconForestTest {
    private static final Skill HOVERING = Staging.hovering(32, 1);
    private static final Skill UNSEEN = Staging.hovering(96, 2);

    @Test
    void learnsTheCuttingSampleFromThirtyScenesAndCarriesOverToNewObjects() {
        assertThat(Staging.accuracy(Staging.sampleForest("cut"), Staging.sample("cut", "test")))
                .isGreaterThan(0.92);
        assertThat(Staging.accuracy(Staging.sampleForest("cut"), Staging.sample("cut", "novel")))
                .isGreaterThan(0.85);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 1, 1000})
    void worksAtAnyScaleAndFarFromTheOrigin(double scale) {
        UnaryOperator<SceneObject> scaled = object -> object.withShape(
                        SolidShape.box(((SolidShape) object.shape()).size().times(scale)))
                .withPose(Pose.at(object.pose().position().times(scale).plus(new Vec3(5e5, 4e6, 100))));

        assertThat(Staging.accuracy(
                        Staging.learn(Staging.changing(HOVERING, scaled)), Staging.changing(UNSEEN, scaled)))
                .isGreaterThan(0.95);
    }

    @Test
    void namesPlayNoPart() {
        UnaryOperator<SceneObject> renamed =
                object -> object.isTable() || object.roles().isEmpty()
                        ? object.withName("x" + object.name())
                        : object.withRoles(List.of(object.role().equals("item") ? "zz" : "aa"));

        assertThat(Staging.learn(Staging.changing(HOVERING, renamed)).outOfBag())
                .isEqualTo(Staging.learn(HOVERING).outOfBag());
    }

    @Test
    void givesTheSameModelOnAnyNumberOfThreads() throws Exception {
        var models = new HashSet<String>();
        for (int threads : new int[] {1, 5}) {
            var pool = new ForkJoinPool(threads);
            models.add(pool.submit(() -> Json.text(Staging.learn(Staging.hovering(32, 1))))
                    .get());
            pool.shutdown();
        }
        assertThat(models).hasSize(1);
    }

    private static Skill ruled(int count, long seed, Predicate<Vec3> rule) {
        var random = new SplittableRandom(seed);
        return Skill.of(
                "ruled",
                IntStream.range(0, count)
                        .mapToObj(i -> {
                            var offset = new Vec3(
                                    random.nextDouble(-0.3, 0.3), random.nextDouble(-0.3, 0.3), random.nextDouble(0.2));
                            return Staging.placing(
                                    "s" + i, rule.test(offset) ? Verdict.VALID : Verdict.INVALID, Vec3.ZERO, offset);
                        })
                        .toList());
    }

    @Test
    void manyScenesTeachAValidSetThatIsNoBox() {
        Predicate<Vec3> opposite = offset -> offset.x() * offset.y() > 0;

        assertThat(Staging.accuracy(Staging.learn(ruled(400, 1, opposite)), ruled(300, 2, opposite)))
                .isGreaterThan(0.9);
    }

    @Test
    void aRareClassWeighsAsMuchAsACommonOne() {
        Predicate<Vec3> nearlyAll = offset -> offset.x() + offset.y() < 0.35;
        Confusion result = Confusion.of(
                Staging.learn(ruled(300, 1, nearlyAll)),
                ruled(600, 2, nearlyAll).examples());

        assertThat(result.balancedAccuracy().mean()).isGreaterThan(0.9);
    }

    @Test
    void learnsFromObjectsThatHaveNoRoles() {
        UnaryOperator<SceneObject> bare = object -> object.isTable() ? object : object.withRoles(List.of());
        Predicate<Vec3> left = offset -> offset.y() > 0;

        assertThat(Staging.accuracy(
                        Staging.learn(Staging.changing(ruled(120, 1, left), bare)),
                        Staging.changing(ruled(100, 2, left), bare)))
                .isGreaterThan(0.85);
    }

    @Test
    void learnsHowManyOfAGroupAreNeeded() {
        var random = new SplittableRandom(3);
        IntFunction<Scene> tray = i -> {
            var objects = new ArrayList<>(Staging.placing("", Verdict.VALID, Vec3.ZERO, Vec3.ZERO)
                    .without(List.of("cube"))
                    .objects());
            for (int cup = 0; cup < 3; cup++) {
                var place = new Vec3(
                        random.nextDouble(-0.05, 0.05) + (cup < 1 + i % 2 ? 0 : 0.4),
                        random.nextDouble(-0.05, 0.05),
                        0.04);
                objects.add(Staging.box("cup" + cup, "cups", Vec3.all(0.03), place));
            }
            return Scene.of("s" + i, i % 2 == 1 ? Verdict.VALID : Verdict.INVALID, objects);
        };
        Forest forest = Staging.learn(
                Skill.of("tray", IntStream.range(0, 40).mapToObj(tray).toList()));

        assertThat(Staging.accuracy(
                        forest,
                        Skill.of("more", IntStream.range(0, 60).mapToObj(tray).toList())))
                .isGreaterThan(0.9);
    }

    @Test
    void theThresholdChangesVerdictsButNoTree() {
        Forest usual = Staging.learn(HOVERING);
        Forest lax = Staging.learn(HOVERING.withSettings(Settings.USUAL.with(Forest.THRESHOLD, 0.0)));

        assertThat(lax.trees()).isEqualTo(usual.trees());
        assertThat(UNSEEN.scenes())
                .allMatch(scene ->
                        lax.predict(scene).valid() == (usual.predict(scene).score() > 0));
    }

    @Test
    void aNodeCountsTheTrainingScenesThatReachIt() {
        Forest forest = Staging.learn(HOVERING);
        Tree tree = forest.trees().get(0);
        for (int node = 0; node < tree.nodes().size(); node++) {
            assertThat(forest.reaching(tree, node, HOVERING.scenesMarked(Verdict.VALID)))
                    .hasSize(tree.node(node).valid());
            assertThat(forest.reaching(tree, node, HOVERING.scenesMarked(Verdict.INVALID)))
                    .hasSize(tree.node(node).invalid());
        }
    }

    @Test
    void tooFewLabelsSayWhatToLabelNext() {
        Skill oneClass = HOVERING.withScenes(HOVERING.scenesMarked(Verdict.VALID));

        assertThatThrownBy(() -> Staging.learn(oneClass))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Label at least 2 scenes as invalid");
        assertThatThrownBy(() -> Staging.learn(Staging.hovering(3, 1))).hasMessageContaining("1 more scene as invalid");
        assertThat(Staging.learn(Staging.hovering(4, 1)).trees()).hasSize(100);
    }
}
