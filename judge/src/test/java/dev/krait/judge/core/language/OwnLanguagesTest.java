package dev.krait.judge.core.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.program.guest.ResidentJvm;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's languages file is laid over the built-in one. */
class OwnLanguagesTest {
    @TempDir
    Path root;

    private Languages load(String text) {
        return Languages.load(
                Map.of("KRAIT_LANGUAGES", new Tree(root).write("own.yaml", text).toString()));
    }

    private List<String> warmCommand(String text) {
        return load(text).find("c").orElseThrow().commands().warm();
    }

    @ParameterizedTest
    @ValueSource(strings = {"warm", "resident"})
    void eitherNameOfTheKeyReplacesTheWarmCommand(String key) {
        assertThat(warmCommand("c: {" + key + ": [own, command]}")).containsExactly("own", "command");
        assertThat(warmCommand("c: {" + key + ": []}")).isEmpty();
        assertThat(warmCommand("c: {" + key + ": null}")).isEmpty();
    }

    @Test
    void aCommandCopiedFromTheFirstReleaseStillNamesKraitsOwnClass() {
        assertThat(warmCommand("c: {resident: [dev.krait.judge.program.guest.ResidentJvm]}"))
                .containsExactly(ResidentJvm.class.getName());
    }

    @Test
    void anUnknownKeyIsRefusedByName() {
        assertThatThrownBy(() -> load("c: {compiler: [cc]}")).hasMessageContainingAll("own.yaml", "compiler");
    }
}
