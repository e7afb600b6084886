package dev.krait.judge.tools.author;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What is wrong with a package: errors break the format or a verdict, and warnings are worth a look. */
public final class Findings {
    private final Set<String> errors = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private boolean judgeFailed;

    synchronized void error(String message) {
        errors.add(message);
    }

    public synchronized void warning(String message) {
        warnings.add(message);
    }

    /** Something could not be judged, through a fault of the host or of the problem's own validator. */
    synchronized void judgeError(String message) {
        errors.add(message);
        judgeFailed = true;
    }

    /** Runs a check. If it throws, that is a finding, and the other checks still run. */
    void guard(Runnable check) {
        attempt(() -> {
            check.run();
            return true;
        });
    }

    <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (InputException e) {
            error(String.valueOf(e.getMessage()));
        } catch (JudgeException e) {
            judgeError(e.getMessage());
        }
        return Optional.empty();
    }

    synchronized void addAll(Findings other) {
        errors.addAll(other.errors());
        warnings.addAll(other.warnings());
        judgeFailed |= other.judgeFailed();
    }

    public synchronized List<String> errors() {
        return List.copyOf(errors);
    }

    public synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }

    public synchronized boolean judgeFailed() {
        return judgeFailed;
    }
}
