package dev.krait.judge.server.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Installations;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.RunSpec;
import dev.krait.judge.core.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The host's programs that LaTeX needs. They run in the sandbox, where they see nothing but their input. */
record Converters(Supplier<Sandbox> sandbox, Map<String, String> environment) {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(5), 512 * Quantities.MIB, 4 * Quantities.MIB);

    /** The HTML is not yet safe. */
    String html(Path file, String latex) {
        Content input = new Content.Held(PandocDialect.from(latex).getBytes(UTF_8));
        String command = "pandoc --from=latex --to=html --katex --wrap=none --no-highlight --shift-heading-level-by=1";
        return PandocDialect.finish(new String(run(command, file, input), UTF_8));
    }

    Content svg(Path pdf) {
        return new Content.Held(run("pdftocairo -svg -f 1 -l 1 - -", pdf, new Content.Stored(pdf)));
    }

    private byte[] run(String line, Path file, Content input) {
        List<String> command = new ArrayList<>(List.of(line.split(" ", -1)));
        String name = command.get(0);
        Path program = Installations.onPath(environment).stream()
                .map(folder -> Folders.real(folder.resolve(name)))
                .filter(found -> Files.isRegularFile(found) && Files.isExecutable(found))
                .findFirst()
                .orElseThrow(() -> new InputException(file, "install " + name + " to show it as part of the page"));
        command.set(0, program.toString());
        // Outside the system's folders, a program's libraries and data lie beside its bin.
        Path bin = requireNonNull(program.getParent());
        List<Path> shown = List.of(
                program, bin.resolveSibling("lib"), bin.resolveSibling("share").resolve(name));
        RunResult result;
        try {
            result = sandbox.get()
                    .run(
                            new RunSpec(command, Map.of("LANG", "C.UTF-8"), shown, FileSet.EMPTY, List.of(), LIMITS),
                            input);
        } catch (JudgeException e) {
            throw new InputException(file, name + " cannot be run: " + e.getMessage());
        }
        if (!result.termination().isExit(0)) {
            throw new InputException(file, name + " " + result.describe());
        }
        return result.output();
    }
}
