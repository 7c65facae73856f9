package precon.relation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.symbolic.Gaussian;
import precon.symbolic.OneOf;

class PredicatesTest {
    @Test
    void thePoolHas73DistinctPredicates() {
        assertThat(Relation.ALL.stream().map(Relation::name))
                .hasSize(73)
                .doesNotHaveDuplicates()
                .contains("NTPPi-zx", "Mi-z", "ArbitraryOrientation");
    }

    @Test
    void exactlyOnePredicateOfEachFamilyHolds() {
        var random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            Box thin = Box.around(
                    Gaussian.vector(random).times(0.002),
                    Gaussian.vector(random).abs().times(0.002));
            SceneObject subject = Arrangements.box("mo", trial % 2 == 0 ? thin : Arrangements.gridBox(random));
            Situation situation = Arrangements.situation(
                    subject.withPose(new Pose(
                            subject.pose().position(),
                            Rotation.ofVector(Gaussian.vector(random).times(trial % 3)))),
                    Arrangements.box("do", Arrangements.gridBox(random)));
            for (Family family : Family.values()) {
                assertThat(Relation.in(family))
                        .filteredOn(relation -> OneOf.of(
                                        new Fact(relation, "mo", family == Family.ORIENTATION ? "" : "do"))
                                .holds(situation))
                        .hasSize(1);
            }
        }
    }

    @Test
    void allenPutsEachEndInItsZone() {
        var seen = EnumSet.noneOf(Allen.class);
        for (int start = 0; start < 8; start++) {
            for (int end = start + 1; end < 9; end++) {
                Allen allen = Allen.of(
                        Arrangements.box(start, 0, 0, end, 1, 1), Arrangements.box(2, 0, 0, 6, 1, 1), Axis.X, 0.001);
                assertThat(List.of(allen.startZone(), allen.endZone())).containsExactly(zone(start), zone(end));
                seen.add(allen);
            }
        }
        assertThat(seen).hasSize(13);
    }

    private static int zone(int place) {
        return 2 + Integer.signum(place - 2) + Integer.signum(place - 6);
    }

    @Test
    void rcc8AgreesWithComparingPointSets() {
        var random = new Random(2);
        for (int trial = 0; trial < 3000; trial++) {
            Box a = Arrangements.gridBox(random);
            Box b = Arrangements.gridBox(random);
            assertThat(Intervals.of(a, b, 0.001).relation(Family.XY).name()).isEqualTo(byPoints(a, b) + "-xy");
        }
    }

    private static String byPoints(Box a, Box b) {
        Set<Integer> closedA = points(a, 0.01),
                closedB = points(b, 0.01),
                openA = points(a, -0.01),
                openB = points(b, -0.01);
        if (Collections.disjoint(openA, openB)) {
            return Collections.disjoint(closedA, closedB) ? "DC" : "EC";
        }
        if (closedB.containsAll(closedA)) {
            return closedA.equals(closedB) ? "EQ" : openB.containsAll(closedA) ? "NTPP" : "TPP";
        }
        return !closedA.containsAll(closedB) ? "PO" : openA.containsAll(closedB) ? "NTPPi" : "TPPi";
    }

    private static Set<Integer> points(Box box, double margin) {
        return IntStream.range(0, 169)
                .filter(point -> box.grownBy(margin)
                        .contains(
                                point % 13 * 0.05,
                                Math.floorDiv(point, 13) * 0.05,
                                box.centre().z()))
                .boxed()
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @CsvSource({"0.001,Mi-z,on", "0.0011,GT-z,above", "-0.001,Mi-z,on", "-0.01,Oi-z,reaching into", "-0.5,D-z,inside"})
    void endsOneMillimetreApartMeet(double gap, String predicate, String reading) {
        Situation situation = Arrangements.situation(
                Arrangements.box("mo", Arrangements.box(0.4, 0.4, 1 + gap, 0.6, 0.6, 1.2 + gap)),
                Arrangements.box("do", Arrangements.box(0, 0, 0, 1, 1, 1)));
        assertThat(situation.facts().get(1).text()).isEqualTo(predicate + "(mo,do)");
        assertThat(situation.inWords()).isEqualTo("mo is upright, " + reading + " do");
    }

    @ParameterizedTest
    @CsvSource({
        "9,StraightAlong-z",
        "11,Parallel-yz",
        "85,InvertedAlong-y",
        "175,InvertedAlong-z",
        "-90,StraightAlong-y"
    })
    void orientationIsJudgedInTheDestinationsFrame(double degrees, String predicate) {
        Rotation frame = Rotation.ofVector(new Vec3(0.3, -1, 2));
        SceneObject cube =
                Arrangements.box("do", Arrangements.box(0, 0, 0, 1, 1, 1)).withPose(new Pose(Vec3.ZERO, frame));
        Pose turned = new Pose(Vec3.ZERO, frame.after(Rotation.about(Axis.X.direction(), Math.toRadians(degrees))));
        assertThat(Arrangements.situation(
                                cube.withName("mo").withRoles(List.of("mo")).withPose(turned), cube)
                        .orientation()
                        .symbol())
                .isEqualTo(predicate);
    }

    @ParameterizedTest
    @CsvSource({
        "TILT,90",
        "LEAN_X,90",
        "LEAN_Y,0",
        "GAP_Z,1",
        "GAP_X,-5",
        "HEIGHT,2",
        "OFFSET_X,-2",
        "OFFSET_Z,2.5",
        "FOOT_X,-4",
        "FOOT_XY,5",
        "MARGIN_X,1",
        "MARGIN_Y,1",
        "DISTANCE,1"
    })
    void measuresOfALyingPost(Measure measure, double value) {
        SceneObject post = SceneObject.of(
                "post",
                "mo",
                SolidShape.box(new Vec3(2, 2, 4)),
                new Pose(new Vec3(3, 8, 3), Rotation.about(Axis.Y.direction(), Math.PI / 2)));
        Situation situation =
                Arrangements.situation(post, Arrangements.box("do", Arrangements.box(0, 0, 0, 10, 10, 1)));
        assertThat(measure.of(situation, situation.others().get(0))).isCloseTo(value, within(1e-5));
    }

    @Test
    void anObjectWithoutARoleOfItsOwnGoesByName() {
        SceneObject cube = Arrangements.box("mo", Arrangements.box(0, 0, 0, 1, 1, 1));
        Situation situation = Arrangements.situation(
                cube,
                cube.withName("a").withRoles(List.of("plates")),
                cube.withName("b").withRoles(List.of("plates")),
                cube.withName("cup, red").withRoles(List.of()),
                cube.withName("shelf").withRoles(List.of("do")));
        assertThat(situation.facts().stream().map(Fact::text))
                .hasSize(25)
                .contains("EQ-x(mo,do)", "EQ-x(mo,a)", "EQ-x(mo,b)", "EQ-x(mo,\"cup, red\")");
    }
}
