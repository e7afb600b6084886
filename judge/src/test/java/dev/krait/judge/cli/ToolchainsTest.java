package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finding, proving and caching, with a made-up language whose "compiler" is a script of the test's own. */
@Tag("slow")
class ToolchainsTest {
    private static final String LANGUAGE = """
            toy:
              name: Toy
              extensions: [toy]
              tools: [toyc]
              install: fetch toyc
              locate: [--where]
              compile: ["{tool}", FLAG, "{entry}"]
              products: [program]
              run: [/bin/sh, program]
              probe: {file: probe.toy, text: "echo 42"}
            """;

    private Tree tree;
    private Path solution;

    @BeforeEach
    void layOut(@TempDir Path root) {
        tree = new Tree(root).test("p/1", 21, 42);
        tree.write("languages.yaml", LANGUAGE);
        solution = tree.write("in/ada.toy", "echo 42");
    }

    /** The compiler appends a line to the program, and may call a part that lies beside it. */
    private void install(String home, String line) {
        tree.script(
                home + "/bin/toyc",
                "[ $1 = --where ] && echo $0 && exit\n. ${0%/*}/../part\n{ cat $2; echo; echo \"" + line
                        + "\"; } >program");
        tree.write(home + "/part", "");
        tree.openToAll();
    }

    private Outcome krait(String path, Object... arguments) {
        String folders = Stream.of(path.split(":"))
                .map(folder -> tree.path(folder) + ":")
                .collect(Collectors.joining());
        return Krait.jsonWith(
                Map.of(
                        "KRAIT_LANGUAGES",
                        tree.path("languages.yaml").toString(),
                        "PATH",
                        folders,
                        "HOME",
                        tree.path("home").toString()),
                arguments);
    }

    private JsonNode check(String path) {
        return krait(path, "check", tree.path("p"), solution).result();
    }

    private String errors(String path) {
        return check(path).at("/tests/0/stderr").asText();
    }

    @Test
    void aShimIsResolvedAndOnlyItsInstallationIsShown() {
        tree.write("home/diary", "private");
        tree.script("home/.toy/shims/toyc", "exec " + tree.path("home/.toy/versions/1/bin/toyc") + " \"$@\"");
        install("home/.toy/versions/1", "cat " + tree.path("home/diary") + " || true");
        assertThat(check("home/.toy/shims").get("verdict").asText()).isEqualTo("AC");
    }

    @Test
    void aBrokenInstallationGivesWayToTheNext() {
        tree.script("broken/bin/toyc", "exit 1");
        install("good", "");
        assertThat(check("broken/bin:good/bin").get("verdict").asText()).isEqualTo("AC");
        assertThat(check("broken/bin").get("verdict").asText()).isEqualTo("JE");
    }

    @Test
    void aMissingToolchainIsAJudgeErrorWithItsMendAndStopsNoOtherLanguage() {
        tree.write("in/bo.java", "class A { public static void main(String[] a) { System.out.println(42); } }");
        Map<String, JsonNode> results = krait("nowhere", "grade", tree.path("p"), tree.path("in"))
                .expect(3)
                .results();
        assertThat(results.get("ada").get("verdict").asText()).isEqualTo("JE");
        assertThat(results.get("ada").get("message").asText()).contains("fetch toyc");
        assertThat(results.get("bo").get("verdict").asText()).isEqualTo("AC");
        JsonNode doctor = krait("nowhere", "doctor").expect(0).json().get("languages");
        assertThat(doctor.findValuesAsText("status")).containsOnlyOnce("ok");
        assertThat(doctor.get(0).get("message").asText()).contains("fetch toyc");
    }

    @Test
    void aCompilerThatBreaksAfterItsProofWasCachedIsNotTheContestantsFault() {
        install("toy", "");
        assertThat(check("toy/bin").get("verdict").asText()).isEqualTo("AC");
        tree.write("toy/part", "exit 1");
        assertThat(check("toy/bin").get("verdict").asText())
                .as("served by the cache")
                .isEqualTo("AC");
        tree.write("in/ada.toy", "echo 42 # changed");
        assertThat(check("toy/bin").get("verdict").asText()).isEqualTo("JE");
    }

    @Test
    void aNewCompilerFlagOrFileNameBuildsAgain() {
        solution = tree.write("in/ada.toy", "echo wrong");
        install("toy", "echo old $1 $2 >&2");
        assertThat(errors("toy/bin")).isEqualTo("old FLAG ada.toy");
        install("toy", "echo newer $1 $2 >&2");
        assertThat(errors("toy/bin")).isEqualTo("newer FLAG ada.toy");
        tree.replace("languages.yaml", "FLAG", "OTHER");
        assertThat(errors("toy/bin")).isEqualTo("newer OTHER ada.toy");
        solution = tree.write("in/bo.toy", "echo wrong");
        assertThat(errors("toy/bin")).isEqualTo("newer OTHER bo.toy");
    }

    @Test
    void aLinkLeftAsTheProductIsNotFollowed() {
        install("toy", "");
        tree.write("toy/part", "[ $2 = probe.toy ] || exec ln -s " + tree.write("canary", "echo 42") + " program");
        assertThat(check("toy/bin").get("verdict").asText()).isEqualTo("CE");
    }

    @Test
    void aBuiltInLanguageIsOverriddenKeyByKeyAndMistakesAreNamed() {
        Programs.require("gcc");
        tree.write("languages.yaml", "c: {compile: ['{tool}', -DANSWER=42, -o, .krait/program, '{sources}']}");
        solution = tree.write("a.c", "#include <stdio.h>\nint main(){printf(\"%d\",ANSWER);}");
        assertThat(check("/usr/bin").get("verdict").asText()).isEqualTo("AC");
        tree.write("languages.yaml", "c:\n  compiler: gcc");
        krait("/usr/bin", "check", tree.path("p"), solution).isRefusal("languages.yaml:2: compiler is not a known key");
    }
}
