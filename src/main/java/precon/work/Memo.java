package precon.work;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers the most recently used results by their inputs, and lets go of them when memory runs short. */
public final class Memo<K, V> {
    private final int capacity;
    private final LinkedHashMap<K, SoftReference<V>> results = new LinkedHashMap<>(16, 0.75f, true);

    public Memo(int capacity) {
        this.capacity = capacity;
    }

    /** The work runs outside the lock, so it may use this memo, and two threads may both do it. */
    public V get(K key, Supplier<V> work) {
        V known = find(key);
        if (known != null) {
            return known;
        }
        V made = work.get();
        keep(key, made);
        return made;
    }

    public synchronized @Nullable V find(K key) {
        SoftReference<V> kept = results.get(key);
        return kept == null ? null : kept.get();
    }

    public synchronized void keep(K key, V value) {
        results.put(key, new SoftReference<>(value));
        if (results.size() > capacity) {
            results.remove(results.keySet().iterator().next());
        }
    }
}
