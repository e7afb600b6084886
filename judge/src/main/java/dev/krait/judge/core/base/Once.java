package dev.krait.judge.core.base;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Computes a value once for each key, and remembers a failure too. Other keys need not wait meanwhile. */
public final class Once<K, V> {
    private final Map<K, Slot<V>> slots = new ConcurrentHashMap<>();

    private static final class Slot<V> {
        private @Nullable V value;
        private @Nullable RuntimeException failure;

        synchronized V get(Supplier<V> compute) {
            if (failure != null) {
                throw failure;
            }
            try {
                if (value == null) {
                    value = compute.get();
                }
                return value;
            } catch (RuntimeException e) {
                failure = e;
                throw e;
            }
        }
    }

    public void clear() {
        slots.clear();
    }

    public V get(K key, Supplier<V> compute) {
        return slots.computeIfAbsent(key, unused -> new Slot<>()).get(compute);
    }
}
