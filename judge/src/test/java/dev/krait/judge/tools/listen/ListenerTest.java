package dev.krait.judge.tools.listen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListenerTest {
    private static final String EXTENSION =
            "Host: localhost:1\r\nOrigin: moz-extension://0a-1b\r\nContent-Type: application/json";

    private Tree tree;
    private Listener listener;

    @BeforeEach
    void listen(@TempDir Path root) {
        tree = new Tree(root);
        listener = new Listener(root.resolve("contest"), 0, line -> {});
    }

    @AfterEach
    void stop() {
        listener.close();
    }

    private static String problem(String name, String answer) {
        return """
                {"name": "%s", "group": "Judge - Round 1", "url": "https://example.org/1", "interactive": false,
                 "memoryLimit": 64, "timeLimit": 1500, "tests": [{"input": "2\\n", "output": "%s\\n"}], "testType": "single",
                 "input": {"type": "stdin"}, "output": {"type": "file", "fileName": "sum.out"}, "batch": {"id": "x", "size": 1}}
                """.formatted(name, answer);
    }

    /** Java's HTTP client would not send another Host. */
    private int send(String method, String headers, String body) throws IOException {
        URI address = URI.create(listener.address());
        assertThat(address.getHost()).isEqualTo("127.0.0.1");
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            String head = method + " / HTTP/1.1\r\n" + headers + "\r\nContent-Length: " + body.getBytes(UTF_8).length;
            socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
            return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
        }
    }

    @Test
    void aProblemBecomesAFolderWithItsSamplesAndLimits() throws IOException {
        assertThat(send("POST", EXTENSION, problem("G. Café\\nchecker: x", "4")))
                .isEqualTo(200);
        try (Judge judge = Krait.judge()) {
            Problem read = judge.read(judge.finder().one(tree.path("contest/g-cafe-checker-x")), Overrides.NONE);
            assertThat(read.limits().timeFor("c")).hasMillis(1500);
            assertThat(read.limits().memory()).isEqualTo(64 << 20);
            assertThat(read.rules().files().output()).contains("sum.out");
            assertThat(read.tests())
                    .singleElement()
                    .satisfies(
                            test -> assertThat(test.answer().bytes()).asString().isEqualTo("4\n"));
        }
    }

    @Test
    void nothingIsOverwrittenOrWrittenOutside() throws IOException {
        for (String answer : List.of("4", "4", "5")) {
            send("POST", EXTENSION, problem("../../A", answer));
        }
        send("POST", EXTENSION, problem("..", "6"));
        assertThat(tree.contents().keySet().stream()
                        .filter(name -> name.endsWith(".ans"))
                        .map(name -> name + " " + tree.read(name)))
                .containsExactlyInAnyOrder(
                        "contest/a/data/sample/1.ans 4\n",
                        "contest/a-2/data/sample/1.ans 5\n",
                        "contest/problem/data/sample/1.ans 6\n");
    }

    @Test
    void whatAPageCouldSendIsRefusedAndSoIsABadMessage() throws IOException {
        String good = problem("A", "4");
        assertThat(send("POST", EXTENSION.replace("moz-extension://0a-1b", "https://example.org"), good))
                .isEqualTo(403);
        assertThat(send("POST", EXTENSION.replace("moz-extension://0a-1b", "null"), good))
                .isEqualTo(403);
        assertThat(send("POST", EXTENSION.replace("localhost", "localhost.example.org"), good))
                .isEqualTo(403);
        assertThat(send("POST", EXTENSION.replace("application/json", "text/plain; application/json"), good))
                .isEqualTo(415);
        assertThat(send("OPTIONS", EXTENSION, "")).isEqualTo(405);
        assertThat(send("POST", EXTENSION, good + " ".repeat((8 << 20) + 1 - good.length())))
                .isEqualTo(413);
        for (String bad :
                List.of("", "[".repeat(5000), "{\"name\": \"A\"}", good.replace("\"output\": \"4", "\"x\": \"4"))) {
            assertThat(send("POST", EXTENSION, bad)).isEqualTo(400);
        }
        assertThat(tree.path("contest")).doesNotExist();
    }
}
