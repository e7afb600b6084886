package dev.krait.judge.core.sandbox;

import dev.krait.judge.core.files.FileSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A command to run in a fresh folder.
 *
 * @param command starts with the path of an executable, absolute or relative to the folder
 * @param environment all that the run gets, but for HOME and TMPDIR
 * @param shown paths of the host that the run may read, besides the system's
 * @param files what the folder holds at the start
 * @param collected names in the folder; the regular files at or under them come back with the result
 */
public record RunSpec(
        List<String> command,
        Map<String, String> environment,
        List<Path> shown,
        FileSet files,
        List<String> collected,
        Limits limits) {}
