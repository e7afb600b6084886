package dev.krait.judge.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.files.Cache;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.RunSpec;
import dev.krait.judge.core.sandbox.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A language's catch-all header, such as bits/stdc++.h, compiled once and kept in the cache. It is built by the language's
 * own command, and serves only sources that include it before anything else, so it cannot change what they mean.
 */
final class PrecompiledHeaders {
    private static final String HEADER = ".krait/header.h";

    private final Sandbox sandbox;
    private final Cache cache;
    private final Once<String, Boolean> built = new Once<>();

    /** The keys of the headers that this process builds, and so are worth waiting for. */
    private final Set<String> promised = ConcurrentHashMap.newKeySet();

    private final Set<String> wanted = ConcurrentHashMap.newKeySet();

    PrecompiledHeaders(Sandbox sandbox, Cache cache) {
        this.sandbox = sandbox;
        this.cache = cache;
    }

    static boolean serves(BuildPlan plan) {
        Optional<String> header = plan.language().commands().header();
        List<String> options = plan.options().stream()
                .filter(option -> !option.startsWith("-Wl,") && !option.equals(Headers.OPTION))
                .toList();
        boolean prelude = options.size() == 2 && options.get(0).equals("-include");
        List<String> first = prelude ? List.of(options.get(1).replaceFirst("^\\./", "")) : plan.sources();
        return header.isPresent()
                && (prelude || options.isEmpty())
                && first.stream()
                        .allMatch(name -> plan.files()
                                .text(name)
                                .filter(text -> startsByIncluding(text, header.get()))
                                .isPresent());
    }

    /** Comments may come first, but no line may be continued: that could hide the include, or the end of a comment. */
    static boolean startsByIncluding(String text, String header) {
        Matcher skipped = Pattern.compile("\\s++|//[^\\r\\n]*+|/\\*(?s:.*?)\\*/|#[ \\t]*pragma[ \\t]+once\\b")
                .matcher(text);
        int at = 0;
        while (skipped.region(at, text.length()).lookingAt()) {
            at = skipped.end();
        }
        return Pattern.compile("#[ \\t]*include[ \\t]*<" + Pattern.quote(header) + ">")
                        .matcher(text)
                        .region(at, text.length())
                        .lookingAt()
                && !Pattern.compile("(?:\\\\|\\?\\?/)[ \\t]*[\\r\\n]")
                        .matcher(text)
                        .region(0, at)
                        .find();
    }

    private static RunSpec spec(Toolchain toolchain) {
        Language.Commands commands = toolchain.language().commands();
        return toolchain.spec(
                commands.compile(),
                HEADER,
                Map.of("sources", List.of("-x", "c++-header", HEADER), "options", List.of()),
                FileSet.of(HEADER, ("#include <" + commands.header().orElseThrow() + ">\n").getBytes(UTF_8)),
                commands.products(),
                Compiler.limits(ProblemLimits.Allowance.DEFAULT));
    }

    private static String key(Toolchain toolchain) {
        RunSpec spec = spec(toolchain);
        return "header-"
                + new Digest()
                        .add(toolchain.stamp())
                        .add(spec.command())
                        .add(spec.environment().toString())
                        .add(spec.files())
                        .hex();
    }

    boolean isLackedBy(Toolchain toolchain, BuildPlan plan) {
        return serves(plan) && !cache.has(key(toolchain));
    }

    void noteBuild(Toolchain toolchain, BuildPlan plan) {
        if (isLackedBy(toolchain, plan)) {
            wanted.add(toolchain.language().id());
        }
    }

    /** The ids of the languages in which something was built without the header that would have served. */
    Set<String> wanted() {
        return Set.copyOf(wanted);
    }

    /** Returns the task of precompiling the header. From here on, builds wait for it. */
    Runnable promise(Toolchain toolchain) {
        promised.add(key(toolchain));
        return () -> build(toolchain);
    }

    private void build(Toolchain toolchain) {
        String key = key(toolchain);
        built.get(key, () -> cache.makeOnce(key, () -> compile(toolchain)));
    }

    private Optional<byte[]> compile(Toolchain toolchain) {
        try {
            RunResult run = sandbox.run(spec(toolchain), Content.empty());
            return run.collected().entries().values().stream()
                    .filter(file -> run.termination().isExit(0))
                    .findFirst()
                    .map(FileSet.Entry::bytes);
        } catch (JudgeException e) {
            return Optional.empty();
        }
    }

    /** The same plan, with the header put before its sources; empty while there is none. */
    Optional<BuildPlan> lend(Toolchain toolchain, BuildPlan plan) {
        if (promised.contains(key(toolchain))) {
            build(toolchain);
        }
        return cache.file(key(toolchain))
                .map(Content.Stored::new)
                .map(compiled -> plan.with(
                        spec(toolchain).files().with(FileSet.of(HEADER + ".gch", compiled)),
                        List.of("-include", HEADER)));
    }
}
