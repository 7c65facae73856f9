package precon.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import precon.geometry.Pose;
import precon.relation.Describer;
import precon.relation.Situation;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.symbolic.Description;
import precon.work.BadInputException;
import precon.work.Words;

/** Releases a scene's subject from rest, and judges what follows by the desired effect. */
public record Dropper(Describer describer, Effect effect) {
    public static final double FRAME_SECONDS = 0.02;

    private static final double LONGEST_SECONDS = 6;
    /** Cylinders never settle by their speed, so rest means staying in place for a while. */
    private static final double REST_SECONDS = 0.25;

    private static final double REST_METRES = 0.0005;
    private static final double REST_RADIANS = Math.toRadians(0.5);
    /** This far under the lowest object, a body has fallen out of the scene. */
    private static final double ABYSS_METRES = 0.3;

    public static Dropper of(Skill skill) {
        Describer describer = Describer.of(skill);
        return new Dropper(describer, Effect.of(skill, describer));
    }

    /** Stops as soon as the verdict is certain. */
    public Outcome drop(Scene scene) {
        return run(scene, false);
    }

    /** The same verdict, with frames that go on to the end of the fall. */
    public Outcome film(Scene scene) {
        return run(scene, true);
    }

    private Outcome run(Scene scene, boolean filming) {
        Situation release = describer
                .describe(scene)
                .orElseThrow(() -> new BadInputException("The scene \"" + scene.name() + "\" has no "
                        + (describer.subject().isEmpty() ? "object" : describer.subject()) + " to release."));
        var world = new World(scene, Describer.called(describer.subject(), scene));
        var frames = new ArrayList<>(filming ? List.of(world.bodiesNow()) : List.<Scene>of());
        Optional<String> intersected = world.intersected();
        if (intersected.isPresent()) {
            return new Outcome(
                    false,
                    release.subject().object().name() + " intersects " + intersected.get() + " at the release.",
                    0,
                    frames);
        }
        double abyss = scene.objects().stream()
                        .mapToDouble(object -> object.bounds().min().z())
                        .min()
                        .orElse(0)
                - ABYSS_METRES;
        List<Pose> still = world.poses();
        double stillSince = 0;
        Optional<String> fault = Optional.empty();
        for (int frame = 1; ; frame++) {
            for (int step = 0; step < Math.round(FRAME_SECONDS / World.STEP_SECONDS); step++) {
                world.step();
            }
            double seconds = frame * FRAME_SECONDS;
            if (filming) {
                frames.add(world.bodiesNow());
            }
            List<Pose> poses = world.poses();
            if (!together(still, poses)) {
                still = poses;
                stillSince = seconds;
            }
            Scene now = world.objectsNow();
            Situation situation = describer.describe(now).orElseThrow().since(release);
            fault = fault.or(() -> objection(effect.always(), situation, "After " + Words.decimal(seconds, 2) + " s"));
            Optional<String> lost = now.objects().stream()
                    .filter(object -> !(object.bounds().max().z() > abyss))
                    .map(object -> object.name() + " falls out of the scene.")
                    .findFirst();
            boolean rests = seconds - stillSince >= REST_SECONDS;
            if (rests || lost.isPresent() || seconds >= LONGEST_SECONDS || (fault.isPresent() && !filming)) {
                fault = fault.or(() -> lost)
                        .or(() -> rests
                                ? objection(effect.atRest(), situation, "At rest")
                                : Optional.of("Still moving after " + Words.decimal(LONGEST_SECONDS, 0) + " s."));
                return new Outcome(
                        fault.isEmpty(),
                        fault.orElse("At rest as desired after " + Words.decimal(stillSince, 2) + " s."),
                        seconds,
                        frames);
            }
        }
    }

    private static Optional<String> objection(Description description, Situation situation, String when) {
        return description.conditions().stream()
                .flatMap(
                        condition -> condition
                                .breach(situation)
                                .map(found -> when + ": " + found + ", against " + condition.text() + ".")
                                .stream())
                .findFirst();
    }

    private static boolean together(List<Pose> before, List<Pose> after) {
        return IntStream.range(0, before.size())
                .allMatch(index ->
                        before.get(index).position().distanceTo(after.get(index).position()) <= REST_METRES
                                && before.get(index)
                                                .rotation()
                                                .after(after.get(index)
                                                        .rotation()
                                                        .inverse())
                                                .radians()
                                        <= REST_RADIANS);
    }
}
