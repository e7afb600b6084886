package dev.krait.judge.tools.mutate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs in the sandbox, as part of a mutated Java solution. It may use only the JDK, and must start quickly. */
public final class KraitMutants {
    /** The number of the mutation to use. Being constant, it costs nothing once the code is compiled. */
    public static final int CHOSEN = chosen();

    private static final BitSet REACHED = new BitSet();

    private KraitMutants() {}

    private static int chosen() {
        if (!new File(Dialect.CHOICE).exists()) {
            return -1;
        }
        try (InputStream file = new FileInputStream(Dialect.CHOICE)) {
            return Integer.parseInt(new String(file.readAllBytes(), UTF_8).strip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a mutation has made no difference so far. */
    public static boolean isIdle(int mutation) {
        return !REACHED.get(mutation);
    }

    /** Adds a mutation to the trace. It returns false, so that it can stand in a condition. */
    public static boolean reach(int mutation) {
        if (isIdle(mutation)) {
            REACHED.set(mutation);
            try (OutputStream file = new FileOutputStream(Dialect.TRACE, true)) {
                file.write(String.valueOf(mutation).concat(" ").getBytes(UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return false;
    }

    /** Adds a mutation to the trace if it has changed a value. */
    public static void compare(int mutation, @Nullable Object original, @Nullable Object mutated) {
        if (!Objects.equals(original, mutated)) {
            reach(mutation);
        }
    }
}
