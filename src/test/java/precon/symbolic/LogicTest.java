package precon.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.relation.Arrangements;
import precon.relation.Describer;
import precon.relation.Family;
import precon.relation.Situation;
import precon.relation.Ups;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.scene.Verdict;

class LogicTest {
    @Test
    void simplifyingNeverChangesWhatIsAccepted() {
        var random = new Random(3);
        List<Situation> situations = Stream.generate(() -> Arrangements.anySituation(random))
                .limit(600)
                .toList();
        int shortened = 0;
        for (int trial = 0; trial < 400; trial++) {
            Description description = Arrangements.anyDescription(random, situations.get(trial));
            Description simple = Logic.simplified(description);
            shortened += description.conditions().size() - simple.conditions().size();
            assertThat(situations)
                    .as(description.text())
                    .noneMatch(situation -> simple.accepts(situation) != description.accepts(situation));
            assertThat(Logic.contradiction(description).isPresent()
                            && situations.stream().anyMatch(description::accepts))
                    .isFalse();
        }
        assertThat(shortened).isGreaterThan(100);
    }

    @Test
    void theTablesNineteenPredicatesNeedNine() {
        Description expected = Description.ofLines(
                Arrangements.sample("table").settings().chosen().get("expected"));
        assertThat(expected.conditions()).hasSize(19);
        assertThat(Logic.simplified(expected).conditions()).hasSize(9);
        assertThat(Logic.reading(expected)).isEqualTo("mo is above do, beside oo1, beside oo2 and upright");
    }

    @Test
    void everySetOfAlternativesThatHoldsOneRelationComesToThatRelation() {
        var all = new Description(IntStream.range(0, 1 << 12)
                .<Condition>mapToObj(others -> new OneOf(Family.X, others << 1 | 1, "a", "b"))
                .toList());

        assertThat(Logic.simplified(Description.ofLines(all.text())).text()).isEqualTo("LT-x(a,b)");
    }

    @Test
    void objectionsAreInWordsAlone() {
        var rod = SceneObject.of(
                "rod",
                "rod",
                SolidShape.box(Vec3.all(0.1)),
                new Pose(new Vec3(0, 0, -0.125), Rotation.about(new Vec3(0, 1, 0), Math.toRadians(21.62))));
        var base = SceneObject.of("base", "", SolidShape.box(Vec3.all(0.1)), Pose.IDENTITY);
        Situation situation = new Describer("rod", "base", 0.001, Ups.OWN_Z)
                .describe(Scene.of("s", Verdict.VALID, List.of(rod, base)))
                .orElseThrow();

        assertThat(Description.ofLines("StraightAlong-z(rod)", "tilt(rod) <= 5 deg", "offset-z(rod,clutter) >= 0")
                        .objections(situation))
                .containsExactly(
                        "Needs that rod is upright, but rod is leaning along x.",
                        "Needs that rod is tilted by at most 5°, but rod is tilted by 21.6°.",
                        "Needs that the centre of rod is at least 0 mm above that of each piece of clutter, but the centre of rod is 12.5 cm below that of base.");
    }

    @Test
    void thePrintedBookBoxFitsNoBoxes() {
        assertThat(Logic.contradiction(Description.ofLines(
                        Arrangements.sample("book-box").settings().chosen().get("expected"))))
                .hasValueSatisfying(why -> assertThat(why).startsWith("No boxes fit PO-xy(mo,do)"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tilt(a) <= 5 deg and tilt(a) >= 6 deg",
                "distance(a,b) <= -1 cm",
                "StraightAlong-z(a) and Parallel-xy(a)",
                "NTPP-xy(a,b) and LT-x(a,b)"
            })
    void contradictionsAreFound(String text) {
        assertThat(Logic.contradiction(Description.ofLines(text))).isPresent();
    }

    @Test
    void theRegionIsJustWhereTheDescriptionHolds() {
        var random = new Random(4);
        int inside = 0;
        for (int trial = 0; trial < 60; trial++) {
            Situation situation = Arrangements.anySituation(random);
            Description description = Arrangements.anyDescription(random, situation);
            Box room = Whereabouts.roomAround(description, situation);
            List<Box> region = Whereabouts.of(description, situation, room);
            for (int point = 0; point < 200; point++) {
                Vec3 centre = room.min()
                        .plus(room.size()
                                .scaledBy(new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble())));
                boolean holds = description.accepts(situation.withSubjectBox(
                        Box.around(centre, situation.subject().box().size())));
                assertThat(region.stream().filter(box -> box.contains(centre)).count())
                        .as(description.text())
                        .isEqualTo(holds ? 1 : 0);
                inside += holds ? 1 : 0;
            }
        }
        assertThat(inside).isGreaterThan(300);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Oi|Mi|GT-z(a,b); the bottom of a is above the bottom of b, and the top of a is above the top of b",
                "not LT|M-x(a,b); the +x side of a is past the -x side of b",
                "offset-z(a,b) <= -2 cm; the centre of a is at least 2 cm below that of b",
                "DC-xy(a,clutter); seen from above, a is clear of each piece of clutter"
            })
    void conditionsHaveWords(String text, String words) {
        assertThat(Description.ofLines(text).conditions().get(0).inWords()).isEqualTo(words);
    }
}
