package dev.krait.judge.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.Text;
import dev.krait.judge.problem.ProblemLimits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the headers that a problem's C and C++ programs share, such as testlib.h, which lie beside them. */
final class Headers {
    private static final Pattern INCLUDE =
            Pattern.compile("(?m)^[ \\t]*#[ \\t]*include[ \\t]*[<\"](\\w[\\w.-]*\\.h(?:h|pp|xx)?)[>\"]");

    private Headers() {}

    /** Those that the files include and lack, from the first of the folders that has each. */
    static FileSet missingFrom(FileSet files, List<Path> folders) {
        FileSet found = FileSet.EMPTY;
        Deque<byte[]> unread = new ArrayDeque<>();
        files.entries().values().forEach(file -> unread.add(file.bytes()));
        while (!unread.isEmpty()) {
            for (Matcher include = INCLUDE.matcher(new String(Text.withoutByteOrderMark(unread.pop()), ISO_8859_1));
                    include.find(); ) {
                String name = include.group(1);
                Optional<Path> header = folders.stream()
                        .map(folder -> folder.resolve(name))
                        .filter(Files::isRegularFile)
                        .findFirst();
                if (header.isPresent() && !files.has(name) && !found.has(name)) {
                    byte[] bytes = Folders.read(header.get(), ProblemLimits.MOST_CODE);
                    found = found.with(FileSet.of(name, bytes));
                    unread.add(bytes);
                }
            }
        }
        return found;
    }
}
