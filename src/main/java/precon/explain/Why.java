package precon.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.forest.Forest;
import precon.forest.NodeTest;
import precon.forest.Reading;
import precon.forest.Tree;
import precon.forest.measure.Measure;
import precon.forest.measure.Region;
import precon.model.Prediction;
import precon.work.Words;

/**
 * Why a forest decides as it does about one scene.
 *
 * @param reasons for an invalid scene what is wrong, by the votes that it costs; for a valid one what is right, and
 *     then any doubts
 * @param relevant the objects that the skill needs
 * @param blockers the objects in the way
 */
public record Why(Prediction prediction, List<Reason> reasons, List<String> relevant, List<String> blockers) {
    private static final int MOST_REASONS = 4;
    private static final int MOST_REGIONS = 6;
    private static final double LEAST_SHARE_OF_TREES = 0.1;

    private record Said(Remark remark, Reason.Place place, NodeTest test) {}

    public static Why of(Forest forest, Reading scene) {
        var removal = new Removal(forest, scene);
        Prediction prediction = removal.prediction();
        List<String> blockers = removal.blockers();
        var without = new LinkedHashMap<String, Reading>();
        blockers.forEach(name -> without.put(name, removal.without(name)));
        var against = new ArrayList<Said>();
        var inFavour = new ArrayList<Said>();
        for (int index = 0; index < forest.trees().size(); index++) {
            Tree tree = forest.trees().get(index);
            boolean vote = tree.vote(scene);
            if (vote && !prediction.valid()) {
                continue;
            }
            for (int node : vote ? tree.path(scene) : Detour.blamed(tree, scene)) {
                NodeTest test = tree.node(node).test();
                var place = new Reason.Place(index, node);
                if (test != null && !vote) {
                    against.add(new Said(Remark.objecting(test, scene, without), place, test));
                } else if (test != null && test.passes(scene)) {
                    inFavour.add(new Said(Remark.approving(test, scene), place, test));
                }
            }
        }
        double least = LEAST_SHARE_OF_TREES * forest.trees().size();
        // With an object missing, all else is beside the point.
        Predicate<Said> missing = said -> said.remark.kind() == Reason.Kind.MISSING;
        if (2 * votes(against.stream().filter(missing).toList())
                > forest.trees().size()) {
            against.removeIf(missing.negate());
        }
        List<Reason> objections = merged(against, scene);
        Stream<Reason> reasons = prediction.valid()
                ? Stream.concat(
                        merged(inFavour, scene).stream().limit(MOST_REASONS - 1),
                        objections.stream()
                                .filter(reason -> reason.votes() >= least)
                                .limit(1))
                : objections.stream()
                        .filter(reason -> reason.votes()
                                >= Math.min(least, objections.get(0).votes()));
        return new Why(prediction, reasons.toList(), removal.relevant(), blockers);
    }

    /** One line for a caption: "Invalid: the sponge is in the way, under the knife (88 of 100 trees)". */
    public String headline(Forest forest) {
        int trees = forest.trees().size();
        if (prediction.valid() || reasons.isEmpty()) {
            long agreeing = Math.round(trees * (prediction.valid() ? prediction.score() : 1 - prediction.score()));
            return (prediction.valid() ? "Valid (" : "Invalid (") + agreeing + " of " + Words.count(trees, "tree")
                    + ")";
        }
        String sentence = reasons.get(0).sentence();
        return "Invalid: " + sentence.substring(0, 1).toLowerCase(Locale.ROOT)
                + sentence.substring(1, sentence.length() - 1) + " ("
                + reasons.get(0).votes() + " of " + Words.count(trees, "tree") + ")";
    }

    private static List<Reason> merged(List<Said> all, Reading scene) {
        return groups(all, said -> List.of(said.remark.kind(), said.remark.about())).stream()
                .limit(MOST_REASONS)
                .map(group -> reason(group, scene))
                .toList();
    }

    private static Reason reason(List<Said> group, Reading scene) {
        List<Said> commonest = groups(group, said -> Arrays.asList(said.remark.measure(), said.remark.clause()))
                .stream()
                .max(Comparator.comparingDouble(Why::appeal))
                .orElseThrow()
                .stream()
                .sorted(Comparator.comparingDouble(said -> said.remark.miss()))
                .toList();
        Said typical = commonest.get(commonest.size() / 2);
        List<Said> shown = Stream.concat(
                        Stream.of(typical), commonest.stream().filter(said -> !said.place.equals(typical.place)))
                .limit(MOST_REGIONS)
                .toList();
        List<Region> regions =
                shown.stream().map(said -> said.test.region(scene)).toList();
        Remark remark = typical.remark;
        Measure measure = remark.measure();
        String amount = measure == null || remark.miss() == 0 ? "" : ", by " + measure.amount(remark.miss());
        return new Reason(
                remark.kind(),
                Words.capitalised(
                                remark.kind() == Reason.Kind.SATISFIED
                                        ? typical.test.words(scene.vocabulary())
                                        : remark.clause())
                        + amount + ".",
                votes(group),
                regions,
                remark.kind() == Reason.Kind.IN_THE_WAY
                        ? Stream.concat(remark.about().stream(), regions.get(0).objects().stream())
                                .distinct()
                                .toList()
                        : regions.get(0).objects(),
                shown.stream().map(Said::place).toList());
    }

    /** A wording is chosen for how many trees use it and for how plain it is. */
    private static double appeal(List<Said> alike) {
        Measure measure = alike.get(0).remark.measure();
        return votes(alike) * Math.pow(0.4, measure == null ? 0 : measure.intricacy());
    }

    /** Those that most trees say come first. */
    private static List<List<Said>> groups(List<Said> all, Function<Said, Object> key) {
        return all.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(group -> -votes(group)))
                .toList();
    }

    /** A group lists its remarks in the order of the trees. */
    private static int votes(List<Said> group) {
        int votes = 0;
        for (int i = 0; i < group.size(); i++) {
            votes += i == 0
                            || group.get(i).place.tree()
                                    != group.get(i - 1).place.tree()
                    ? 1
                    : 0;
        }
        return votes;
    }
}
