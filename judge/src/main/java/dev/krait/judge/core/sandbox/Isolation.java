package dev.krait.judge.core.sandbox;

import java.util.Locale;

/** How runs are kept from the host. From the strongest to none. */
public enum Isolation {
    NAMESPACES,
    LANDLOCK,
    NONE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
