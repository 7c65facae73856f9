package precon.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import precon.forest.Forest;
import precon.forest.Staging;
import precon.forest.grow.PaperForest;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;

class WhyTest {
    private static final Skill HOVERING = Staging.hovering(32, 1);
    private static final Forest FOREST = Staging.learn(HOVERING);
    private static final Scene GOOD = Staging.placing("good", Verdict.VALID, new Vec3(0.1, 0, 0), Vec3.UP.times(0.05));

    private static Why why(Scene scene) {
        return Why.of(FOREST, FOREST.read(scene));
    }

    @Test
    void aValidSceneNamesWhatItNeedsAndNoClutter() {
        assertThat(why(GOOD).relevant()).containsExactlyInAnyOrder("cube", "plate");
        assertThat(why(GOOD).blockers()).isEmpty();
        assertThat(why(GOOD).reasons().get(0).kind()).isEqualTo(Reason.Kind.SATISFIED);
    }

    @Test
    void saysWhatIsMissing() {
        assertThat(why(GOOD.without(List.of("plate"))).reasons())
                .extracting(Reason::sentence)
                .containsExactly("The support is missing.");
    }

    @Test
    void saysWhatIsInTheWay() {
        Why why = why(Staging.blocked(GOOD));

        assertThat(why.blockers()).containsExactly("sponge");
        assertThat(why.headline(FOREST)).startsWith("Invalid: the sponge is in the way, ");
        assertThat(why.reasons().get(0).objects()).contains("sponge");
        assertThat(why.reasons().get(0).regions().get(0).volume().keepOut()).isTrue();
    }

    @Test
    void saysWhatIsTooFarAndBlamesNoClutter() {
        Why why = why(GOOD.shifting(List.of("cube"), Vec3.UP.times(0.15)));

        assertThat(why.reasons().get(0).sentence())
                .matches("The item is too (high|far) .*the support, by 1\\d(\\.\\d)? cm\\.");
        assertThat(why.reasons()).extracting(Reason::votes).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(why.blockers()).isEmpty();
    }

    @Test
    void saysWhatIsWronglyTurned() {
        Scene tipped = GOOD.changing(
                List.of("cube"),
                cube -> cube.withPose(new Pose(cube.pose().position(), Rotation.about(new Vec3(1, 1, 0), 2))));

        assertThat(why(tipped).reasons().get(0).sentence()).startsWith("The item is wrongly turned: ");
    }

    @Test
    void everyInvalidVerdictOfEveryKindOfForestHasAReason() {
        Skill releases = Staging.sample("cut", "train");
        Skill many = Staging.hovering(1100, 3);
        Map.of(PaperForest.FOREST.learn(releases, Progress.NONE), releases, Staging.learn(many), HOVERING)
                .forEach((forest, skill) -> {
                    for (Scene scene : skill.examples()) {
                        Why why = Why.of(forest, forest.read(scene));
                        assertThat(why.prediction().valid() || !why.reasons().isEmpty())
                                .isTrue();
                        assertThat(why.reasons())
                                .allSatisfy(reason ->
                                        assertThat(reason.sentence()).doesNotContain("NaN", "Infinity", "null"));
                    }
                });
    }

    @Test
    void aWrongLabelIsContradictedOutOfBag() {
        Skill slipped = HOVERING.withScene(HOVERING.sceneNamed("s1").withVerdict(Verdict.VALID));
        Forest forest = Staging.learn(slipped);

        assertThat(Doubts.contradicted(forest, slipped.scenes()))
                .extracting(each -> each.scene().name())
                .contains("s1");
        assertThat(Doubts.changed(FOREST, forest, HOVERING.scenes()))
                .extracting(change -> change.scene().name())
                .contains("s1");
    }

    @Test
    void borderlineScenesAreSuggestedFirst() {
        List<Scene> rising = IntStream.range(0, 100)
                .mapToObj(mm -> GOOD.shifting(List.of("cube"), Vec3.UP.times(mm / 1000.0))
                        .withName("up" + mm)
                        .withVerdict(Verdict.UNLABELLED))
                .toList();
        List<Doubts.Scored> order = Doubts.toLabel(
                FOREST, Stream.concat(rising.stream(), Stream.of(GOOD)).toList());

        assertThat(order).hasSize(100);
        assertThat(order.get(0).score()).isBetween(0.2, 0.8);
        assertThat(order.get(99).score()).isIn(0.0, 1.0);
    }

    @Test
    void showsWhatWasLearnedAboutTheItemAndItsSupport() {
        Topic topic = Topic.of(FOREST).get(0);

        assertThat(topic.words()).isEqualTo("The item, from the support");
        assertThat(topic.sightings(FOREST, HOVERING.scenesMarked(Verdict.VALID), FOREST.read(GOOD)))
                .hasSize(16)
                .allMatch(seen -> seen.position()
                                .distanceTo(GOOD.object("cube").orElseThrow().centre())
                        < 0.035);
        assertThat(Importance.of(FOREST).stream().mapToDouble(Importance::share).sum())
                .isCloseTo(1, within(1e-9));
        assertThat(Importance.byRole(FOREST).get(0).set().role()).isIn("item", "support");
    }
}
