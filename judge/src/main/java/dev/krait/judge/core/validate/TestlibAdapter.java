package dev.krait.judge.core.validate;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.program.Scripts;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Makes programs of the package format out of testlib's, which are called and answer in other ways. */
public final class TestlibAdapter {
    /** A line for {@link Scripts#wrap}. */
    public static final String VALID_STATUS = "[ $status != 0 ] || status=42 # testlib exits with 0 for a valid input.";
    /** Its opening comment explains the arguments that it takes. */
    private static final String SCRIPT = "run_testlib.py";

    private TestlibAdapter() {}

    /** One output validator, from programs that have {@code build} and {@code run} scripts. */
    public static FileSet outputValidator(Optional<FileSet> checker, Optional<FileSet> interactor) {
        Map<String, FileSet> programs = new HashMap<>();
        checker.ifPresent(files -> programs.put("checker", files));
        interactor.ifPresent(files -> programs.put("interactor", files));
        return Scripts.wrapIn(programs, SCRIPT, Resources.read(TestlibAdapter.class, SCRIPT));
    }
}
