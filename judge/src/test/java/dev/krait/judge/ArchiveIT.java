package dev.krait.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.testing.Installed;
import dev.krait.judge.testing.Installed.User;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive and the start script, as a user meets them. */
class ArchiveIT {
    private static Installed krait;

    @BeforeAll
    static void unpack(@TempDir Path folder) {
        krait = Installed.in(folder);
    }

    @Test
    void anOrdinaryUserGradesTheExamplesAndGetsTheTableOfTheReadme() {
        Programs.require("g++", "python3");
        Path report = krait.tree().path("report.json");
        String table = krait.run(User.ORDINARY, "grade", "problems", "submissions", "--json", report)
                .expect(0)
                .out();
        Map<String, String> verdicts = new TreeMap<>();
        new Outcome(0, krait.tree().read("report.json"), "")
                .json()
                .get("results")
                .forEach(result -> verdicts.merge(
                        result.get("contestant").asText(),
                        result.get("verdict").asText() + " " + result.get("score"),
                        (priest, game) -> priest + ", " + game));
        assertThat(verdicts)
                .isEqualTo(Map.of(
                        "ada",
                        "AC 100, AC 100",
                        "bo",
                        "AC 100, TLE 60",
                        "cy",
                        "WA 0, AC 100",
                        "dee",
                        "RTE 0, MLE 0",
                        "eli",
                        "CE 0, AC 100",
                        "flo",
                        "TLE 0, WA 0"));
        assertThat(new Tree(Krait.ROOT).read("README.md")).contains(table.substring(0, table.indexOf("\n\n")));
    }

    private static Path jdk25() {
        Optional<Path> jdk = Stream.concat(
                        Stream.ofNullable(System.getenv("JDK25_HOME")).map(Path::of),
                        Folders.list(Path.of("/usr/lib/jvm")).stream())
                .filter(home -> Files.exists(home.resolve("release"))
                        && new Tree(home).read("release").contains("JAVA_VERSION=\"25"))
                .findFirst();
        Programs.requireThat(jdk.isPresent(), "no JDK 25 is in /usr/lib/jvm or JDK25_HOME");
        return jdk.get();
    }

    @Test
    void jdk25LoadsTheDatabaseDriverWithNoWarning(@TempDir Path root) {
        new Tree(root).write(Folders.name(Database.fileIn(root)), "");
        ProcessBuilder command = krait.command(User.SELF, "password", "nobody", "--data", root);
        command.environment().put("JAVA_HOME", jdk25().toString());
        assertThat(Programs.run(command).expect(2).err()).isEqualTo("krait: there is no account called nobody\n");
    }

    @Test
    void worksOnJdk25ThroughALinkFromAnyFolder(@TempDir Path root) throws IOException {
        Tree tree = new Tree(root).test("p/1", 21, 42);
        tree.write("in/\u00e5sa.java", "void main() { IO.println(2 * Integer.parseInt(IO.readln())); }");
        tree.write(
                "in/heap.java", "class A { public static void main(String[] a) { long[] l = new long[100 << 20]; } }");
        ProcessBuilder command =
                krait.command(User.SELF, "grade", "p", "in", "--json", "-").directory(root.toFile());
        command.command()
                .set(
                        0,
                        Files.createSymbolicLink(
                                        root.resolve("link"), krait.home().resolve("krait"))
                                .toString());
        command.environment().put("JAVA_HOME", jdk25().toString());
        Outcome outcome = Programs.run(command).expect(0);
        assertThat(outcome.results().get("\u00e5sa").get("verdict").asText()).isEqualTo("AC");
        assertThat(outcome.results().get("heap").get("verdict").asText()).isEqualTo("MLE");
        assertThat(outcome.err()).doesNotContain("WARNING");
        command.command().subList(1, 6).clear();
        command.command()
                .addAll(List.of(
                        "generate",
                        krait.home().resolve("problems/snakeandpriest").toString(),
                        "--check"));
        Programs.run(command).expect(0);
    }

    @Test
    void theJavaApiWorksFromTheJarAndPrintsNothing(@TempDir Path root) {
        Tree tree = new Tree(root).test("p/1", 21, 42);
        tree.write("a.c", Tree.DOUBLER);
        tree.write("Use.java", """
     import java.nio.file.Path;
     class Use { public static void main(String[] a) {
         try (var judge = dev.krait.api.Judge.open()) {
             System.out.print(judge.check(Path.of("p"), Path.of("a.c")).verdict());
         }
     } }
     """);
        String bin = System.getProperty("java.home") + "/bin/";
        String jar = krait.home().resolve("krait.jar").toString();
        Programs.run(new ProcessBuilder(bin + "javac", "-cp", jar, "Use.java").directory(root.toFile()))
                .expect(0);
        assertThat(Programs.run(new ProcessBuilder(bin + "java", "-cp", jar + ":.", "Use").directory(root.toFile())))
                .isEqualTo(new Outcome(0, "AC", ""));
    }

    @Test
    void warnsOfAHardStackLimitThatItCannotLift(@TempDir Path root) {
        Tree tree = new Tree(root).test("p/1", 21, 42);
        Path solution =
                tree.write("a.java", "class A { public static void main(String[] a) { System.out.println(42); } }");
        tree.openToAll();
        ProcessBuilder command = krait.command(User.ORDINARY, "check", tree.path("p"), solution);
        command.command().addAll(0, List.of("sh", "-c", "ulimit -s 4096 && exec \"$@\"", "sh"));
        assertThat(Programs.run(command).expect(0).err()).contains("ulimit -Hs");
    }

    @Test
    void theStartScriptSaysWhatToInstall(@TempDir Path root) throws IOException {
        Tree clone = new Tree(root);
        Path script =
                Files.copy(krait.home().resolve("krait"), clone.path("krait"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(
                Files.createDirectory(clone.path("bin")).resolve("readlink"),
                Programs.find("readlink").orElseThrow());
        ProcessBuilder command = new ProcessBuilder(script.toString(), "doctor");
        command.environment().remove("JAVA_HOME");
        command.environment().put("PATH", clone.path("bin").toString());
        assertThat(Programs.run(command).expect(3).err()).contains("install a JDK");
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        assertThat(Programs.run(command).expect(3).err()).contains("needs Maven");
        clone.script("bin/mvn", "exit 1");
        assertThat(Programs.run(command).expect(3).err()).contains("needs gcc");
        clone.script("old/bin/java", "exit 1");
        clone.write("old/release", "JAVA_VERSION=\"11.0.2\"\n");
        command.environment().put("JAVA_HOME", clone.path("old").toString());
        assertThat(Programs.run(command).expect(3).err()).contains("too old");
    }

    /** The validator tells when shrinking has begun, by dawdling on any input that the generator does not make. */
    @Test
    void anInterruptKeepsTheSmallestFailureSoFar(@TempDir Path root) throws Exception {
        Programs.require("gcc");
        Tree tree = new Tree(root);
        String marker = "marker-" + UUID.randomUUID();
        Path generator = tree.write("g.c", "#include <stdio.h>\nint main(){puts(\"777\");}");
        Path validator = tree.write(
                "v.c",
                "#include <stdio.h>\n#include <unistd.h>\nint main(){int n=0;scanf(\"%d\",&n);if(n!=777)execl(\"/bin/sh\",\"sh\",\"-c\",\"sleep 100;:\",\""
                        + marker + "\",NULL);return 42;}");
        Process process = krait.command(
                        User.SELF,
                        "stress",
                        "--generator",
                        generator,
                        "--validator",
                        validator,
                        "--reference",
                        tree.write("r.c", Tree.DOUBLER),
                        generator,
                        "--time-limit",
                        100,
                        "--shrink-seconds",
                        200,
                        "--out",
                        tree.path("out"))
                .start();
        Programs.await("shrinking has begun", () -> !Programs.marked(marker).isEmpty());
        assertThat(process.toHandle().destroy()).isTrue();
        assertThat(Programs.text(process.getInputStream())).contains("interrupted", "Input:\n    777", "Repeat with");
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(tree.read("out/failing.ans")).isEqualTo("1554\n");
        assertThat(Programs.marked(marker)).isEmpty();
    }
}
