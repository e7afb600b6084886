package dev.krait.judge.tools.intake;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.language.Outline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists one contestant's files, opening their archives. What cannot be opened is a file with a fault. */
final class FileLister {
    private static final Pattern OTHER_ARCHIVE = Pattern.compile("(?i)rar|7z|tar|tgz|gz|bz2|xz");

    private final Archives archives;
    private final Languages languages;
    private final FileNames names;
    private final SkipList skipped;
    private final Archives.Allowance allowance;
    private final Map<Path, Outline> outlines = new HashMap<>();

    FileLister(
            Archives archives, Archives.Allowance allowance, Languages languages, FileNames names, SkipList skipped) {
        this.archives = archives;
        this.allowance = allowance;
        this.languages = languages;
        this.names = names;
        this.skipped = skipped;
    }

    List<SubmittedFile> files(Upload upload) {
        List<SubmittedFile> files = new ArrayList<>();
        for (Upload.Part part : upload.parts()) {
            if (Folders.isLitter(part.name())) {
                skipped.addLitter(part.path());
            } else if (part.fault().isPresent()) {
                files.add(listed(List.of(), part.name(), part.path(), part.fault()));
            } else {
                visit(List.of(), part.name(), part.path(), Folders.real(part.path()), files);
            }
        }
        return files;
    }

    private void visit(
            List<SubmittedFile.Folder> above, String name, Path path, Path boundary, List<SubmittedFile> files) {
        try {
            boolean archive = Archives.isArchive(path);
            if (!archive && !Files.isDirectory(path)) {
                files.add(file(above, name, path));
                return;
            }
            if (above.size() >= Folders.DEEPEST) {
                throw new InputException(path, "folders nest more than " + Folders.DEEPEST + " deep");
            }
            Path folder = archive ? archives.unpackUpload(path, allowance) : path;
            Path inner = archive ? Folders.real(folder) : boundary;
            List<SubmittedFile.Folder> folders = name.isEmpty()
                    ? above
                    : Stream.concat(above.stream(), Stream.of(new SubmittedFile.Folder(name, path, archive)))
                            .toList();
            List<Path> entries = Folders.everythingIn(folder);
            if (archive && entries.isEmpty()) {
                throw new InputException(path, "an empty zip file");
            }
            for (Path entry : entries) {
                if (admits(entry, inner)) {
                    visit(folders, Folders.name(entry), entry, inner, files);
                }
            }
        } catch (InputException e) {
            String fault = String.valueOf(e.getMessage()).replace(path + ": ", "");
            files.add(listed(above, name.isEmpty() ? Folders.name(path) : name, path, Optional.of(fault)));
        }
    }

    /** A link could bring an answer file, or another's code, into the sandbox. */
    private boolean admits(Path entry, Path boundary) {
        if (Folders.isLitter(entry)) {
            skipped.addLitter(entry);
        } else if (names.isJurys(entry)) {
            skipped.addJurys(entry);
        } else if (Files.isSymbolicLink(entry)
                && !(Files.isRegularFile(entry) && Folders.real(entry).startsWith(boundary))) {
            skipped.add(entry, "a link to something other than a file of the same contestant");
        } else if (!Files.isRegularFile(entry) && !Files.isDirectory(entry)) {
            skipped.add(entry, "not a regular file");
        } else if (Files.isDirectory(entry) && Folders.isToolFolder(entry, Files::exists)) {
            skipped.addRoutine(entry, "a tool's own files, or installed packages");
        } else {
            return true;
        }
        return false;
    }

    private SubmittedFile file(List<SubmittedFile.Folder> folders, String name, Path path) {
        if (!Files.isRegularFile(path)) {
            throw new InputException(path, "not a regular file");
        }
        String restored = names.restored(name.isEmpty() ? Folders.name(path) : name);
        if (languages.ofFile(restored).isEmpty()
                && OTHER_ARCHIVE.matcher(Folders.extension(name)).matches()) {
            throw new InputException(path, "not opened, as it is an archive other than a zip");
        }
        return listed(folders, restored, path, archives.fault(path));
    }

    private SubmittedFile listed(List<SubmittedFile.Folder> folders, String name, Path path, Optional<String> fault) {
        Optional<Language> language = fault.isPresent() ? Optional.empty() : languages.ofFile(name);
        // A file that is no source is read as a header.
        return new SubmittedFile(
                folders,
                name,
                path,
                language,
                fault,
                () -> outlines.computeIfAbsent(
                        path, unused -> Outline.read(language.orElseGet(languages::ofHeaders), path)));
    }
}
