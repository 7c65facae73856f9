package precon.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import precon.explain.Goals;
import precon.explain.Move;
import precon.explain.VoteGrid;
import precon.explain.Why;
import precon.forest.Forest;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.workbench.Methods;
import precon.workbench.Sample;

/** Times learning and the debugging tools on the cutting sample, with no window. */
public final class ForestBench {
    private ForestBench() {}

    public static void main(String[] arguments) {
        Skill cut = Sample.read(Path.of(System.getProperty("precon.samples"), "cut"))
                .skill();
        Forest forest = (Forest) Methods.DEFAULT.learn(cut, Progress.NONE);
        Scene scene = cut.scenesMarked(Verdict.VALID).get(0);
        List<String> held = List.of("knife", "gripper");
        var move = new Move(forest, scene, held);
        var papersGrid = Box.around(new Vec3(0, 0, 0.05), new Vec3(0.3, 0.5, 0.16));

        time(
                "retrain after a relabel",
                () -> Methods.DEFAULT.learn(cut.withScene(scene.withVerdict(Verdict.INVALID)), Progress.NONE));
        time(
                "votes and reasons for a moved scene",
                () -> Why.of(forest, forest.read(scene.shifting(held, Vec3.all(0.005)))));
        time("the paper's grid of 3,744 places", () -> new VoteGrid(move, papersGrid, 0.02, Progress.NONE));
        time("heat map, best goal and smallest move", () -> Goals.search(move, Progress.NONE));
    }

    private static void time(String what, Supplier<Object> work) {
        Stopwatch.print("%-40s %7.1f ms", what, 1000 * Stopwatch.best(work).seconds());
    }
}
