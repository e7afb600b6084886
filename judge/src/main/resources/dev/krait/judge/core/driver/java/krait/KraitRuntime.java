package krait;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * Runs a solution and prints its answer. The runtime has a package of its own, where no class of the solution can hide a
 * name. It does without lambdas and streams, whose first use would add tens of milliseconds to every test.
 */
abstract class KraitRuntime {
    /** The answer that the solution's classes give for the input. */
    abstract CharSequence answer(List<Class<?>> classes, byte[] input) throws ReflectiveOperationException;

    final void run() throws Exception {
        byte[] input = System.in.readAllBytes();
        KraitClasses classes = KraitClasses.compiled();
        OutputStream results = KraitOutput.divert(classes);
        PrintStream debug = System.out;
        try {
            results.write(answer(classes.load(), input).toString().getBytes(StandardCharsets.UTF_8));
            results.write('\n');
        } catch (InvocationTargetException thrown) {
            debug.flush();
            withoutDriver(thrown.getCause()).printStackTrace();
            System.exit(1);
        } finally {
            debug.flush();
        }
        // Threads that the solution left behind must not keep the process alive.
        System.exit(0);
    }

    private static Throwable withoutDriver(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int own = frames.length;
        while (own > 0 && frames[own - 1].getClassName().matches("(?:krait|java\\.lang|jdk\\.internal)\\..*")) {
            own--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, own));
        return thrown;
    }

    /** Ends the run with a message. It has a result so that a caller can "throw" it. */
    static AssertionError fail(String message) {
        System.out.flush();
        System.err.println(message);
        System.exit(1);
        return new AssertionError(message);
    }
}
