package precon.forest.grow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.element.ElementFinder;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.forest.CountTest;
import precon.forest.Forest;
import precon.forest.Reading;
import precon.forest.Staging;
import precon.forest.Tree;
import precon.forest.Vocabulary;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.work.Settings;

class PaperForestTest {
    @Test
    void scoresTheWorkedExampleBySampleVariance() {
        assertThat(RandomRegions.varianceReduction(2, 1, 2, 1)).isEqualTo(-0.5);
        assertThat(RandomRegions.varianceReduction(1, 0, 3, 2)).isCloseTo(-0.25, within(1e-12));
    }

    @Test
    void learnsTheCuttingSampleWithThePapersKindOfTest() {
        Forest forest = PaperForest.FOREST.learn(Staging.sample("cut", "train"), Progress.NONE);
        List<CountTest> tests = forest.trees().stream()
                .flatMap(Tree::tests)
                .map(CountTest.class::cast)
                .toList();

        assertThat(forest.trees()).hasSize(100);
        assertThat(Staging.accuracy(forest, Staging.sample("cut", "test"))).isGreaterThan(0.82);
        assertThat(tests.stream()
                        .map(test -> forest.vocabulary().sets().get(test.set()).kind()))
                .contains(ElementKind.values());
        assertThat(tests.stream().filter(test -> test.reference() != CountTest.WORLD))
                .hasSizeGreaterThan(tests.size() * 8 / 10)
                .allMatch(
                        test -> forest.vocabulary().sets().get(test.reference()).kind() == ElementKind.OBJECT);
    }

    @Test
    void theSingleTreeSeesEverySceneAndSplitsNoNodeOfThree() {
        Forest forest = PaperForest.TREE.learn(Staging.hovering(30, 1), Progress.NONE);

        assertThat(forest.trees()).hasSize(1);
        assertThat(forest.outOfBag()).isEmpty();
        assertThat(forest.trees().get(0).nodes()).allMatch(node -> node.isLeaf() || node.valid() + node.invalid() > 3);
    }

    @Test
    void equalScenesWithOppositeLabelsEndInALeaf() {
        Skill skill = Skill.of(
                "same",
                IntStream.range(0, 6)
                        .mapToObj(i -> Staging.placing(
                                "s" + i, i % 2 == 0 ? Verdict.VALID : Verdict.INVALID, Vec3.ZERO, Vec3.ZERO))
                        .toList());

        assertThat(PaperForest.TREE.learn(skill, Progress.NONE).trees().get(0).nodes())
                .hasSize(1);
        assertThat(Staging.learn(skill).predict(skill.scenes().get(0)).score()).isBetween(0.0, 1.0);
    }

    @Test
    void aTestCountsMembersAboutItsReferenceAndFailsWithoutIt() {
        Skill skill = Staging.hovering(2, 1);
        var vocabulary = new Vocabulary(
                ElementFinder.of(skill), List.of(ElementSet.ALL_OBJECTS, ElementSet.objects("support")), List.of());
        Scene scene = Staging.blocked(skill.scenes().get(0));
        Function<Scene, Reading> read =
                each -> vocabulary.read(vocabulary.finder().elementsOf(each));
        var above = new Box(new Vec3(-0.1, -0.1, 0.01), new Vec3(0.1, 0.1, 0.2));

        assertThat(new CountTest(0, 1, above, 2).passes(read.apply(scene))).isTrue();
        assertThat(new CountTest(0, 1, above, 3).passes(read.apply(scene))).isFalse();
        assertThat(new CountTest(0, 1, above, 1).passes(read.apply(scene.without(List.of("plate")))))
                .isFalse();
        assertThat(new CountTest(0, 1, above, 2).words(vocabulary))
                .isEqualTo("at least 2 objects are 1 cm to 20 cm above the support, within 10 cm of it lengthways and"
                        + " within 10 cm of it sideways");
    }

    @Test
    void askingForPartsWithoutDemonstrationsSaysWhatToDo() {
        Skill skill = Staging.hovering(8, 1)
                .withSettings(Settings.USUAL.with(PaperForest.ELEMENTS, PaperForest.Elements.PARTS));

        assertThatThrownBy(() -> PaperForest.FOREST.learn(skill, Progress.NONE)).hasMessageContaining("demonstration");
    }
}
