package precon.symbolic;

import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;

/** Learning by demonstration: keeps the predicates that are mostly true in the valid scenes, and steadily so. */
final class DemonstrationLearner extends DescriptionLearner {
    static final Setting<Double> ENTROPY = Setting.decimal(
            "entropy",
            "Entropy limit (bits)",
            "The demonstration learner keeps mostly true predicates whose entropy is under this.",
            0.9,
            0.001,
            1);

    DemonstrationLearner() {
        super("demonstration", ENTROPY);
    }

    @Override
    Description search(Described described, Settings chosen, Progress progress) {
        var counts = new FactCounts(described);
        double limit = chosen.get(ENTROPY);
        return Description.ofFacts(counts.pool().stream()
                .filter(fact -> {
                    double share = (double) counts.count(fact) / counts.scenes();
                    return share > 0.5 && bits(share) + bits(1 - share) < limit;
                })
                .toList());
    }

    private static double bits(double share) {
        return share == 0 ? 0 : -share * Math.log(share) / Math.log(2);
    }
}
