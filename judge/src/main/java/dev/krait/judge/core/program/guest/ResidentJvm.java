package dev.krait.judge.core.program.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Calls the main of the class named by its argument again and again, sparing each call the start of a JVM.
 *
 * <p>A request is the output limit (a long), the count of arguments (an int), the arguments and a blob of input. A
 * reply is the exit status and blobs of output and errors, or {@link #UNFIT} alone. A blob is an int and that many
 * bytes. On anything unusual the JVM just ends, and its caller runs the program afresh.
 */
public final class ResidentJvm {
    public static final int UNFIT = -1;
    private static final int RUNNING = -2;

    private static int status = RUNNING;

    /** Unwinds the program. If the program catches it, nothing that it does afterwards is heard. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1L;

        Exit() {
            super("exit", null, false, false);
        }
    }

    private static final class Capture extends OutputStream {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final long limit;

        Capture(long limit) {
            this.limit = limit;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] source, int start, int length) {
            if (bytes.size() + (long) length > limit) {
                Runtime.getRuntime().halt(1);
            }
            if (status == RUNNING) {
                bytes.write(source, start, length);
            }
        }
    }

    private ResidentJvm() {}

    /** Takes the place of {@code System.exit} in the program's classes. */
    public static void exit(int code) {
        end(code & 0xff);
        throw new Exit();
    }

    private static void end(int code) {
        if (status == RUNNING) {
            status = code;
        }
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        DataOutputStream replies =
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        Map<String, byte[]> classes = ResidentLoader.read(Path.of("classes"));
        List<Object> traces = traces();
        while (!classes.isEmpty()) {
            long limit = requests.readLong();
            String[] words = readWords(requests);
            Capture output = new Capture(limit);
            Capture errors = new Capture(limit);
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(readBlob(requests))));
            System.setOut(new PrintStream(output, true, UTF_8));
            System.setErr(new PrintStream(errors, true, UTF_8));
            call(new ResidentLoader(classes).loadClass(arguments[0]).getMethod("main", String[].class), words);
            if (!traces().equals(traces)) {
                break;
            }
            replies.writeInt(status);
            writeBlob(replies, output.bytes.toByteArray());
            writeBlob(replies, errors.bytes.toByteArray());
            replies.flush();
        }
        replies.writeInt(UNFIT);
        replies.flush();
    }

    /** What a call could leave behind in a way that the look at its classes did not foresee. */
    private static List<Object> traces() {
        String[] files = new File(".").list();
        return List.of(Thread.activeCount(), files == null ? Set.of() : Set.of(files));
    }

    private static void call(Method main, String[] words) throws ReflectiveOperationException {
        status = RUNNING;
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) words);
            end(0);
        } catch (InvocationTargetException e) {
            if (status == RUNNING && e.getCause() instanceof VirtualMachineError) {
                throw e;
            }
            Throwable thrown = Objects.requireNonNullElse(e.getCause(), e);
            thrown.setStackTrace(Stream.of(thrown.getStackTrace())
                    .takeWhile(frame -> !frame.getClassName().contains(".reflect."))
                    .toArray(StackTraceElement[]::new));
            System.err.print("Exception in thread \"main\" ");
            thrown.printStackTrace(System.err);
            end(1);
        }
    }

    static String[] readWords(DataInputStream input) throws IOException {
        String[] words = new String[input.readInt()];
        for (int i = 0; i < words.length; i++) {
            words[i] = input.readUTF();
        }
        return words;
    }

    public static byte[] readBlob(DataInputStream input) throws IOException {
        byte[] bytes = new byte[input.readInt()];
        input.readFully(bytes);
        return bytes;
    }

    public static void writeBlob(DataOutputStream output, byte[] bytes) throws IOException {
        output.writeInt(bytes.length);
        output.write(bytes);
    }
}
