package precon.forest.grow;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import precon.element.Element;
import precon.element.ElementFinder;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.measure.Members;

/** Who takes part in a skill, judged from some of its valid scenes. */
final class Cast {
    private static final int MOST_SETS = 60;
    private static final int SAMPLED_SCENES = 64;
    private static final double MOSTLY = 0.9;

    private final List<SceneElements> sample;
    private final List<ElementSet> sets;
    private final List<ElementSet> singles;
    private final List<String> involved;

    Cast(List<ElementSet> allSets, List<SceneElements> scenes, List<SceneElements> valid) {
        sample = Draw.evenly(valid, SAMPLED_SCENES);
        sets = allSets.stream()
                .filter(set -> !set.role().isEmpty())
                .sorted(Comparator.comparingInt(
                        (ElementSet set) -> -members(set).size()))
                .limit(MOST_SETS)
                .sorted(Comparator.comparingDouble(set -> -meanHeight(set.owners())))
                .toList();
        singles =
                sets.stream().filter(set -> ElementFinder.isSingle(set, scenes)).toList();
        involved = sets.stream()
                .filter(set -> set.kind() == ElementKind.OBJECT
                        && mostly(sample, scene -> !scene.members(set).isEmpty()))
                .map(ElementSet::role)
                .sorted()
                .toList();
    }

    List<SceneElements> sample() {
        return sample;
    }

    /** The highest first, since people place what is higher against what is lower: the knife against the food. */
    List<ElementSet> sets() {
        return sets;
    }

    /** The sets that never have two members. */
    List<ElementSet> singles() {
        return singles;
    }

    /** The roles that nearly every valid scene has. Any other object may be in the way. */
    List<String> involved() {
        return involved;
    }

    /** The radius of a typical object: the scale of the skill. */
    double scale() {
        double[] radii = sample.stream()
                .flatMap(scene -> scene.objects().stream())
                .filter(each -> sets.isEmpty() || !each.object().roles().isEmpty())
                .mapToDouble(each -> each.form().radius())
                .filter(radius -> radius > 0)
                .sorted()
                .toArray();
        return radii.length == 0 ? 0.1 : radii[radii.length / 2];
    }

    /** One from each sampled scene that has any. */
    List<Element> members(ElementSet set) {
        return sample.stream()
                .flatMap(scene -> Stream.ofNullable(Members.first(scene, set)))
                .toList();
    }

    static <T> boolean mostly(List<T> items, Predicate<T> holds) {
        return items.stream().filter(holds).count() >= MOSTLY * items.size();
    }

    private double meanHeight(ElementSet set) {
        return members(set).stream()
                .mapToDouble(member -> member.position().z())
                .average()
                .orElse(0);
    }
}
