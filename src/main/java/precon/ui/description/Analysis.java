package precon.ui.description;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import precon.geometry.Box;
import precon.relation.Describer;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.symbolic.FactCounts;
import precon.symbolic.Fit;
import precon.symbolic.Lexicon;

/** A skill with all its scenes described. Each is a new result, so two are never compared field by field. */
final class Analysis {
    private final Skill skill;
    private final Described described;
    private final FactCounts counts;
    private final Lexicon lexicon;
    private final Optional<Box> range;
    private final List<String> arguments;

    Analysis(Skill skill) {
        this.skill = skill;
        described = Described.of(skill);
        counts = new FactCounts(described);
        range = described.rangeOfSubject();
        lexicon = Lexicon.of(skill, described.describer());
        arguments = Describer.argumentsIn(skill);
    }

    Skill skill() {
        return skill;
    }

    Described described() {
        return described;
    }

    Describer describer() {
        return described.describer();
    }

    List<String> arguments() {
        return arguments;
    }

    Optional<Box> range() {
        return range;
    }

    Lexicon lexicon() {
        return lexicon;
    }

    Fit fitOf(Description description) {
        return Fit.of(description, described, counts);
    }

    Set<String> scenesMeeting(Description description) {
        return described.entries().stream()
                .filter(entry -> entry.meets(description))
                .map(entry -> entry.scene().name())
                .collect(Collectors.toSet());
    }

    List<Described.Entry> entriesOf(List<Scene> scenes) {
        Set<String> names = scenes.stream().map(Scene::name).collect(Collectors.toSet());
        return described.entries().stream()
                .filter(entry -> names.contains(entry.scene().name()))
                .toList();
    }
}
