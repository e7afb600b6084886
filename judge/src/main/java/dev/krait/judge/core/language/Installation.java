package dev.krait.judge.core.language;

import dev.krait.judge.core.files.Folders;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * A tool on the host, with any shim in front of it resolved.
 *
 * @param home the folder above the real tool's "bin"
 * @param shown what a sandbox must show of it
 */
public record Installation(Path tool, Path home, List<Path> shown) {
    /** Changes when the tool is replaced. */
    public String stamp() {
        File real = Folders.real(tool).toFile();
        return tool + " " + real + " " + real.length() + " " + real.lastModified();
    }
}
