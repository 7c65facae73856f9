package precon.work;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;

/** A value made on first use, and made again if memory ran short in between. */
public final class Recomputable<T> {
    private final Supplier<T> maker;
    private volatile SoftReference<T> kept = new SoftReference<>(null);

    public Recomputable(Supplier<T> maker) {
        this.maker = maker;
    }

    public T get() {
        T value = kept.get();
        return value != null ? value : make();
    }

    private synchronized T make() {
        T value = kept.get();
        if (value == null) {
            value = maker.get();
            kept = new SoftReference<>(value);
        }
        return value;
    }
}
