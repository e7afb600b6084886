package krait;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Keeps what the submission prints out of the results. */
final class KraitOutput extends OutputStream {
    private static final int STANDARD_OUTPUT = 1;
    private static final int STANDARD_ERROR = 2;

    private final OutputStream debug = new FileOutputStream(FileDescriptor.err);
    private int room = 1 << 18;

    private KraitOutput() {}

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    /** Drops all but the start, so that printing cannot exceed the output limit. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (room > 0) {
            debug.write(bytes, offset, Math.min(length, room));
            room -= length;
            if (room <= 0) {
                System.err.println("\n[further debug output is dropped]");
            }
        }
    }

    /** Leads standard output to standard error, buffered, and returns the real standard output. */
    static OutputStream divert(KraitClasses classes) throws IOException {
        System.setOut(new PrintStream(new BufferedOutputStream(new KraitOutput())));
        return new FileOutputStream(classes.referTo("java/io/FileDescriptor") ? swapDescriptor() : FileDescriptor.out);
    }

    /**
     * Points {@link FileDescriptor#out} at standard error, and returns a new descriptor of standard output. Only Unsafe
     * can do so, and newer JDKs warn of it, so this is kept for submissions that go around {@link System#out}.
     */
    private static FileDescriptor swapDescriptor() {
        try {
            Class<?> type = Class.forName("sun.misc.Unsafe");
            Field singleton = type.getDeclaredField("theUnsafe");
            singleton.setAccessible(true);
            Object unsafe = singleton.get(type);
            Object offset = type.getMethod("objectFieldOffset", Field.class)
                    .invoke(unsafe, FileDescriptor.class.getDeclaredField("fd"));
            Method putInt = type.getMethod("putInt", Object.class, long.class, int.class);
            FileDescriptor results = new FileDescriptor();
            putInt.invoke(unsafe, results, offset, STANDARD_OUTPUT);
            putInt.invoke(unsafe, FileDescriptor.out, offset, STANDARD_ERROR);
            return results;
        } catch (ReflectiveOperationException refused) {
            System.err.println("On this JDK, what is written to FileDescriptor.out counts as output.");
            return FileDescriptor.out;
        }
    }
}
