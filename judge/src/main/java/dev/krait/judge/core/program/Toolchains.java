package dev.krait.judge.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Cache;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Installation;
import dev.krait.judge.core.language.Installations;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Picks for each language the first installation that builds and runs a small program inside the sandbox. */
public final class Toolchains {
    private static final Limits PROBE_LIMITS = Limits.of(Duration.ofSeconds(20), 512 * Quantities.MIB, Quantities.MIB);

    private final Sandbox sandbox;
    private final Cache cache;
    private final Compiler compiler;
    private final Languages languages;
    private final Installations installations;
    private final Once<String, Toolchain> chosen = new Once<>();
    private final Once<String, Toolchain> vouched = new Once<>();
    private final Once<String, Toolchain> confirmed = new Once<>();

    Toolchains(Sandbox sandbox, Cache cache, Compiler compiler, Languages languages, Installations installations) {
        this.sandbox = sandbox;
        this.cache = cache;
        this.compiler = compiler;
        this.languages = languages;
        this.installations = installations;
    }

    /** Throws {@link JudgeException}, which says how to fix it, when no installation works. */
    Toolchain of(Language language) {
        return chosen.get(language.id(), () -> choose(language));
    }

    /** As {@link #of}, but not trusting the cache: the compiler itself must work today. */
    public Toolchain confirm(Language language) {
        return confirmed.get(language.id(), () -> proveAgain(of(language), false));
    }

    /** To call before a failing run is charged to a contestant: a correct program must run today. */
    public void vouchFor(Language language) {
        Toolchain toolchain = of(language);
        vouched.get(language.id(), () -> proveAgain(toolchain, true));
    }

    private Toolchain proveAgain(Toolchain toolchain, boolean cached) {
        try {
            return prove(toolchain, cached);
        } catch (JudgeException e) {
            cache.drop(proofOf(toolchain));
            throw broken(toolchain.language(), List.of(toolchain.installation().tool() + ": " + e.getMessage()));
        }
    }

    /** The key under which the cache notes that a toolchain has worked. */
    private String proofOf(Toolchain toolchain) {
        Language language = toolchain.language();
        return "proof-"
                + new Digest()
                        .add(List.of(
                                toolchain.stamp(),
                                sandbox.isolation().toString(),
                                System.getProperty("user.name"),
                                language.commands().compile().toString(),
                                language.commands().runStamp()))
                        .add(language.probe())
                        .hex();
    }

    /** The version of pytest that a run in this Python can import. */
    public Optional<String> pytestOf(Toolchain python) {
        List<String> command = List.of("{tool}", "-c", "import pytest; print(pytest.__version__)");
        RunResult result = sandbox.run(
                python.spec(command, "", Map.of(), FileSet.EMPTY, List.of(), PROBE_LIMITS), Content.empty());
        return Optional.of(Excerpts.log(result.output()).strip())
                .filter(any -> result.termination().isExit(0));
    }

    public boolean isInstalled(Language language) {
        return !installations.candidates(language).isEmpty();
    }

    private Toolchain choose(Language language) {
        Language.Discovery discovery = language.discovery();
        List<String> faults = new ArrayList<>();
        for (Path candidate : installations.candidates(language)) {
            try {
                Optional<Installation> used = discovery
                        .uses()
                        .flatMap(languages::find)
                        .map(other -> of(other).installation());
                Installation installation = installations.resolve(language, candidate);
                Function<FileSet, List<Installation>> offered = language.id().equals(Languages.SCRIPT)
                        ? new ScriptTools(languages.all(), installations)::offeredTo
                        : files -> List.of();
                String version = version(new Toolchain(language, installation, used, offered, ""));
                Toolchain toolchain = new Toolchain(language, installation, used, offered, version);
                if (!cache.has(proofOf(toolchain))) {
                    Toolchain proven = prove(toolchain, true);
                    vouched.get(language.id(), () -> proven);
                    cache.put(proofOf(toolchain), FileSet.EMPTY);
                }
                return toolchain;
            } catch (JudgeException e) {
                faults.add(candidate + ": " + e.getMessage());
            }
        }
        throw faults.isEmpty()
                ? new JudgeException(language.name() + " is not installed: no "
                        + discovery.tools().get(0) + " is on the PATH. To fix it, " + discovery.install())
                : broken(language, faults);
    }

    private static JudgeException broken(Language language, List<String> faults) {
        return new JudgeException(language.name() + " does not work in the sandbox. Fix the fault below, or "
                + language.discovery().install() + "\n" + String.join("\n", faults));
    }

    /** A tool that starts slowly is not asked: a JDK's release file, or a build.txt, says as much. */
    private String version(Toolchain toolchain) {
        List<String> arguments = toolchain.language().discovery().version();
        if (arguments.isEmpty()) {
            return Stream.of("release", "build.txt")
                    .map(toolchain.installation().home()::resolve)
                    .filter(Files::isRegularFile)
                    .map(file -> Text.decode(Folders.read(file, Quantities.MIB))
                            .replaceFirst("(?s).*\\bJAVA_VERSION=\"([^\"]*).*", "$1"))
                    .flatMap(String::lines)
                    .findFirst()
                    .orElse("");
        }
        List<String> command =
                Stream.concat(Stream.of("{tool}"), arguments.stream()).toList();
        RunResult result = sandbox.run(
                toolchain.spec(command, "", Map.of(), FileSet.EMPTY, List.of(), PROBE_LIMITS), Content.empty());
        if (!result.termination().isExit(0)) {
            throw new JudgeException("asked for its version, it " + result.describe());
        }
        return Excerpts.log(result.output().length > 0 ? result.output() : result.errors())
                .lines()
                .findFirst()
                .orElse("");
    }

    private Toolchain prove(Toolchain toolchain, boolean cached) {
        FileSet probe = toolchain.language().probe();
        if (probe.names().isEmpty()) {
            return toolchain;
        }
        Program program;
        try {
            BuildPlan plan = new BuildPlan(
                    toolchain.language(),
                    Form.PROGRAM,
                    probe,
                    probe.names(),
                    probe.names(),
                    probe.names().get(0),
                    List.of(),
                    Map.of());
            program = compiler.compile(toolchain, plan, ProblemLimits.Allowance.DEFAULT, cached);
        } catch (BuildException e) {
            throw new JudgeException("a correct program does not build: " + e.getMessage());
        }
        RunResult result = program.run(
                new RunRequest(List.of(), new Content.Held("21\n".getBytes(UTF_8)), FileSet.EMPTY, List.of()),
                PROBE_LIMITS);
        if (!result.termination().isExit(0)
                || !new String(result.output(), UTF_8).strip().equals("42")) {
            throw new JudgeException("a correct program did not print its answer, and " + result.describe());
        }
        return toolchain;
    }
}
