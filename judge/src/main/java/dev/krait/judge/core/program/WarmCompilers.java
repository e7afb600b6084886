package dev.krait.judge.core.program;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.program.guest.JavaBuild;
import dev.krait.judge.core.program.guest.JavaBuildServer;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.RunSpec;
import dev.krait.judge.core.sandbox.Sandbox;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Java compilers that stay alive in the sandbox from one build to the next. A compiler that exceeds a limit is replaced. */
final class WarmCompilers {
    /** A build that takes longer is left to a fresh compiler, which alone can say that it exceeded the limit. */
    private static final Duration LONGEST_BUILD = Duration.ofSeconds(10);

    private final Sandbox sandbox;
    private final Once<List<Object>, WarmProcesses> pools = new Once<>();

    WarmCompilers(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    /** What running the spec would give, if a warm compiler can tell. */
    Optional<RunResult> run(Toolchain toolchain, RunSpec spec) {
        int arguments = spec.command().indexOf(JavaBuild.class.getName()) + 1;
        Limits limits = spec.limits();
        if (arguments == 0 || limits.cpu().compareTo(LONGEST_BUILD.multipliedBy(2)) < 0) {
            return Optional.empty();
        }
        List<String> start = spec.command().subList(0, arguments);
        WarmProcesses pool = pools.get(
                List.of(toolchain.stamp(), start, limits),
                () -> new WarmProcesses(lasting -> sandbox.converse(new RunSpec(
                        start,
                        spec.environment(),
                        spec.shown(),
                        Guests.OWN_FOLDER.with(Guests.compiler()),
                        List.of(),
                        lasting))));
        Map<String, byte[]> sources = new HashMap<>();
        spec.files()
                .filter(name -> !name.startsWith(".krait/"))
                .entries()
                .forEach((name, file) -> sources.put(name, file.bytes()));
        try {
            Optional<RunResult> result = pool.call(
                    spec.command().subList(arguments, spec.command().size()),
                    new Content.Held(JavaBuildServer.pack(sources)),
                    Limits.of(LONGEST_BUILD, limits.memory(), limits.output()).withDisk(limits.disk()));
            if (result.isEmpty() || result.get().errors().length > limits.output()) {
                return Optional.empty();
            }
            Map<String, FileSet.Entry> products = new HashMap<>();
            JavaBuildServer.unpack(result.get().output())
                    .forEach((name, bytes) -> products.put(name, new FileSet.Entry(bytes, false)));
            return result.map(run ->
                    new RunResult(run.termination(), run.usage(), new byte[0], run.errors(), new FileSet(products)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
