package dev.krait.judge.core.language;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One entry of languages.yaml. Commands are templates for {@link Placeholders}.
 *
 * @param base the id of the language that this one is a variant of, as PyPy is of Python; otherwise its own
 */
public record Language(
        String id,
        String base,
        String name,
        List<String> extensions,
        Discovery discovery,
        Sources sources,
        Commands commands,
        Optional<Export> export,
        Syntax syntax,
        FileSet probe) {

    /**
     * How the toolchain is found.
     *
     * @param locate arguments that make a shim print where the real tool is
     * @param located the tool's path under what was printed
     * @param uses the id of a language whose toolchain this one needs too
     */
    public record Discovery(
            List<String> tools,
            List<String> locate,
            String located,
            List<String> version,
            Optional<String> uses,
            String install) {}

    /**
     * How sources are prepared.
     *
     * @param utf8 sources in another encoding are converted, unless {@code ownEncoding} finds that they declare it
     * @param entries the usual names of the file to start; empty when the compiler finds the start itself
     * @param includes sources have {@code #include} lines, and are linked into a program with a single main
     * @param resources the folder from which a program loads its resources, and into which a problem's jars are unpacked
     */
    public record Sources(
            boolean utf8,
            Optional<Pattern> ownEncoding,
            Optional<String> loneName,
            List<String> entries,
            boolean includes,
            Optional<String> resources) {}

    /**
     * How programs are built and run.
     *
     * @param warm the command that keeps a validator or generator alive between calls
     * @param guests the compile command needs Krait's Java build classes
     * @param forkServer the run command is CPython, whose start the tests can share
     * @param header a C++ header that is worth precompiling
     * @param sanitize compiler options that make a program report its own undefined behaviour
     * @param uninitialised compiler options that make the use of an uninitialised variable an error
     * @param entryFrom a product that names the entry point
     */
    public record Commands(
            List<String> compile,
            Optional<String> header,
            List<String> sanitize,
            List<String> uninitialised,
            List<String> products,
            Optional<String> entryFrom,
            List<String> runtime,
            List<String> run,
            List<String> warm,
            Map<String, String> environment,
            boolean guests,
            boolean forkServer,
            Optional<Exhaustion> exhaustion) {
        /** Changes with how a program is run. */
        public String runStamp() {
            return List.of(runtime, run, environment, exhaustion.map(sign -> sign.file() + " " + sign.pattern()))
                    .toString();
        }
    }

    /**
     * Shell text for the scripts of an exported validator.
     *
     * @param run pieces that are joined by spaces, and followed by the program's arguments
     */
    public record Export(String build, List<String> run) {}

    /** A file that the runtime writes, and what it holds when the heap has run out. */
    public record Exhaustion(String file, Pattern pattern) {}

    /** By id alone: comparing the whole of a record takes milliseconds to set up. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Language language && id.equals(language.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    public boolean isSource(String fileName) {
        return extensions.contains(Folders.extension(fileName));
    }

    public boolean sharesExtensionWith(Language other) {
        return !Collections.disjoint(extensions, other.extensions);
    }

    public boolean isCode(String fileName) {
        return isSource(fileName) || Languages.isHeader(fileName);
    }

    /** Whether a source in this language can use a file in the other. C++ can include C. */
    public boolean canUse(Language other) {
        return equals(other) || (sources.includes() && other.sources.includes());
    }
}
