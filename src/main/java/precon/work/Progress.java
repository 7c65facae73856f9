package precon.work;

/** Hears how far a job has come, and stops it by throwing {@link CancellationException}. Any thread may call it. */
@FunctionalInterface
public interface Progress {
    Progress NONE = fraction -> {};

    void report(double fraction);

    /** The progress of a step that takes this job from one fraction to another. */
    default Progress slice(double from, double to) {
        return fraction -> report(from + (to - from) * fraction);
    }
}
