package dev.krait.judge.core.explain;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Termination;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Mistakes in how a program reads, writes or exits, which go unnoticed when it is run by hand. One is named only if the
 * source has it and the failure is of the kind that it causes.
 */
final class CommonMistakes {

    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

    /** The groups are the variable, if there is one, and the class. */
    private static final Pattern STDIN_READER = Pattern.compile("""
            (?x) (?:\\b(\\w++)\\s*+=\\s*+)? (?:new\\s++)? (?:java\\.\\w++\\.)? \\b(Scanner|BufferedReader) \\s*+\\(
            [\\w\\s.(]{0,100}? System\\.`?in\\b
            """);

    private static final Pattern END_OF_INPUT = Pattern.compile(
            "NoSuchElementException|NullPointerException|NumberFormatException: .*null|IOException: Stream closed");

    private static final Pattern REDIRECTS_INPUT = Pattern.compile("""
            (?x) \\bfreopen\\s*\\((?!NULL|nullptr|"/dev/)[^;]{0,200}?\\bstdin\\s*\\) | \\bifstream\\s+cin\\s*[({](?!"/dev/)
            | \\bsys\\.stdin\\s*=\\s*open\\((?!0|sys\\.|"/dev/) | \\bSystem\\.setIn\\(\\s*new\\s+[\\w.]*FileInputStream
            """);
    private static final Pattern OPENS_INPUT = Pattern.compile("""
            (?x) \\bifstream\\b | \\bfopen\\s*\\([^;]{0,200}?"r[bt]?" | (?<![\\w.])open\\([^,()]*+(?:\\)|,\\s*(?:"r|encoding))
            | \\bFile(?:Reader|InputStream)\\s*\\( | \\bScanner\\s*\\(\\s*new\\s+[\\w.]*File\\b | \\bFiles\\.(?:read|lines)
            | \\breadFileSync\\( | \\bFile::open\\b | \\bos\\.(?:Open|ReadFile)\\(
            """);
    private static final Pattern USES_STDIN = Pattern.compile("""
            (?x) (?i:stdin) | \\b(?:w?cin|fileinput|System\\.`?in|FileDescriptor\\.in|fmt\\.Scan\\w*)\\b
            | (?:open|Sync|read)\\(\\s*(?:\\w+\\s*:=\\s*)?0\\b | =\\s*input\\b
            | \\b(?:w?scanf|scanf_s|getchar\\w*|gets|input|readln|(?<!\\.)readLine)\\s*\\( | /dev/
            """);

    private static final Pattern REDIRECTS_OUTPUT = Pattern.compile("""
            (?x) \\bfreopen\\s*\\((?!NULL|nullptr|"/dev/)[^;]{0,200}?\\bstdout\\s*\\) | \\bofstream\\s+cout\\s*[({](?!"/dev/)
            | \\bsys\\.stdout\\s*=\\s*open\\((?!1|sys\\.|"/dev/)
            | \\bSystem\\.setOut\\([\\w\\s.(]{0,100}?(?:"|File(?:OutputStream)?\\((?!FileDescriptor))
            """);
    private static final Pattern OPENS_OUTPUT = Pattern.compile("""
            (?x) \\bofstream\\b | \\bf?open\\s*\\([^;\\n]{0,200}?"[wa][bt+]*" | \\bFile(?:Writer|OutputStream)\\s*\\(
            | \\bPrint(?:Writer|Stream)\\s*\\(\\s*(?:"|new\\s+[\\w.]*File\\b) | \\bFiles\\.write | \\bwriteFileSync\\(
            | \\bFile::create\\b | \\bos\\.(?:Create|WriteFile)\\(
            """);
    private static final Pattern USES_STDOUT = Pattern.compile("""
            (?x) (?i:stdout) | \\b(?:w?cout|System\\.out|FileDescriptor\\.out|console\\.log|fmt\\.Print\\w*)\\b
            | (?<![\\w.])(?:printf|puts|putchar|print|println)!?\\s*\\((?!.*\\bfile\\s*=) | (?:open|Sync)\\(\\s*1\\b | /dev/
            """);

    private final Problem problem;
    private final TestResult failure;
    private final SourceCode code;
    private final boolean isC;

    CommonMistakes(Submission submission, TestResult failure) {
        this.problem = submission.problem();
        this.failure = failure;
        this.isC = submission.source().files().keySet().stream().anyMatch(name -> name.endsWith(".c"));
        this.code = new SourceCode(submission.source());
    }

    /** Names a file that takes the place of standard input or output. */
    Optional<String> fileInPlaceOfStream() {
        // Code that the problem adds may do the reading and printing itself.
        if (!problem.rules().drivers().isEmpty() || !problem.rules().included().isEmpty()) {
            return Optional.empty();
        }
        boolean reads = failure.test().files().isEmpty()
                && failure.test().input().size() > 0
                && usesFile(REDIRECTS_INPUT, OPENS_INPUT, USES_STDIN);
        boolean writes = problem.type().answersAreOutputs()
                && failure.evidence().output().size() == 0
                && (reads || failure.verdict() == Verdict.WA)
                && usesFile(REDIRECTS_OUTPUT, OPENS_OUTPUT, USES_STDOUT);
        if (reads && writes) {
            return Optional.of(
                    "The program reads from a file and writes to a file, but it must use standard input and standard output.");
        }
        if (reads) {
            return Optional.of("The program reads from a file, but the test is given on standard input.");
        }
        return writes
                ? Optional.of("The program printed nothing: it writes to a file, but only standard output is judged.")
                : Optional.empty();
    }

    private boolean usesFile(Pattern redirects, Pattern opens, Pattern usesStream) {
        return code.find(redirects).stream().anyMatch(redirect -> code.alwaysRuns(redirect.start()))
                || (code.has(opens) && !code.has(usesStream));
    }

    /** For an exception that a reader throws, or leads to, when there is no input left. */
    Optional<String> secondReader(Explanation crash) {
        return END_OF_INPUT.matcher(crash.text()).lookingAt() ? secondReader() : Optional.empty();
    }

    Optional<String> secondReader() {
        // The readers of another program among the files are never made.
        if (code.find(VOID_MAIN).size() > 1) {
            return Optional.empty();
        }
        int made = 0;
        for (MatchResult reader : code.find(STDIN_READER)) {
            boolean used = reader.group(1) == null
                    || code.has(Pattern.compile("\\b" + reader.group(1) + "\\s*(?:\\.(?!close)|[,)])"));
            made += used ? code.runs(reader.start()) : 0;
            if (made > 1) {
                return Optional.of("The program creates more than one " + reader.group(2)
                        + " or other reader on System.in. The first"
                        + " reads ahead and leaves nothing for the next, so create one and share it.");
            }
        }
        return Optional.empty();
    }

    /** For a program that exited with a status other than 0, and reported no error. */
    Optional<String> exitStatus() {
        if (!(failure.termination().orElse(null) instanceof Termination.Exited exited)
                || failure.test().settings().exitStatus() != 0) {
            return Optional.empty();
        }
        String status = Integer.toString(exited.status());
        // An exit with another constant cannot have given this status.
        String others = "(?!" + status + "\\b)\\d+|EXIT_SUCCESS" + (status.equals("1") ? "" : "|EXIT_FAILURE");
        Pattern explicitExit = Pattern.compile("(?i:exit)\\s*\\((?!\\s*(?:" + others + ")\\s*\\))");
        if (isC && code.has(VOID_MAIN) && !code.has(explicitExit)) {
            return Optional.of("The program declares void main, so its exit status (" + status
                    + ") is arbitrary, and any but 0 is an error. Declare int main and return 0.");
        }
        return isOutputRight()
                ? Optional.of("The output is right, but the program exited with status " + status
                        + ", and any but 0 is an error.")
                : Optional.empty();
    }

    private boolean isOutputRight() {
        return problem.comparesByDefault()
                && failure.verdict() == Verdict.RTE
                && failure.evidence().output().size() > 0
                && failure.evidence().difference().isEmpty();
    }
}
