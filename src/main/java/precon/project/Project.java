package precon.project;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import precon.cloud.CloudRef;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.work.BadInputException;

/** All that the user decided: one or more skills, each with a name of its own. Parts, models and pictures derive from it. */
public record Project(List<Skill> skills) {
    public Project {
        skills = List.copyOf(skills);
        if (skills.isEmpty() || skills.stream().map(Skill::name).distinct().count() < skills.size()) {
            throw new BadInputException("A project needs at least one skill, and each skill a name of its own.");
        }
    }

    public static Project of(Skill skill) {
        return new Project(List.of(skill));
    }

    public Optional<Skill> skill(String name) {
        return skills.stream().filter(skill -> skill.name().equals(name)).findFirst();
    }

    public Project adding(Skill added) {
        return new Project(Stream.concat(skills.stream(), Stream.of(added)).toList());
    }

    public Project changing(String skillName, UnaryOperator<Skill> change) {
        return new Project(skills.stream()
                .map(skill -> skill.name().equals(skillName) ? change.apply(skill) : skill)
                .toList());
    }

    public Project without(String skillName) {
        return new Project(
                skills.stream().filter(skill -> !skill.name().equals(skillName)).toList());
    }

    public Stream<CloudRef> clouds() {
        return skills.stream()
                .flatMap(skill -> skill.scenes().stream())
                .flatMap(Scene::clouds)
                .distinct();
    }
}
