package dev.krait.judge.program;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.language.Language;
import dev.krait.judge.problem.Form;
import dev.krait.judge.sandbox.Conversation;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunResult;
import dev.krait.judge.sandbox.Sandbox;
import dev.krait.judge.sandbox.Termination;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A built program. Every run is a fresh process in a fresh copy of its files. */
public final class Program {
    private final Sandbox sandbox;
    private final Toolchain toolchain;
    private final Draft draft;
    private final FileSet files;
    private final String entry;

    Program(Sandbox sandbox, Toolchain toolchain, Draft draft, FileSet files, String entry) {
        this.sandbox = sandbox;
        this.toolchain = toolchain;
        this.draft = draft;
        this.files = files;
        this.entry = entry;
    }

    public Language language() {
        return toolchain.language();
    }

    public Form form() {
        return draft.form();
    }

    /** What the program wrote to standard error, fit to show. */
    public String errorsOf(RunResult result) {
        return result.errors().length == 0 ? "" : draft.withOwnNames(Excerpts.log(result.errors()));
    }

    /** A runtime that runs out of the heap it was given has passed the memory limit. */
    public RunResult run(List<String> arguments, Content input, FileSet extra, List<String> collected, Limits limits) {
        Language.Commands commands = language().commands();
        Optional<Language.Exhaustion> exhaustion = commands.exhaustion();
        List<String> wanted = Stream.concat(collected.stream(), exhaustion.map(Language.Exhaustion::file).stream())
                .toList();
        List<String> template =
                Stream.concat(commands.run().stream(), Stream.of("{arguments}")).toList();
        RunResult result = sandbox.run(
                toolchain.spec(template, entry, Map.of("arguments", arguments), files.with(extra), wanted, limits),
                input);
        boolean exhausted = !result.termination().isExit(0)
                && exhaustion
                        .flatMap(sign -> result.collected()
                                .text(sign.file())
                                .filter(sign.pattern().asPredicate()))
                        .isPresent();
        return exhausted
                ? new RunResult(
                        new Termination.Exceeded(Termination.Resource.MEMORY, limits),
                        result.usage(),
                        result.output(),
                        result.errors(),
                        FileSet.EMPTY)
                : result;
    }

    Conversation reside(Limits limits) {
        return sandbox.converse(toolchain.spec(
                language().commands().resident(), entry, Map.of(), files.with(Guests.resident()), List.of(), limits));
    }
}
