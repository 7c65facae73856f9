package precon.workbench;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.geometry.Pose;
import precon.model.Learner;
import precon.physics.Dropper;
import precon.physics.Effect;
import precon.physics.Outcome;
import precon.physics.ReleasePoses;
import precon.project.Edit;
import precon.project.SceneEdits;
import precon.relation.Describer;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Parallel;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;

/** Drops a skill's subject from many poses, and labels each by the desired effect. */
public final class SimulateReleases {
    public static final int MOST_DROPS = 200_000;
    public static final List<Setting<?>> SETTINGS = Stream.of(
                    Describer.SETTINGS, List.of(Effect.SETTING), ReleasePoses.SETTINGS)
            .<Setting<?>>flatMap(List::stream)
            .toList();

    /** The scene at the release, with the label that its drop earned. */
    public record Release(Scene scene, String reason) {}

    private SimulateReleases() {}

    /** The first scene in which there is something to release. */
    public static Scene patternOf(Skill skill) {
        String subject = Describer.of(skill).subject();
        return skill.scenes().stream()
                .filter(scene -> !Describer.called(subject, scene).isEmpty())
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "The skill \"" + skill.name() + "\" has no scene with an object to release."));
    }

    /** The draws follow from the seed and the number of scenes so far, so that a second run adds new poses. */
    public static List<Release> drawn(Skill skill, Scene pattern, int count, Progress progress) {
        if (count < 1 || count > MOST_DROPS) {
            throw new BadInputException("The number of releases must be from 1 to " + Words.count(MOST_DROPS, "drop")
                    + ", not " + count + ".");
        }
        Dropper dropper = Dropper.of(skill);
        var poses = new ReleasePoses(pattern, dropper.describer(), skill.settings());
        var random = new SplittableRandom(((long) skill.settings().get(Learner.SEED) << 32)
                + skill.scenes().size());
        Set<String> taken = skill.scenes().stream().map(Scene::name).collect(Collectors.toSet());
        List<Scene> scenes = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "drop " + number)
                .filter(name -> !taken.contains(name))
                .limit(count)
                .map(name -> poses.draw(random).withName(name))
                .toList();
        return dropped(dropper, scenes, progress);
    }

    /** The pattern gives the bodies; the given scenes give the poses of those that they name, by name or by role. */
    public static List<Release> given(Skill skill, Scene pattern, List<Scene> poses, Progress progress) {
        Dropper dropper = Dropper.of(skill);
        return dropped(
                dropper,
                poses.stream()
                        .map(scene -> posed(pattern, scene, dropper.describer().subject()))
                        .toList(),
                progress);
    }

    public static Edit adding(List<Release> releases) {
        return new Edit(
                "simulate " + Words.count(releases.size(), "release"),
                SceneEdits.add(releases.stream().map(Release::scene).toList()).change());
    }

    /** Drops the skill's own scenes again, as after a change of the effect. Demonstrations stay as they are. */
    public static Edit relabelling(Skill skill, Progress progress) {
        Dropper dropper = Dropper.of(skill);
        List<Scene> scenes = skill.scenes().stream()
                .filter(scene -> scene.verdict() != Verdict.DEMO
                        && !Describer.called(dropper.describer().subject(), scene)
                                .isEmpty())
                .toList();
        var verdicts = new IdentityHashMap<Scene, Verdict>();
        List<Release> releases = dropped(dropper, scenes, progress);
        IntStream.range(0, scenes.size())
                .forEach(index -> verdicts.put(
                        scenes.get(index), releases.get(index).scene().verdict()));
        return Edit.ofEveryScene(
                "label by simulation",
                scene -> verdicts.containsKey(scene) ? scene.withVerdict(verdicts.get(scene)) : scene);
    }

    public static String summary(List<Release> releases) {
        long valid = releases.stream()
                .filter(release -> release.scene().verdict() == Verdict.VALID)
                .count();
        return String.format(
                Locale.ROOT,
                "%,d of %s succeeded (%s).",
                valid,
                Words.count(releases.size(), "release"),
                Words.percent((double) valid / Math.max(1, releases.size())));
    }

    private static List<Release> dropped(Dropper dropper, List<Scene> scenes, Progress progress) {
        return Parallel.map(scenes, progress, scene -> {
            Outcome outcome = dropper.drop(scene);
            return new Release(scene.withVerdict(outcome.verdict()), outcome.reason());
        });
    }

    private static Scene posed(Scene pattern, Scene given, String subject) {
        var poses = new HashMap<String, Pose>();
        for (SceneObject object : given.objects()) {
            List<SceneObject> sameRole = pattern.membersOf(object.role());
            SceneObject body = (sameRole.size() == 1 ? Optional.of(sameRole.get(0)) : pattern.object(object.name()))
                    .orElseThrow(() -> new BadInputException("The poses' scene \"" + given.name() + "\" holds \""
                            + object.name() + "\", but the scene \"" + pattern.name()
                            + "\", which gives the bodies, has nothing of that name or role."));
            if (poses.put(body.name(), object.pose()) != null) {
                throw new BadInputException("The poses' scene \"" + given.name() + "\" has several poses for \""
                        + body.name() + "\". Give each pose a scene of its own.");
            }
        }
        if (Describer.called(subject, pattern).stream().noneMatch(body -> poses.containsKey(body.name()))) {
            throw new BadInputException(
                    "The poses' scene \"" + given.name() + "\" has no pose for the subject, " + subject + ".");
        }
        return pattern.withName(given.name())
                .changing(poses.keySet(), body -> body.withPose(poses.getOrDefault(body.name(), body.pose())));
    }
}
