package dev.krait.judge.tools.author;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.polygon.ConvertedPackage;
import dev.krait.judge.core.polygon.PolygonConverter;
import dev.krait.judge.core.problem.Overrides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Converts Polygon packages into folders of format 2025-09. */
public record ImportTool(Judge judge) {
    /**
     * One problem that was written.
     *
     * @param losses what could not be carried over
     */
    public record Imported(String name, Path folder, int tests, List<String> losses) {}

    /** A contest, or a folder of packages, gets a folder for each problem. Nothing is written unless all convert. */
    public List<Imported> write(Path source, Path out) {
        Path destination = OutputFile.target(out);
        if (Files.exists(destination) && !Folders.everythingIn(destination).isEmpty()) {
            throw new InputException(out, "is not empty; --out takes a new folder");
        }
        List<ProblemFinder.Location> locations = new ProblemFinder(judge.archives(), judge::warn).all(source);
        for (ProblemFinder.Location location : locations) {
            if (!location.isPolygon()) {
                throw new InputException(
                        location.folder(),
                        "is not a Polygon package, which has a problem.xml; Krait reads other problems as they are");
            }
        }
        Path whole = judge.scratch().newFolder();
        List<Imported> imported = new ArrayList<>();
        for (ProblemFinder.Location location : locations) {
            String name = PolygonConverter.nameOf(location);
            Path folder = whole.resolve(name);
            if (Files.exists(folder)) {
                throw new InputException(location.folder(), "a second problem named " + name);
            }
            ConvertedPackage converted = judge.convert(location, folder);
            int tests = judge.read(new ProblemFinder.Location(name, folder, true), Overrides.NONE)
                    .tests()
                    .size();
            imported.add(
                    new Imported(name, locations.size() == 1 ? out : out.resolve(name), tests, converted.losses()));
        }
        publish(locations.size() == 1 ? whole.resolve(imported.get(0).name()) : whole, destination, out);
        return imported;
    }

    /** The files are staged in a hidden folder there and then renamed, so that a failure leaves no half of a package. */
    private static void publish(Path made, Path destination, Path out) {
        try (Scratch beside = Scratch.beside(destination.resolve("package"))) {
            Files.createDirectories(destination);
            Path staged = beside.root().resolve("package");
            for (Path file : Folders.filesUnder(made)) {
                Path copy = staged.resolve(made.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.move(file, copy);
            }
            for (Path entry : Folders.list(staged)) {
                Files.move(entry, destination.resolve(Folders.name(entry)));
            }
        } catch (IOException e) {
            throw new InputException(out, "cannot be written: " + InputException.reason(e));
        }
    }
}
