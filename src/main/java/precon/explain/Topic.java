package precon.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.Forest;
import precon.forest.NodeTest;
import precon.forest.Reading;
import precon.forest.Tree;
import precon.forest.measure.Offset;
import precon.forest.measure.Region;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.work.Words;

/** An element and its reference, with all the forest's tests about them. With no reference they are in the world. */
public record Topic(ElementSet element, @Nullable ElementSet reference, List<NodeTest> tests) {
    /** Where the element was in a training scene, carried over to the reference of the scene that is shown. */
    public record Sighting(Scene scene, Vec3 position) {}

    /** The most tested first. */
    public static List<Topic> of(Forest forest) {
        return forest.trees().stream()
                .flatMap(Tree::tests)
                .collect(Collectors.groupingBy(
                        test -> test.sets(forest.vocabulary()).stream().limit(2).toList(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> new Topic(
                        entry.getKey().get(0),
                        entry.getKey().size() > 1 ? entry.getKey().get(1) : null,
                        List.copyOf(entry.getValue())))
                .sorted(Comparator.comparingInt(topic -> -topic.tests.size()))
                .toList();
    }

    public String words() {
        return Words.capitalised(element.words())
                + (reference == null ? ", in the world" : ", from " + reference.words());
    }

    /** Drawn faintly over each other, these show as a density. */
    public List<Region> regions(Reading shown) {
        return tests.stream().map(test -> test.region(shown)).toList();
    }

    public List<Sighting> sightings(Forest forest, List<Scene> training, Reading shown) {
        Pose here = Offset.between(element, reference).frame(shown.elements());
        var sightings = new ArrayList<Sighting>();
        for (Scene scene : training) {
            SceneElements elements = forest.read(scene).elements();
            Pose there = Offset.between(element, reference).frame(elements);
            if (here != null && there != null) {
                elements.members(element).stream()
                        .filter(member -> !element.role().isEmpty()
                                || member.object().roles().isEmpty())
                        .map(member -> member.position().minus(there.position()).plus(here.position()))
                        .forEach(position -> sightings.add(new Sighting(scene, position)));
            }
        }
        return sightings;
    }
}
