package precon.label;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;

/** A skill's scenes by its label sets: what is decided, proposed, missing or in conflict. */
public final class Correspondences {
    /** How a scene stands with a label set. */
    public enum State {
        DECIDED,
        PROPOSED,
        /** Proposed, though it looks unlike the objects that have the role. */
        DOUBTFUL,
        MISSING,
        /** Several objects, in a set that has one in most scenes. */
        CONFLICT
    }

    /** The objects are the members, or the proposed ones. */
    public record Entry(String scene, String role, State state, List<String> objects) {
        public boolean isProposal() {
            return state == State.PROPOSED || state == State.DOUBTFUL;
        }
    }

    private final Skill skill;
    private final Map<String, List<Proposal>> proposals;
    private final Set<String> singleSets = new HashSet<>();

    /** Proposals that the skill has overtaken are dropped, so they may come from an earlier one. */
    public Correspondences(Skill skill, List<Proposal> proposed) {
        this.skill = skill;
        Map<String, Scene> scenes = skill.scenes().stream()
                .collect(Collectors.toMap(Scene::name, scene -> scene, (first, second) -> first));
        proposals = proposed.stream()
                .filter(proposal -> skill.labelSet(proposal.role()).isPresent()
                        && Optional.ofNullable(scenes.get(proposal.scene()))
                                .filter(proposal::standsIn)
                                .isPresent())
                .collect(Collectors.groupingBy(Proposal::scene, LinkedHashMap::new, Collectors.toList()));
        for (LabelSet set : sets()) {
            int[] sizes = skill.scenes().stream()
                    .mapToInt(scene -> scene.membersOf(set.name()).size())
                    .filter(size -> size > 0)
                    .toArray();
            if (2 * Arrays.stream(sizes).filter(size -> size == 1).count() > sizes.length) {
                singleSets.add(set.name());
            }
        }
    }

    /** All but the table's. */
    public List<LabelSet> sets() {
        return skill.labelSets().stream()
                .filter(set -> !set.name().equalsIgnoreCase(SceneObject.TABLE))
                .toList();
    }

    public List<Proposal> proposals() {
        return proposals.values().stream().flatMap(List::stream).toList();
    }

    public List<Proposal> proposalsIn(String scene) {
        return proposals.getOrDefault(scene, List.of());
    }

    public Entry entry(Scene scene, String role) {
        List<String> members =
                scene.membersOf(role).stream().map(SceneObject::name).toList();
        if (!members.isEmpty()) {
            return new Entry(
                    scene.name(),
                    role,
                    members.size() > 1 && singleSets.contains(role) ? State.CONFLICT : State.DECIDED,
                    members);
        }
        List<Proposal> own = proposalsIn(scene.name()).stream()
                .filter(proposal -> proposal.role().equals(role))
                .toList();
        State state =
                own.isEmpty() ? State.MISSING : own.stream().allMatch(Proposal::sure) ? State.PROPOSED : State.DOUBTFUL;
        return new Entry(
                scene.name(),
                role,
                state,
                own.stream().flatMap(proposal -> proposal.objects().stream()).toList());
    }

    public List<Entry> entries(Scene scene) {
        return sets().stream().map(set -> entry(scene, set.name())).toList();
    }

    /** As in "12 proposed, 2 missing, 1 in conflict"; empty if all is decided. */
    public String summary() {
        List<Entry> all = skill.scenes().stream()
                .flatMap(scene -> entries(scene).stream())
                .toList();
        return Stream.of(
                        all.stream().filter(Entry::isProposal).count() + " proposed",
                        all.stream()
                                        .filter(entry -> entry.state == State.MISSING)
                                        .count() + " missing",
                        all.stream()
                                        .filter(entry -> entry.state == State.CONFLICT)
                                        .count() + " in conflict")
                .filter(part -> !part.startsWith("0 "))
                .collect(Collectors.joining(", "));
    }
}
