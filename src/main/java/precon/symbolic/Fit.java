package precon.symbolic;

import java.util.List;

/** How well a description suits labelled scenes. Fitness alone flatters, so precision and recall stand beside it. */
public record Fit(double fitness, int valid, int invalid, int validAccepted, int invalidAccepted) {
    public static Fit of(Description description, Described described) {
        return of(description, described, new FactCounts(described));
    }

    public static Fit of(Description description, Described described, FactCounts counts) {
        List<Described.Entry> examples = described.examples();
        List<Described.Entry> accepted =
                examples.stream().filter(entry -> entry.meets(description)).toList();
        int right = (int) accepted.stream().filter(Described.Entry::isValid).count();
        return new Fit(
                counts.fitness(description.facts()),
                counts.scenes(),
                examples.size() - counts.scenes(),
                right,
                accepted.size() - right);
    }

    public double precision() {
        return validAccepted / (double) Math.max(1, validAccepted + invalidAccepted);
    }

    public double recall() {
        return validAccepted / (double) Math.max(1, valid);
    }

    public double f1() {
        return 2.0 * validAccepted / Math.max(1, valid + validAccepted + invalidAccepted);
    }
}
