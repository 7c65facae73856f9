package precon.symbolic;

import java.util.List;
import java.util.Optional;
import precon.geometry.Box;
import precon.relation.Describer;
import precon.relation.Fact;
import precon.relation.Situation;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;

/** A skill's scenes, each with its situation. */
public record Described(Describer describer, List<Entry> entries) {
    /** The situation is missing where the subject is. */
    public record Entry(Scene scene, Optional<Situation> situation) {
        public boolean isValid() {
            return scene.verdict() == Verdict.VALID;
        }

        public List<Fact> facts() {
            return situation.map(Situation::facts).orElse(List.of());
        }

        public boolean meets(Description description) {
            return situation.isPresent() && description.accepts(situation.get());
        }
    }

    public static Described of(Skill skill) {
        return of(Describer.of(skill), skill.scenes());
    }

    /** On one thread: it is quick, and must not queue behind a forest that has the cores. */
    public static Described of(Describer describer, List<Scene> scenes) {
        return new Described(
                describer,
                scenes.stream()
                        .map(scene -> new Entry(scene, describer.describe(scene)))
                        .toList());
    }

    /** The box that the subject's centre has kept to in these scenes, about the destination's centre. */
    public Optional<Box> rangeOfSubject() {
        return entries.stream()
                .flatMap(entry -> entry.situation().stream())
                .flatMap(situation -> situation.called(describer.destination()).stream()
                        .limit(1)
                        .map(destination -> situation
                                .subject()
                                .box()
                                .centre()
                                .minus(destination.box().centre())))
                .map(offset -> new Box(offset, offset))
                .reduce(Box::union);
    }

    /** The valid and the invalid scenes. */
    public List<Entry> examples() {
        return entries.stream()
                .filter(entry -> entry.scene().verdict().isExample())
                .toList();
    }

    public List<Entry> valid() {
        return entries.stream().filter(Entry::isValid).toList();
    }
}
