package dev.krait.judge.core.problem;

import dev.krait.judge.core.files.FileSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Wraps class submissions of one language.
 *
 * @param detect finds the class in a source whose comments and strings are blanked
 * @param entry the file that is started
 * @param includesSubmission the driver includes the class's file, which is then not compiled by itself
 */
public record Driver(Pattern detect, String entry, List<String> options, boolean includesSubmission, FileSet files) {}
