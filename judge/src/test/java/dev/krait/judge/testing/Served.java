package dev.krait.judge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.cli.Host;
import dev.krait.judge.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code krait serve} on a free port, on a thread of the test's own JVM. */
public final class Served implements AutoCloseable {
    /** Of every account, the admin's too. */
    public static final String PASSWORD = "example password";

    private static final Pattern ADDRESS = Pattern.compile("Krait is at (\\S+)/");

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final Thread thread;
    private final String address;

    /** The arguments follow "serve". */
    public Served(Object... arguments) throws InterruptedException {
        this(Map.of("KRAIT_ADMIN_PASSWORD", PASSWORD), List.of(arguments));
    }

    public Served(Map<String, String> variables, List<Object> arguments) throws InterruptedException {
        PrintStream stream = new PrintStream(output, true, UTF_8);
        Main main = new Main(new Host(Krait.environment(variables), stream, stream, false, false));
        String[] words = Stream.concat(
                        Stream.of("serve", "--port", "0"), arguments.stream().map(Object::toString))
                .toArray(String[]::new);
        thread = new Thread(() -> main.run(words));
        thread.start();
        Programs.await(
                "the server starts",
                () -> !thread.isAlive() || ADDRESS.matcher(output()).find());
        assertThat(output()).containsPattern(ADDRESS);
        address = ADDRESS.matcher(output()).results().findFirst().orElseThrow().group(1);
    }

    /** With no slash at its end. */
    public String address() {
        return address;
    }

    /** Both streams so far. */
    public String output() {
        return output.toString(UTF_8);
    }

    public Visitor stranger() {
        return new Visitor(address);
    }

    public Visitor signIn(String username) {
        return stranger().signIn(username, PASSWORD);
    }

    @Override
    public void close() throws InterruptedException {
        thread.interrupt();
        thread.join();
    }
}
