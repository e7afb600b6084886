package dev.krait.judge.generate;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Copies into newly generated data the existing files that Krait does not generate but must keep. */
record KeptFiles(Path data, DataSpec dataSpec, Consumer<String> warnings) {
    static final String NO_PICTURES = "is not run; a test keeps its picture for as long as its input and answer stay";

    void into(Path fresh) {
        List<String> unlisted = new ArrayList<>();
        for (String name : DataFolder.names(data, dataSpec.roots())) {
            Path present = data.resolve(name);
            Path made = fresh.resolve(name);
            if (!Files.isRegularFile(present)) {
                continue;
            }
            boolean isMade = Files.exists(made);
            if (isMade ? saysTheSame(made, present) : illustratesUnchangedTest(name, fresh)) {
                DataFolder.copyOver(present, made);
            } else if (!isMade && dataSpec.oldFormat()) {
                unlisted.add(name);
            }
        }
        unlisted.forEach(name -> DataFolder.copyOver(data.resolve(name), fresh.resolve(name)));
        if (!unlisted.isEmpty()) {
            warnings.accept(dataSpec.file() + ": does not list " + Quantities.count(unlisted.size(), "file")
                    + ", from data/" + unlisted.get(0)
                    + " on; in a file with \"type: directory\", what is not listed stays as it is");
        }
    }

    /** Each version of BAPCtools lays settings out in its own way, and some keep comments. */
    private static boolean saysTheSame(Path made, Path present) {
        try {
            return Folders.extension(made.toString()).equals("yaml")
                    && Yaml.read(made).saysTheSameAs(Yaml.read(present));
        } catch (InputException e) {
            return false;
        }
    }

    private boolean illustratesUnchangedTest(String name, Path fresh) {
        String extension = Folders.extension(name);
        return (TestSpec.PICTURES.contains(extension) || extension.equals("interaction"))
                && Stream.of(".in", ".ans")
                        .map(Folders.stem(name)::concat)
                        .allMatch(part -> Files.exists(fresh.resolve(part))
                                && DataFolder.same(fresh.resolve(part), data.resolve(part)));
    }
}
