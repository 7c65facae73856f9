package precon.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import precon.forest.Forest;
import precon.forest.Staging;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.work.Progress;

class GoalsTest {
    private static final Forest FOREST = Staging.learn(Staging.hovering(32, 1));
    private static final Scene AWAY = Staging.placing("away", Verdict.INVALID, Vec3.ZERO, new Vec3(0.7, -0.4, 0.3));
    private static final List<String> CUBE = List.of("cube");

    @Test
    void findsATrulyValidPlaceAndANearerEdge() {
        Goals goals = Goals.search(new Move(FOREST, AWAY, CUBE), Progress.NONE);

        assertThat(Box.around(new Vec3(-0.7, 0.4, -0.25), new Vec3(0.04, 0.04, 0.02))
                        .contains(goals.best().shift()))
                .isTrue();
        assertThat(goals.smallest().shift().length())
                .isLessThan(goals.best().shift().length() - 0.01);
        assertThat(FOREST.predict(AWAY.shifting(CUBE, goals.smallest().shift())).valid())
                .isTrue();
    }

    @Test
    void movesABlockerJustOutOfTheWay() {
        Scene blocked = Staging.blocked(Staging.placing("s", Verdict.INVALID, Vec3.ZERO, Vec3.UP.times(0.05)));

        assertThat(Goals.search(new Move(FOREST, blocked, List.of("sponge")), Progress.NONE)
                        .smallest()
                        .shift()
                        .length())
                .isBetween(0.02, 0.13);
    }

    @Test
    void noGoalLiesInsideAnotherObjectOrUnderTheTable() {
        var objects = new ArrayList<>(AWAY.objects());
        objects.add(Staging.box("crate", "", new Vec3(0.5, 0.5, 0.4), new Vec3(0, 0, 0.2)));
        var move = new Move(FOREST, AWAY.withObjects(objects), CUBE);
        Goals goals = Goals.search(move, Progress.NONE);

        assertThat(move.isFree(new Vec3(-0.7, 0.4, -0.25))).isFalse();
        assertThat(move.isFree(new Vec3(0, 0, -0.5))).isFalse();
        assertThat(move.isFree(goals.best().shift())).isTrue();
        assertThat(goals.smallest()).isNull();
    }

    @Test
    void anObjectThatStartsInsideAnotherIsMovedOut() {
        Scene sunk = Staging.placing("s", Verdict.INVALID, Vec3.ZERO, Vec3.UP.times(-0.025))
                .without(List.of("sponge"));
        var move = new Move(FOREST, sunk.changing(List.of("plate"), plate -> plate.withRoles(List.of())), CUBE);

        assertThat(move.isFree(Goals.search(move, Progress.NONE).best().shift()))
                .isTrue();
    }

    @Test
    void theGridHoldsTheScoresOfTheShiftedScenes() {
        var grid = new VoteGrid(
                new Move(FOREST, AWAY, CUBE),
                Box.around(new Vec3(-0.7, 0.4, -0.22), Vec3.all(0.12)),
                0.03,
                Progress.NONE);

        assertThat(grid.size()).isEqualTo(125);
        assertThat(grid.bestScore()).isGreaterThan(0.9);
        for (int place = 0; place < grid.size(); place++) {
            assertThat(grid.score(place))
                    .isEqualTo(FOREST.predict(AWAY.shifting(CUBE, grid.shift(place)))
                            .score());
        }
    }

    @Test
    void bringsTheKnifeBackOntoTheFood() {
        Scene cutting =
                Staging.sample("cut", "test").scenesMarked(Verdict.VALID).get(0);
        List<String> held = List.of("knife", "gripper");
        var move = new Move(Staging.sampleForest("cut"), cutting.shifting(held, new Vec3(-0.1, 0.2, 0.1)), held);
        Goals.Goal best = Goals.search(move, Progress.NONE).best();

        assertThat(best.valid() && move.touchesAt(best.shift()) && move.isFree(best.shift()))
                .isTrue();
        assertThat(best.shift().z()).isCloseTo(-0.1, within(0.012));
    }
}
