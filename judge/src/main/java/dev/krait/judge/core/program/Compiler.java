package dev.krait.judge.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Cache;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.RunSpec;
import dev.krait.judge.core.sandbox.Sandbox;
import dev.krait.judge.core.sandbox.Termination;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs a compiler in the sandbox, or takes its products from the cache. */
final class Compiler {
    private static final long DISK = 256 * Quantities.MIB;
    private static final int PROCESSES = 256;

    private final Sandbox sandbox;
    private final Cache cache;
    private final WarmCompilers warm;
    private final PrecompiledHeaders headers;

    Compiler(Sandbox sandbox, Cache cache, PrecompiledHeaders headers) {
        this.sandbox = sandbox;
        this.cache = cache;
        this.warm = new WarmCompilers(sandbox);
        this.headers = headers;
    }

    static Limits limits(ProblemLimits.Allowance allowance) {
        return Limits.of(allowance.time(), allowance.memory(), allowance.output())
                .withDisk(DISK)
                .withProcesses(PROCESSES);
    }

    boolean awaitsHeader(Toolchain toolchain, BuildPlan plan, ProblemLimits.Allowance allowance) {
        return headers.isLackedBy(toolchain, plan) && !cache.has(key(toolchain, spec(toolchain, plan, allowance)));
    }

    /**
     * Only success is cached: a failure may be the host's doing, and must not outlive its cause.
     *
     * @param cached false to use neither an earlier build nor a compiler that is already running
     */
    Program compile(Toolchain toolchain, BuildPlan plan, ProblemLimits.Allowance allowance, boolean cached) {
        Language.Commands commands = toolchain.language().commands();
        FileSet files = plan.files().with(Guests.OWN_FOLDER);
        RunSpec spec = spec(toolchain, plan, allowance);
        String key = key(toolchain, spec);
        if (commands.compile().isEmpty()) {
            return new Program(sandbox, toolchain, plan, files, plan.entry(), key);
        }
        FileSet products = (cached ? cache.get(key) : Optional.<FileSet>empty()).orElseGet(() -> {
            Optional<RunResult> quick = cached
                    ? withHeader(toolchain, plan, allowance).or(() -> warm.run(toolchain, spec))
                    : Optional.empty();
            FileSet built = productsOf(quick.orElseGet(() -> sandbox.run(spec, Content.empty())), spec, plan);
            cache.put(key, built);
            headers.noteBuild(toolchain, plan);
            return built;
        });
        String entry = commands.entryFrom().flatMap(products::text).orElse(plan.entry());
        return new Program(sandbox, toolchain, plan, files.with(products), entry, key);
    }

    private static RunSpec spec(Toolchain toolchain, BuildPlan plan, ProblemLimits.Allowance allowance) {
        Language.Commands commands = toolchain.language().commands();
        FileSet files = plan.files().with(Guests.OWN_FOLDER);
        // With "./" in front, no file's name can pass for an option.
        Map<String, List<String>> lists = Map.of(
                "sources", plan.sources().stream().map(name -> "./" + name).toList(), "options", plan.options());
        return toolchain.spec(
                commands.compile(),
                plan.entry(),
                lists,
                commands.guests() ? files.with(Guests.compiler()) : files,
                commands.products(),
                limits(allowance));
    }

    private String key(Toolchain toolchain, RunSpec spec) {
        return new Digest()
                .add(List.of(
                        toolchain.stamp(spec.files()),
                        sandbox.isolation().toString(),
                        spec.environment().toString(),
                        spec.limits().toString()))
                .add(spec.command())
                .add(spec.collected())
                .add(spec.files())
                .hex();
    }

    /** A failure is repeated without the header, which might be damaged or gone. */
    private Optional<RunResult> withHeader(Toolchain toolchain, BuildPlan plan, ProblemLimits.Allowance allowance) {
        try {
            return Optional.of(plan)
                    .filter(PrecompiledHeaders::serves)
                    .flatMap(served -> headers.lend(toolchain, served))
                    .map(lent -> sandbox.run(spec(toolchain, lent, allowance), Content.empty()))
                    .filter(result -> result.termination().isExit(0));
        } catch (JudgeException e) {
            return Optional.empty();
        }
    }

    private static FileSet productsOf(RunResult result, RunSpec spec, BuildPlan plan) {
        if (result.termination().isExit(0)) {
            for (String product : spec.collected()) {
                if (!product.equals(".")
                        && result.collected().names().stream()
                                .noneMatch(name -> (name + "/").startsWith(product + "/"))) {
                    throw new BuildException("the compiler made no program");
                }
            }
            return result.collected();
        }
        String log = plan.withOwnNames(Excerpts.log(result.errors()) + "\n" + Excerpts.log(result.output()))
                .strip();
        // An assembler that seeks far past the limit dies at once, and its driver deletes the file before it is seen.
        Termination termination = log.contains("File size limit exceeded")
                ? new Termination.Exceeded(Termination.Resource.DISK, spec.limits())
                : result.termination();
        if (termination instanceof Termination.Exited && !log.isEmpty()) {
            throw new BuildException(log, log, plan.withOwnNames(new String(result.errors(), UTF_8)));
        }
        throw new BuildException(("the compiler " + termination.describe() + "\n" + log).strip());
    }
}
