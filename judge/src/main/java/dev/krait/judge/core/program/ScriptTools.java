package dev.krait.judge.core.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.language.Installation;
import dev.krait.judge.core.language.Installations;
import dev.krait.judge.core.language.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The compilers and runtimes that a package's build and run scripts may call by name. They are found but not proved,
 * which would cost every script a run of each.
 */
final class ScriptTools {
    private static final Logger LOG = LoggerFactory.getLogger(ScriptTools.class);
    private static final int LARGEST_SCRIPT = 64 * 1024;

    private final List<Language> languages;
    private final Installations installations;
    private final Once<String, Optional<Installation>> found = new Once<>();

    ScriptTools(List<Language> languages, Installations installations) {
        this.languages = languages;
        this.installations = installations;
    }

    /** A tool that has to be asked where it is installed is slow to find, so it is offered only if a file names it. */
    List<Installation> offeredTo(FileSet program) {
        List<String> scripts = program.entries().values().stream()
                .filter(file -> file.bytes().length <= LARGEST_SCRIPT)
                .map(file -> new String(file.bytes(), ISO_8859_1))
                .toList();
        return languages.stream()
                .filter(language -> language.discovery().locate().isEmpty()
                        || language.discovery().tools().stream()
                                .anyMatch(tool -> scripts.stream().anyMatch(text -> text.contains(tool))))
                .flatMap(language -> found.get(language.id(), () -> find(language)).stream())
                .toList();
    }

    private Optional<Installation> find(Language language) {
        for (Path candidate : installations.candidates(language)) {
            try {
                return Optional.of(installations.resolve(language, candidate));
            } catch (JudgeException e) {
                LOG.debug("{} is not offered to scripts", candidate, e);
            }
        }
        return Optional.empty();
    }
}
