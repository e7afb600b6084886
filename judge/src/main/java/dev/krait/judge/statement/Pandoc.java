package dev.krait.judge.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Resources;
import dev.krait.judge.language.Installations;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunResult;
import dev.krait.judge.sandbox.RunSpec;
import dev.krait.judge.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Turns LaTeX into HTML that is not yet safe. The converter runs in the sandbox, where it sees none of the package. */
final class Pandoc {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(5), 512 * Quantities.MIB, 4 * Quantities.MIB);
    private static final Pattern TOUCHED_UP = Pattern.compile(
            "(?s)<code.*?</code>|<span class=\"math.*?</span>|&lt;&lt;|&gt;&gt;|<p>KRAIT(nextsample|remainingsamples)</p>");

    private final Supplier<Sandbox> sandbox;
    private final Map<String, String> environment;

    Pandoc(Supplier<Sandbox> sandbox, Map<String, String> environment) {
        this.sandbox = sandbox;
        this.environment = environment;
    }

    String html(Path file, String latex) {
        Path program = Installations.onPath(environment).stream()
                .map(folder -> Folders.real(folder.resolve("pandoc")))
                .filter(found -> Files.isRegularFile(found) && Files.isExecutable(found))
                .findFirst()
                .orElseThrow(() -> new InputException(file, "install pandoc to show LaTeX as a page"));
        RunSpec spec = new RunSpec(
                List.of(
                        program.toString(),
                        "--from=latex",
                        "--to=html",
                        "--katex",
                        "--wrap=none",
                        "--no-highlight",
                        "--shift-heading-level-by=1"),
                Map.of("LANG", "C.UTF-8"),
                List.of(program),
                FileSet.EMPTY,
                List.of(),
                LIMITS);
        // The definitions share the first line, so that pandoc's line numbers stay near the author's.
        String input =
                Downloads.text(Resources.read(Pandoc.class, "format.tex")).replace('\n', ' ')
                        + latex.replaceAll("\\\\problemname(?![a-zA-Z]|\\s*+\\{)", "");
        RunResult result;
        try {
            result = sandbox.get().run(spec, new Content.Held(input.getBytes(UTF_8)));
        } catch (JudgeException e) {
            throw new InputException(file, "pandoc cannot be run: " + e.getMessage());
        }
        if (!result.termination().isExit(0)) {
            throw new InputException(file, "pandoc " + result.describe());
        }
        return TOUCHED_UP.matcher(new String(result.output(), UTF_8)).replaceAll(part -> switch (part.group()) {
            case "&lt;&lt;" -> "«";
            case "&gt;&gt;" -> "»";
            default -> part.group(1) == null ? "$0" : "<hr class=\"$1\">";
        });
    }
}
