package dev.krait.judge.tools.mutate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.program.Program;
import java.util.List;
import java.util.Optional;

/**
 * A change to the text of one file.
 *
 * @param edits in the order of the text
 * @param site where the edits lie; empty for a change that needs a build of its own
 */
record Mutation(SourceFile file, Kind kind, String change, List<Edit> edits, Optional<Site> site) {
    enum Kind {
        COMPARISON,
        OFF_BY_ONE,
        OPERATOR,
        CONSTANT,
        NARROWING,
        CONDITION,
        STATEMENT
    }

    record Edit(Span span, String replacement) {}

    int position() {
        return edits.get(0).span().start();
    }

    /** The changed text of a part of the file that holds all the edits. */
    String appliedTo(Span part) {
        StringBuilder changed = new StringBuilder();
        int at = part.start();
        for (Edit edit : edits) {
            changed.append(file.text(), at, edit.span().start()).append(edit.replacement());
            at = edit.span().end();
        }
        return changed.append(file.text(), at, part.end()).toString();
    }

    FileSet changedFile() {
        return FileSet.of(file.name(), appliedTo(file.whole()).getBytes(UTF_8));
    }

    Mutant as(Program program) {
        String before = file.text().substring(0, position());
        int line = 1 + (int) before.chars().filter(each -> each == '\n').count();
        return new Mutant(file.path(), line, position() - before.lastIndexOf('\n'), change, program);
    }
}
