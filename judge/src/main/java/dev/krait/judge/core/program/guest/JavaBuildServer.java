package dev.krait.judge.core.program.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs {@link JavaBuild} again and again, each time in an emptied folder, sparing each build a cold compiler. It speaks as
 * {@link ResidentJvm} does: the input is the files to build, and the output the files that were made. No code of theirs
 * runs here. On anything unusual the JVM just ends, and its caller builds afresh.
 */
public final class JavaBuildServer {
    private static final Path HERE = Path.of(".");
    private static final Path OWN = HERE.resolve(".krait");

    private JavaBuildServer() {}

    static void serve() throws IOException {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        DataOutputStream replies =
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        System.setOut(System.err);
        while (true) {
            requests.readLong();
            String[] arguments = ResidentJvm.readWords(requests);
            Map<String, byte[]> given = unpack(ResidentJvm.readBlob(requests));
            for (Map.Entry<String, byte[]> file : given.entrySet()) {
                Files.createDirectories(HERE.resolve(file.getKey()).resolveSibling("."));
                Files.write(HERE.resolve(file.getKey()), file.getValue());
            }
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            replies.writeInt(JavaBuild.build(arguments, new PrintStream(errors, true, UTF_8)) ? 0 : 1);
            ResidentJvm.writeBlob(replies, pack(takeProducts()));
            ResidentJvm.writeBlob(replies, errors.toByteArray());
            replies.flush();
        }
    }

    /** Leaves nothing of this build for the next to find. */
    private static Map<String, byte[]> takeProducts() throws IOException {
        Map<String, byte[]> products = new HashMap<>();
        Path entry = HERE.resolve(JavaBuild.ENTRY);
        try (Stream<Path> paths = Files.walk(HERE)) {
            for (Path path : paths.filter(path -> path.equals(entry) || !(path.equals(HERE) || path.startsWith(OWN)))
                    .sorted(Comparator.reverseOrder())
                    .toList()) {
                if (Files.isRegularFile(path)
                        && (path.equals(entry) || path.startsWith(HERE.resolve(JavaBuild.CLASSES)))) {
                    products.put(path.normalize().toString(), Files.readAllBytes(path));
                }
                Files.delete(path);
            }
        }
        return products;
    }

    public static byte[] pack(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream output = new DataOutputStream(bytes);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            output.writeUTF(file.getKey());
            ResidentJvm.writeBlob(output, file.getValue());
        }
        return bytes.toByteArray();
    }

    public static Map<String, byte[]> unpack(byte[] bytes) throws IOException {
        DataInputStream input = new DataInputStream(new ByteArrayInputStream(bytes));
        Map<String, byte[]> files = new HashMap<>();
        while (input.available() > 0) {
            files.put(input.readUTF(), ResidentJvm.readBlob(input));
        }
        return files;
    }
}
