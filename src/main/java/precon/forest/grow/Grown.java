package precon.forest.grow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import precon.forest.Forest;
import precon.forest.NodeTest;
import precon.forest.RangeTest;
import precon.forest.Tree;
import precon.forest.Vocabulary;
import precon.model.Learner;
import precon.model.Provenance;
import precon.scene.Skill;
import precon.work.Parallel;
import precon.work.Progress;

/** A finished tree's nodes, the examples that it learned from, and the examples that it calls valid. */
record Grown(List<Tree.Node> nodes, BitSet bag, BitSet votes) {
    /** Each tree gets its random stream before any thread starts. */
    static List<Grown> many(
            int count,
            SplittableRandom random,
            Examples examples,
            Progress progress,
            Function<SplittableRandom, Sapling> grower) {
        List<SplittableRandom> streams =
                Stream.generate(random::split).limit(count).toList();
        return Parallel.map(streams, progress, stream -> grower.apply(stream).finish(examples));
    }

    /** By scene, the share of valid votes among the trees that did not learn from it; NaN if all did. */
    static double[] outOfBag(List<Grown> trees, Examples examples) {
        var asked = new int[examples.size()];
        var scores = new double[examples.size()];
        for (Grown grown : trees) {
            for (int scene = grown.bag.nextClearBit(0);
                    scene < asked.length;
                    scene = grown.bag.nextClearBit(scene + 1)) {
                asked[scene]++;
                scores[scene] += grown.votes.get(scene) ? 1 : 0;
            }
        }
        Arrays.setAll(scores, scene -> scores[scene] / asked[scene]);
        return scores;
    }

    /** The forest keeps just the measures that its tests use. */
    static Forest forest(Skill skill, Learner learner, Examples examples, List<Grown> grown) {
        var scores = new TreeMap<String, Double>();
        double[] outOfBag = outOfBag(grown, examples);
        for (int scene = 0; scene < examples.size(); scene++) {
            double score = outOfBag[scene];
            if (!Double.isNaN(score)) {
                scores.put(examples.name(scene), Math.round(score * 1000) / 1000.0);
            }
        }
        var places = new LinkedHashMap<Integer, Integer>();
        var trees = new ArrayList<Tree>();
        for (Grown each : grown) {
            var nodes = new ArrayList<Tree.Node>();
            for (Tree.Node node : each.nodes) {
                NodeTest test = node.test();
                if (test instanceof RangeTest range) {
                    test = new RangeTest(places.computeIfAbsent(range.measure(), old -> places.size()), range.ranges());
                }
                nodes.add(new Tree.Node(test, node.passed(), node.failed(), node.vote(), node.valid(), node.invalid()));
            }
            trees.add(new Tree(nodes));
        }
        Vocabulary all = examples.vocabulary();
        var used = new Vocabulary(
                all.finder(),
                all.sets(),
                places.keySet().stream().map(all.measures()::get).toList());
        return new Forest(Provenance.of(skill, learner), skill.settings().get(Forest.THRESHOLD), used, trees, scores);
    }
}
