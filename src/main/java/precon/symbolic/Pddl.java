package precon.symbolic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.relation.Describer;
import precon.relation.Family;
import precon.relation.Party;
import precon.relation.Relation;
import precon.relation.Situation;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.work.BadInputException;
import precon.work.Words;

/**
 * Writes a description as a PDDL action, and a scene as a problem in which it applies just if the description holds. A
 * bound becomes a predicate named after its limits, since PDDL has no negative numbers and most planners no numbers at all.
 */
public final class Pddl {
    private final String action;
    private final Description description;
    private final Describer describer;
    private final Set<String> groups;
    /** Users' names reach PDDL only as letters, digits and hyphens, and stay distinct. */
    private final Map<String, String> kinds;

    public Pddl(Skill skill, Describer describer, Description description) {
        this.action = "do-" + identifier(skill.name());
        this.description = description;
        this.describer = describer;
        kinds = identifiers(Stream.concat(Stream.of(describer.subject()), description.arguments().stream()));
        groups = description.arguments().stream()
                .filter(name -> name.equals(Party.CLUTTER)
                        || skill.scenes().stream()
                                .anyMatch(scene -> scene.membersOf(name).size() > 1))
                .collect(Collectors.toSet());
    }

    public String domain() {
        List<String> parameters = kinds.keySet().stream()
                .filter(name -> !name.equals(Party.CLUTTER) || name.equals(describer.subject()))
                .toList();
        Stream<String> predicates = Stream.of(
                        Stream.of("(done ?a)"),
                        kinds.keySet().stream().map(name -> is(name, "?a")),
                        bounds().map(bound ->
                                        atom(nameOf(bound), "?a", bound.other().isEmpty() ? "" : "?b"))
                                .distinct(),
                        Relation.ALL.stream()
                                .map(relation -> atom(
                                        relation.name(), "?a", relation.family() == Family.ORIENTATION ? "" : "?b")))
                .flatMap(Function.identity());
        return "(define (domain " + action + ")\n  (:requirements :adl)\n"
                + block(":predicates", predicates)
                + "  (:action " + action + "\n    :parameters ("
                + parameters.stream().map(this::variable).collect(Collectors.joining(" ")) + ")\n    :precondition (and"
                + Stream.concat(
                                parameters.stream().map(name -> is(name, variable(name))),
                                description.conditions().stream().map(this::precondition))
                        .map(line -> "\n      " + line)
                        .collect(Collectors.joining())
                + ")\n    :effect (done " + variable(describer.subject()) + ")))\n";
    }

    public String problem(Scene scene) {
        Situation situation = describer
                .describe(scene)
                .orElseThrow(() -> new BadInputException("The scene \"" + scene.name() + "\" has no "
                        + describer.subject() + ", so it gives no planning problem."));
        Map<String, String> names =
                identifiers(Stream.concat(Stream.of(situation.subject()), situation.others().stream())
                        .map(party -> party.object().name()));
        String subject = "the-" + names.get(situation.subject().object().name());
        var objects = new ArrayList<>(List.of(subject));
        var facts = new ArrayList<>(List.of(
                is(describer.subject(), subject), atom(situation.orientation().symbol(), subject, "")));
        facts.addAll(boundsMet(situation, situation.subject(), subject, ""));
        for (Party party : situation.others()) {
            String other = "the-" + names.get(party.object().name());
            objects.add(other);
            description.arguments().stream().filter(party::answersTo).forEach(name -> facts.add(is(name, other)));
            Family.OF_PAIRS.forEach(family ->
                    facts.add(atom(situation.intervalsTo(party).relation(family).name(), subject, other)));
            facts.addAll(boundsMet(situation, party, subject, other));
        }
        return "(define (problem scene-" + identifier(scene.name()) + ")\n  (:domain " + action + ")\n  (:objects "
                + String.join(" ", objects) + ")\n" + block(":init", facts.stream()) + "  (:goal (done " + subject
                + ")))\n";
    }

    private List<String> boundsMet(Situation situation, Party party, String subject, String other) {
        return bounds().filter(bound -> bound.other().isEmpty() == other.isEmpty() && bound.holdsFor(situation, party))
                .map(bound -> atom(nameOf(bound), subject, other))
                .distinct()
                .toList();
    }

    private String precondition(Condition condition) {
        if (groups.contains(condition.other())) {
            return "(forall (?each) (imply " + is(condition.other(), "?each") + " " + formula(condition, "?each")
                    + "))";
        }
        return formula(condition, condition.other().isEmpty() ? "" : variable(condition.other()));
    }

    private String formula(Condition condition, String other) {
        String subject = variable(describer.subject());
        if (condition instanceof Bound bound) {
            return atom(nameOf(bound), subject, other);
        }
        List<String> atoms = ((OneOf) condition)
                .relations().stream()
                        .map(relation -> atom(relation.name(), subject, other))
                        .toList();
        return atoms.size() == 1 ? atoms.get(0) : "(or " + String.join(" ", atoms) + ")";
    }

    private Stream<Bound> bounds() {
        return description.bounds();
    }

    private String variable(String name) {
        return "?the-" + kinds.get(name);
    }

    private String is(String name, String object) {
        return atom("is-" + kinds.get(name), object, "");
    }

    private static String nameOf(Bound bound) {
        return bound.measure().symbol() + "-"
                + bound.range().replace("-", "minus ").replace(' ', '-').replace('.', '_');
    }

    private static String atom(String name, String first, String second) {
        return "(" + name.toLowerCase(Locale.ROOT) + " " + first + (second.isEmpty() ? "" : " " + second) + ")";
    }

    private static String block(String keyword, Stream<String> lines) {
        return lines.collect(Collectors.joining("\n    ", "  (" + keyword + "\n    ", ")\n"));
    }

    private static Map<String, String> identifiers(Stream<String> names) {
        var identifiers = new LinkedHashMap<String, String>();
        names.distinct()
                .forEachOrdered(name -> identifiers.put(
                        name,
                        Words.unused(identifier(name), taken -> identifiers.containsValue(taken.replace(' ', '-')))
                                .replace(' ', '-')));
        return identifiers;
    }

    private static String identifier(String name) {
        String plain =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        return plain.isEmpty() ? "unnamed" : plain;
    }
}
