package javafx.util;

import java.util.Objects;

/** The immutable pair that LeetCode offers to Java solutions. It is part of JavaFX, which the JDK lacks. */
public class Pair<K, V> {
    private final K key;
    private final V value;

    public Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() {
        return key;
    }

    public V getValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair<?, ?> pair && Objects.equals(key, pair.key) && Objects.equals(value, pair.value);
    }

    /** The multiplier is large so that the cells of a big board do not collide, as they would with 31. */
    @Override
    public int hashCode() {
        return Objects.hashCode(key) * 92_821 + Objects.hashCode(value);
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
