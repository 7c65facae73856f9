package precon.workbench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.model.Learner;
import precon.model.Model;
import precon.model.Prediction;
import precon.relation.Describer;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.symbolic.Description;
import precon.symbolic.PoseDensity;
import precon.work.BadInputException;
import precon.work.Parallel;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;

/** Turns what was learned back into poses: the density proposes, and the description and the forest select. */
public final class SamplePoses {
    public static final int MOST_POSES = 100_000;
    public static final Setting<Double> LEAST_VOTE = Setting.decimal(
            "sample-vote",
            "Least vote for a new pose",
            "The share of the forest that a sampled pose must convince. 0 leaves the forest out.",
            0.95,
            0,
            1);

    private static final int BATCH = 128;
    private static final int DRAWS_PER_POSE = 40;
    private static final int LEAST_DRAWS = 2000;

    /** An unlabelled copy of the scene with the objects moved, and the forest's score for it. */
    public record Proposal(Scene scene, double score) {}

    private SamplePoses() {}

    /**
     * The first of the moved objects follows the density, and carries the others along. If too few draws reach the least
     * vote, the best of those that the forest still accepts fill up; so fewer than were asked for may come back.
     */
    public static List<Proposal> of(
            Skill skill,
            Describer describer,
            Description description,
            Model forest,
            Scene scene,
            List<String> moved,
            int count,
            Progress progress) {
        if (count < 1 || count > MOST_POSES) {
            throw new BadInputException("The number of poses must be from 1 to " + Words.count(MOST_POSES, "pose")
                    + ", not " + count + ".");
        }
        List<SceneObject> objects = moved.stream()
                .flatMap(name -> objectsCalled(name, scene).stream())
                .toList();
        if (objects.isEmpty()) {
            throw new BadInputException("Name an object to move.");
        }
        SceneObject leader = objects.get(0);
        List<String> names = objects.stream().map(SceneObject::name).toList();
        var density = new PoseDensity(skill, describer, scene, leader);
        var random = new SplittableRandom(skill.settings().get(Learner.SEED));
        double leastVote = skill.settings().get(LEAST_VOTE);
        var sure = new ArrayList<Proposal>();
        var doubtful = new ArrayList<Proposal>();
        int mostDraws = Math.max(LEAST_DRAWS, DRAWS_PER_POSE * count);
        for (int draws = 0; draws < mostDraws && sure.size() < count; draws += BATCH) {
            List<Scene> fitting = Stream.generate(
                            () -> density.draw(random).after(leader.pose().inverse()))
                    .limit(BATCH)
                    .map(motion -> scene.changing(names, object -> object.withPose(motion.after(object.pose()))))
                    .filter(candidate -> describer
                            .describe(candidate)
                            .filter(description::accepts)
                            .isPresent())
                    .toList();
            List<Prediction> votes = Parallel.map(fitting, forest::predict);
            for (int index = 0; index < votes.size(); index++) {
                var proposal = new Proposal(fitting.get(index), votes.get(index).score());
                if (proposal.score() >= leastVote) {
                    sure.add(proposal);
                } else if (votes.get(index).valid()) {
                    doubtful.add(proposal);
                }
            }
            progress.report(Math.min(1, Math.max((double) sure.size() / count, (double) draws / mostDraws)));
        }
        doubtful.sort(Comparator.comparingDouble(proposal -> -proposal.score()));
        List<Proposal> chosen =
                Stream.concat(sure.stream(), doubtful.stream()).limit(count).toList();
        if (chosen.isEmpty()) {
            throw new BadInputException(
                    "No pose of " + Words.list(names) + " in the scene \"" + scene.name()
                            + "\" suits both the description and the forest. Something else may be in the way, or have to move along.");
        }
        return IntStream.range(0, chosen.size())
                .mapToObj(index -> new Proposal(
                        chosen.get(index)
                                .scene()
                                .withName(scene.name() + " pose " + (index + 1))
                                .withVerdict(Verdict.UNLABELLED),
                        chosen.get(index).score()))
                .toList();
    }

    private static List<SceneObject> objectsCalled(String name, Scene scene) {
        List<SceneObject> found = scene.object(name).map(List::of).orElse(scene.membersOf(name));
        if (found.isEmpty()) {
            throw new BadInputException("The scene \"" + scene.name() + "\" has no object or role \"" + name
                    + "\", only "
                    + Words.list(scene.objects().stream().map(SceneObject::name).toList()) + ".");
        }
        return found;
    }
}
