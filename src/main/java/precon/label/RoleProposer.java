package precon.label;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.label.Things.Thing;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.work.Parallel;
import precon.work.Progress;

/**
 * Proposes objects for the roles that a scene lacks. A thing gains by how much more it resembles the role's named
 * objects than it does clutter, and loses by lying unusually near to or far from the other roles. A beam search finds
 * the best choice for all roles together.
 */
public final class RoleProposer {
    private static final int BEAM = 40;
    private static final int CANDIDATES = 12;

    /** Distances between likenesses: under the first a match is sure, and over the second it is none. */
    private static final double ALIKE = 1.0;

    private static final double UNLIKE = 2.6;

    /** Most scenes have every role, so a thing must be this much more like clutter to count as that. */
    private static final double ROLE_FIRST = 0.7;

    private static final double PER_PIECE = 0.15;
    private static final double PER_METRE = 4;

    private final RoleExamples examples;
    private final Scene scene;
    private final List<SceneObject> objects;
    private final Things things;
    /** For each object, its distance from the likest clutter. */
    private final double[] fromClutter;

    private record Match(String role, BitSet members, double distance, double gain) {}

    private record Choice(List<Match> matches, double gain) {
        boolean takes(BitSet members) {
            return matches.stream().anyMatch(match -> match.members.intersects(members));
        }
    }

    private RoleProposer(RoleExamples examples, Scene scene) {
        this.examples = examples;
        this.scene = scene;
        objects = Things.objectsOf(scene);
        things = Things.of(scene);
        fromClutter = IntStream.range(0, objects.size())
                .mapToDouble(
                        index -> examples.distanceToClutter(things.single(index).likeness()))
                .toArray();
    }

    /** In the order of the scenes. It reads clouds, so not on the window's thread. */
    public static List<Proposal> propose(Skill skill, Progress progress) {
        List<String> used = skill.scenes().stream()
                .flatMap(scene -> Things.objectsOf(scene).stream())
                .map(SceneObject::role)
                .filter(role -> !role.isEmpty())
                .distinct()
                .toList();
        List<Scene> open = skill.scenes().stream()
                .filter(scene -> scene.objects().stream().anyMatch(Roles::isOpen)
                        && used.stream().anyMatch(role -> scene.membersOf(role).isEmpty()))
                .toList();
        if (open.isEmpty()) {
            return List.of();
        }
        var examples = new RoleExamples(skill);
        return Parallel.map(open, progress, scene -> new RoleProposer(examples, scene).propose()).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Proposal> propose() {
        List<String> lacking = examples.roles().stream()
                .filter(role -> scene.membersOf(role).isEmpty())
                .toList();
        List<Match> decided = examples.roles().stream()
                .map(role -> new Match(role, RoleExamples.members(scene, role), 0, 0))
                .filter(match -> !match.members.isEmpty())
                .toList();
        List<Choice> beam = List.of(new Choice(decided, 0));
        var further = new ArrayList<Match>();
        for (String role : lacking) {
            List<Match> matches = matches(role);
            beam = beam.stream()
                    .flatMap(choice -> Stream.concat(
                            Stream.of(choice),
                            matches.stream()
                                    .limit(CANDIDATES)
                                    .filter(match -> !choice.takes(match.members))
                                    .map(match -> adding(choice, match))))
                    .sorted(Comparator.comparingDouble(choice -> -choice.gain))
                    .limit(BEAM)
                    .toList();
            matches.stream()
                    .filter(match -> examples.isGroup(role) && match.distance < ALIKE && match.gain > 0)
                    .forEach(further::add);
        }
        Choice best = beam.get(0);
        for (Match match : further) {
            best = best.takes(match.members) ? best : adding(best, match);
        }
        return best.matches.stream()
                .skip(decided.size())
                .map(match -> new Proposal(
                        scene.name(),
                        match.role,
                        match.members.stream()
                                .mapToObj(index -> objects.get(index).name())
                                .toList(),
                        match.distance < ALIKE))
                .toList();
    }

    /** The best first. */
    private List<Match> matches(String role) {
        return things.all().stream()
                .filter(thing ->
                        thing.members().stream().mapToObj(objects::get).allMatch(object -> Roles.mayTake(object, role)))
                .map(thing -> match(thing, role))
                .sorted(Comparator.comparingDouble(match -> -match.gain))
                .toList();
    }

    private Match match(Thing thing, String role) {
        double distance = examples.distanceToRole(thing.likeness(), role);
        double asClutter = thing.members().stream()
                .mapToDouble(index -> fromClutter[index] + ROLE_FIRST)
                .min()
                .orElseThrow();
        double gain = Math.min(UNLIKE, thing.members().cardinality() > 1 ? asClutter + 1 : asClutter)
                - distance
                + PER_PIECE * (thing.members().cardinality() - 1);
        return new Match(role, thing.members(), distance, gain);
    }

    private Choice adding(Choice choice, Match match) {
        double oddness = choice.matches.stream()
                .mapToDouble(
                        other -> examples.oddness(match.role, other.role, things.gap(match.members, other.members)))
                .sum();
        return new Choice(
                Stream.concat(choice.matches.stream(), Stream.of(match)).toList(),
                choice.gain + match.gain - PER_METRE * oddness);
    }
}
