package dev.krait.judge.core.program.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Loads a program's classes afresh, so that no static field survives from one call to the next, with every
 * {@code System.exit} turned into {@link ResidentJvm#exit}.
 */
public final class ResidentLoader extends ClassLoader {
    /** What could reach past the streams that a call is given, or outlive the call. */
    private static final Pattern UNFIT = Pattern.compile(
            "java/io/(?:File(?!NotFound)|RandomAccessFile).*|java/nio/(?:file|channels)/.*|java/util/(?:Timer|logging/.*)"
                    + "|java/util/concurrent/(?:.*Executor.*|.*Future.*|ForkJoin.*)|java/lang/(?:Thread|Runtime|Process.*|Class|reflect/.*)");

    private static final Set<String> FIT_IN_SYSTEM =
            Set.of("in", "out", "err", "exit", "arraycopy", "lineSeparator", "nanoTime", "currentTimeMillis");
    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int POOL_COUNT_AT = 8;

    private final Map<String, byte[]> classes;

    ResidentLoader(Map<String, byte[]> classes) {
        super(ResidentLoader.class.getClassLoader());
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** The rewritten classes by name; none, if one of them cannot run in a warm process. */
    static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                Optional<byte[]> rewritten = rewrite(Files.readAllBytes(file));
                if (rewritten.isEmpty()) {
                    return Map.of();
                }
                classes.put(
                        folder.relativize(file)
                                .toString()
                                .replaceFirst("\\.class$", "")
                                .replace('/', '.'),
                        rewritten.get());
            }
        }
        return classes;
    }

    /** Only the constant pool changes (JVMS 4.4): it gains a class, to which the references to exit are pointed. */
    private static Optional<byte[]> rewrite(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(POOL_COUNT_AT);
        int[] at = new int[count];
        int end = POOL_COUNT_AT + 2;
        int index = 1;
        while (index < count) {
            at[index] = end;
            int size = sizeOfConstant(file, end);
            // A long or a double takes two places.
            index += bytes[end] == 5 || bytes[end] == 6 ? 2 : 1;
            end += size;
        }
        // What an entry's first index leads to: the name of a class, or of a member.
        IntFunction<String> named = entry -> {
            int text = at[file.getChar(at[entry] + 1)];
            return new String(bytes, text + 3, file.getChar(text + 1), UTF_8);
        };
        List<Integer> exits = new ArrayList<>();
        for (int start : at) {
            if (start > 0 && (bytes[start] == FIELD || bytes[start] == METHOD || bytes[start] == METHOD + 1)) {
                String owner = named.apply(file.getChar(start + 1));
                String member = named.apply(file.getChar(start + 3));
                if (isUnfit(owner, member)) {
                    return Optional.empty();
                }
                if (owner.equals("java/lang/System") && member.equals("exit")) {
                    exits.add(start);
                }
            }
        }
        exits.forEach(start -> file.putChar(start + 1, (char) (count + 1)));
        file.putChar(POOL_COUNT_AT, (char) (count + 2));
        ByteArrayOutputStream rewritten = new ByteArrayOutputStream();
        DataOutputStream output = new DataOutputStream(rewritten);
        output.write(bytes, 0, end);
        output.writeByte(UTF8);
        output.writeUTF(ResidentJvm.class.getName().replace('.', '/'));
        output.writeByte(CLASS);
        output.writeChar(count);
        output.write(bytes, end, bytes.length - end);
        return Optional.of(rewritten.toByteArray());
    }

    private static boolean isUnfit(String owner, String member) {
        return switch (owner) {
            case "java/lang/System" -> !FIT_IN_SYSTEM.contains(member);
            case "java/lang/Class" -> !member.equals("desiredAssertionStatus") && !member.endsWith("Name");
            default -> UNFIT.matcher(owner).matches() || member.equals("setDefault");
        };
    }

    private static int sizeOfConstant(ByteBuffer file, int start) {
        return switch (file.get(start)) {
            case UTF8 -> 3 + file.getChar(start + 1);
            case 5, 6 -> 9;
            case CLASS, 8, 16, 19, 20 -> 3;
            case 15 -> 4;
            default -> 5;
        };
    }
}
