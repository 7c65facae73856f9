package precon.ui.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import precon.forest.Forest;
import precon.forest.NodeTest;
import precon.forest.Reading;
import precon.forest.Tree;
import precon.forest.measure.Region;
import precon.picture.TreeLayout;
import precon.scene.Scene;
import precon.ui.desk.Desk;
import precon.ui.desk.Training;
import precon.ui.state.Live;
import precon.ui.state.Selection;
import precon.ui.state.Values;
import precon.work.Words;

/** The tree and the node that the user has picked, seen from the scene on screen. */
final class TreeChoice {
    /** One test of the tree. */
    record Step(int node, String words, boolean onPath, boolean passes, int valid, int invalid, Region region) {}

    /** The steps are the path's tests in order, then the tree's others. */
    record Shown(
            Forest forest,
            int treeIndex,
            TreeLayout layout,
            List<Boolean> votes,
            List<Integer> path,
            List<Step> steps) {
        Optional<Step> step(int node) {
            return steps.stream().filter(step -> step.node == node).findFirst();
        }

        /** The test to show until one is picked: the last that failed on the way to "invalid", else the first. */
        Optional<Step> telling() {
            Stream<Step> onPath = steps.stream().filter(Step::onPath);
            return (votes.get(treeIndex)
                            ? Optional.<Step>empty()
                            : onPath.filter(step -> !step.passes).reduce((earlier, later) -> later))
                    .or(() -> steps.stream()
                            .filter(step -> step.onPath && step.region.volume() != null)
                            .findFirst())
                    .or(() -> steps.stream().findFirst());
        }
    }

    private record Wish(Training.Judged judged, Optional<Integer> tree) {}

    private record Place(Forest forest, Tree tree, int node, List<Scene> examples) {}

    private record Reached(String title, Optional<Training.Split> split, List<Scene> scenes) {}

    private final ObjectProperty<Optional<Integer>> tree = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Integer>> node = new SimpleObjectProperty<>(Optional.empty());
    private final Live<Shown> shown;
    private Optional<Selection.Lit> lit = Optional.empty();

    TreeChoice(Desk desk) {
        Training training = desk.training();
        ObservableValue<Optional<Training.Judged>> judged = training.judged().latest();
        shown = desk.live(
                "",
                Values.derived(() -> judged.getValue().map(scene -> new Wish(scene, tree.get())), judged, tree),
                (wish, progress) -> show(wish));
        // A node means nothing in another forest.
        training.latest().subscribe(trained -> releaseNode());
        desk.session().document().subscribe(document -> tree.set(Optional.empty()));

        ObservableValue<Optional<Place>> place = Values.derived(
                () -> node.get()
                        .flatMap(index -> shown.latest()
                                .getValue()
                                .filter(view -> tree.get().equals(Optional.of(view.treeIndex)))
                                .flatMap(view -> training.latest()
                                        .getValue()
                                        .filter(trained -> index
                                                < view.layout.tree().nodes().size())
                                        .map(trained -> new Place(
                                                view.forest,
                                                view.layout.tree(),
                                                index,
                                                trained.skill().examples())))),
                node,
                shown.latest());
        ObjectProperty<Optional<Selection.Lit>> litScenes =
                desk.session().selection().lit();
        desk.live("", place, (picked, progress) -> reached(picked)).latest().subscribe(reached -> {
            training.split().set(reached.flatMap(Reached::split));
            Optional<Selection.Lit> before = lit;
            lit = reached.map(found -> new Selection.Lit(
                    found.title, found.scenes.stream().map(Scene::name).collect(Collectors.toSet())));
            if (lit.isPresent() || litScenes.get().equals(before)) {
                litScenes.set(lit);
            }
        });
        litScenes.subscribe((before, after) -> {
            if (before.equals(lit) && !after.equals(lit)) {
                node.set(Optional.empty());
            }
        });
    }

    ObservableValue<Optional<Shown>> shown() {
        return shown.latest();
    }

    ObservableValue<Optional<Integer>> node() {
        return node;
    }

    void releaseNode() {
        node.set(Optional.empty());
    }

    void pick(int treeIndex, int nodeIndex) {
        pickTree(treeIndex);
        node.set(Optional.of(nodeIndex));
    }

    void pickTree(int index) {
        node.set(Optional.empty());
        tree.set(Optional.of(index));
    }

    void stepTree(int by) {
        shown().getValue().ifPresent(view -> pickTree(Math.floorMod(view.treeIndex + by, view.votes.size())));
    }

    /** Picking the picked node lets go of it. */
    void pickNode(int index) {
        shown().getValue().ifPresent(view -> tree.set(Optional.of(view.treeIndex)));
        node.set(Optional.of(index).filter(picked -> !node.get().equals(Optional.of(picked))));
    }

    /** Until a tree is picked, shows the first that votes as the forest does. */
    private static Shown show(Wish wish) {
        Forest forest = wish.judged.forest();
        Reading reading = wish.judged.reading();
        List<Boolean> votes = forest.votes(reading);
        int index = wish.tree
                .filter(picked -> picked < votes.size())
                .orElse(Math.max(0, votes.indexOf(wish.judged.prediction().valid())));
        Tree tree = forest.trees().get(index);
        List<Integer> path = tree.path(reading);
        var steps = new ArrayList<Step>();
        Stream.concat(path.stream(), IntStream.range(0, tree.nodes().size()).boxed())
                .distinct()
                .forEach(node -> {
                    Tree.Node at = tree.node(node);
                    NodeTest test = at.test();
                    if (test != null) {
                        steps.add(new Step(
                                node,
                                Words.capitalised(forest.words(test)),
                                path.contains(node),
                                test.passes(reading),
                                at.valid(),
                                at.invalid(),
                                test.region(reading)));
                    }
                });
        return new Shown(forest, index, new TreeLayout(tree), votes, path, steps);
    }

    private static Reached reached(Place place) {
        List<Scene> scenes = place.forest.reaching(place.tree, place.node, place.examples);
        Optional<Training.Split> split = Optional.ofNullable(
                        place.tree.node(place.node).test())
                .map(test -> {
                    Map<Boolean, List<Scene>> sides = scenes.stream()
                            .collect(Collectors.partitioningBy(scene -> test.passes(place.forest.read(scene))));
                    return new Training.Split(
                            place.forest.words(test),
                            sides.getOrDefault(true, List.of()),
                            sides.getOrDefault(false, List.of()));
                });
        return new Reached(
                split.isPresent() ? "those that reach this test" : "those that end in this leaf", split, scenes);
    }
}
