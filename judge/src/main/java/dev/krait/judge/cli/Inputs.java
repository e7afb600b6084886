package dev.krait.judge.cli;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** The files and folders that a command reads, and that its outputs must spare. A consequence ends the refusal. */
record Inputs(List<Path> paths) {
    void requireOther(Path output, String consequence) {
        refuse(output, input -> Folders.real(input).equals(Folders.real(output)), consequence);
    }

    /** Spares the files inside them too, but for a spreadsheet beside the contestants, which is from an earlier run. */
    void requireApart(Path output, String consequence) {
        Path real = Folders.real(output);
        refuse(
                output,
                input -> {
                    boolean earlier = Folders.real(input).equals(real.getParent()) && Folders.isSpreadsheet(real);
                    return isSame(output, input)
                            || (Files.exists(real) && real.startsWith(Folders.real(input)) && !earlier);
                },
                consequence);
    }

    private void refuse(Path output, Predicate<Path> clashes, String consequence) {
        if (paths.stream().anyMatch(clashes)) {
            throw new InputException(output, "is one of the inputs, " + consequence);
        }
    }

    static boolean isSame(Path file, Path other) {
        try {
            return Files.isSameFile(file, other);
        } catch (IOException e) {
            return Folders.real(file).equals(Folders.real(other));
        }
    }
}
