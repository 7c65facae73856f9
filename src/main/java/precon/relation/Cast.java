package precon.relation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.segment.Contacts;
import precon.work.BadInputException;
import precon.work.Setting;
import precon.work.Words;

/** The subject and the destination: as the user chose them, or as the scenes suggest. */
record Cast(String subject, String destination) {
    private static final int MOST_SCENES = 40;

    static Cast of(Skill skill) {
        List<String> arguments = Describer.argumentsIn(skill);
        String subject = chosen(skill, Describer.SUBJECT, arguments);
        String destination = chosen(skill, Describer.DESTINATION, arguments);
        if (!subject.isEmpty() && subject.equals(destination)) {
            throw new BadInputException(
                    "The subject and the destination are both \"" + subject + "\". Choose two different objects.");
        }
        if (subject.isEmpty()) {
            subject = firstOf(List.of("mo", Describer.SUBJECT.name()), arguments, destination);
        }
        if (destination.isEmpty()) {
            destination = firstOf(List.of("do", Describer.DESTINATION.name()), arguments, subject);
        }
        return subject.isEmpty() || destination.isEmpty()
                ? new Cast(subject, destination).completed(skill, arguments)
                : new Cast(subject, destination);
    }

    private static String chosen(Skill skill, Setting<String> setting, List<String> arguments) {
        String name = skill.settings().get(setting).strip();
        if (name.isEmpty() || arguments.isEmpty() || arguments.contains(name)) {
            return name;
        }
        Optional<SceneObject> named = skill.scenes().stream()
                .flatMap(scene -> scene.object(name).stream())
                .findFirst();
        return named.map(object -> arguments.contains(object.role()) ? object.role() : name)
                .or(() -> arguments.stream().filter(name::equalsIgnoreCase).findFirst())
                .orElseThrow(() -> new BadInputException("The " + setting.name() + " \"" + name
                        + "\" is neither a role nor an object of the skill \"" + skill.name() + "\", which has "
                        + Words.list(arguments.stream().limit(12).toList()) + "."));
    }

    private static String firstOf(List<String> wanted, List<String> arguments, String taken) {
        return wanted.stream()
                .flatMap(name -> arguments.stream().filter(name::equalsIgnoreCase))
                .filter(name -> !name.equals(taken))
                .findFirst()
                .orElse("");
    }

    /** The destination stays put, or lies lowest. The subject is what touches it, or moves and comes nearest. */
    private Cast completed(Skill skill, List<String> arguments) {
        List<Scene> scenes = telling(skill);
        List<String> present = arguments.stream()
                .filter(name -> scenes.stream()
                        .anyMatch(scene -> !Describer.called(name, scene).isEmpty()))
                .toList();
        Comparator<String> likeliest = Comparator.comparing((String name) -> name.equalsIgnoreCase(SceneObject.TABLE))
                .thenComparing(name -> skill.labelSet(name).isEmpty());
        List<String> candidates = present.stream()
                .filter(name -> !name.equals(subject) && !name.equals(destination))
                .toList();
        List<String> movable = candidates.stream()
                .filter(name -> !name.equalsIgnoreCase(SceneObject.TABLE))
                .toList();
        // A lone object is the subject, and the table its destination.
        boolean alone = subject.isEmpty() && movable.size() == 1;
        String target = !destination.isEmpty()
                ? destination
                : candidates.stream()
                        .filter(name -> !(alone && movable.contains(name)))
                        .min(likeliest
                                .thenComparing(name -> moves(name, scenes))
                                .thenComparingDouble(name -> meanBase(name, scenes)))
                        .orElse("");
        String actor = !subject.isEmpty()
                ? subject
                : candidates.stream()
                        .filter(name -> !name.equals(target))
                        .min(likeliest
                                .thenComparing(name -> !touchesInADemonstration(name, target, skill))
                                .thenComparing(name -> !moves(name, scenes))
                                .thenComparingDouble(name -> meanGap(name, target, scenes)))
                        .orElse("");
        return new Cast(actor, target);
    }

    /** The demonstrations, or else the first scenes whatever their labels, so that labelling one changes nothing. */
    private static List<Scene> telling(Skill skill) {
        List<Scene> demonstrations = skill.scenesMarked(Verdict.DEMO);
        return (demonstrations.isEmpty() ? skill.scenes() : demonstrations)
                .stream()
                        .filter(scene -> !scene.objects().isEmpty())
                        .limit(MOST_SCENES)
                        .toList();
    }

    private static Stream<SceneObject> everywhere(String name, List<Scene> scenes) {
        return scenes.stream().flatMap(scene -> Describer.called(name, scene).stream());
    }

    private static boolean moves(String name, List<Scene> scenes) {
        return everywhere(name, scenes).map(Bounds::of).distinct().count() > 1;
    }

    private static double meanBase(String name, List<Scene> scenes) {
        return everywhere(name, scenes)
                .mapToDouble(object -> Bounds.of(object).min().z())
                .average()
                .orElse(0);
    }

    private static boolean touchesInADemonstration(String name, String target, Skill skill) {
        Contacts contacts = Contacts.of(skill.settings());
        return skill.scenesMarked(Verdict.DEMO).stream()
                .limit(MOST_SCENES)
                .anyMatch(scene -> Describer.called(name, scene).stream()
                        .anyMatch(one -> Describer.called(target, scene).stream()
                                .anyMatch(other -> !contacts.between(one, other).isEmpty())));
    }

    private static double meanGap(String name, String target, List<Scene> scenes) {
        return scenes.stream()
                .flatMapToDouble(scene -> Describer.called(name, scene).stream()
                        .flatMapToDouble(one -> Describer.called(target, scene).stream()
                                .mapToDouble(other -> Bounds.of(one).gapTo(Bounds.of(other)))))
                .average()
                .orElse(Double.MAX_VALUE);
    }
}
