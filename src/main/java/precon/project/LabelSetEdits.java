package precon.project;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import precon.label.Roles;
import precon.relation.Describer;
import precon.scene.LabelSet;
import precon.scene.PartMarks;
import precon.scene.Skill;
import precon.segment.parts.PartEdits;
import precon.symbolic.DescriptionParser;
import precon.work.Settings;

/** Edits to label sets and their members. */
public final class LabelSetEdits {
    /** The settings whose value is a label set's name, and so follows a renaming. */
    private static final List<String> NAMING_SETTINGS = List.of(Describer.SUBJECT.name(), Describer.DESTINATION.name());

    /** Those that hold conditions, whose arguments follow it too. */
    private static final List<String> CONDITION_SETTINGS = List.of("description", "effect", "expected", "warm-start");

    private LabelSetEdits() {}

    public static Edit add(String wanted) {
        return new Edit("add label set", skill -> {
            String name = Edit.freeName(
                    "label set", wanted, taken -> skill.labelSet(taken).isPresent());
            return skill.withLabelSets(
                    Stream.concat(skill.labelSets().stream(), Stream.of(LabelSet.beside(skill.labelSets(), name)))
                            .toList());
        });
    }

    public static Edit recolour(String name, int colour) {
        return new Edit(
                "recolour " + name,
                skill -> skill.withLabelSets(skill.labelSets().stream()
                        .map(set -> set.name().equals(name) ? new LabelSet(name, colour) : set)
                        .toList()));
    }

    public static Edit rename(String from, String to) {
        return new Edit("rename " + from, skill -> {
            String name = Edit.freeName(
                    "label set",
                    to,
                    wanted -> !wanted.equals(from) && skill.labelSet(wanted).isPresent());
            return replaced(PartEdits.renamingRole(skill, from, name), from, List.of(name));
        });
    }

    /** Its objects stay, as clutter unless they are in another set. */
    public static Edit remove(String name) {
        return new Edit("delete label set " + name, skill -> replaced(skill, name, List.of()));
    }

    /** Makes this set the objects' only one; an empty name makes them clutter. */
    public static Edit assign(String sceneName, Collection<String> objectNames, String set) {
        return Edit.ofScene(
                set.isEmpty() ? "make clutter" : "assign to " + set,
                sceneName,
                scene -> scene.changing(
                        objectNames, object -> object.withRoles(set.isEmpty() ? List.of() : List.of(set))));
    }

    /** Puts the objects into a set, or takes them out, and leaves their other sets alone. */
    public static Edit include(String sceneName, Collection<String> objectNames, String set, boolean member) {
        return Edit.ofScene(
                (member ? "add to " : "take out of ") + set,
                sceneName,
                scene -> scene.changing(
                        objectNames,
                        object -> object.withRoles(Stream.concat(object.roles().stream(), Stream.of(set))
                                .distinct()
                                .filter(role -> member || !role.equals(set))
                                .toList())));
    }

    /** Puts the one name of {@code to}, or nothing, wherever a set is named. */
    private static Skill replaced(Skill skill, String from, List<String> to) {
        Function<String, Stream<String>> names = name -> name.equals(from) ? to.stream() : Stream.of(name);
        var settings = new TreeMap<>(skill.settings().chosen());
        for (String setting : NAMING_SETTINGS) {
            if (settings.remove(setting, from)) {
                to.forEach(name -> settings.put(setting, name));
            }
        }
        for (String setting : CONDITION_SETTINGS) {
            to.forEach(name ->
                    settings.computeIfPresent(setting, (key, text) -> DescriptionParser.renaming(text, from, name)));
        }
        return new Skill(
                skill.name(),
                skill.labelSets().stream()
                        .flatMap(set -> names.apply(set.name()).map(name -> new LabelSet(name, set.colour())))
                        .toList(),
                skill.scenes().stream()
                        .map(scene -> scene.withObjects(scene.objects().stream()
                                .map(object -> Roles.replacing(object, from, to))
                                .toList()))
                        .toList(),
                skill.partMarks().stream()
                        .flatMap(marks -> names.apply(marks.role())
                                .map(role -> new PartMarks(
                                        marks.shapeKey(), role, marks.part(), marks.inside(), marks.outside())))
                        .toList(),
                skill.ups(),
                new Settings(settings));
    }
}
