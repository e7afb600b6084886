package dev.krait.judge.core.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.krait.judge.core.files.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which of the host's paths runs may read: the system's and a toolchain's, less whatever must stay hidden. */
final class VisiblePaths {
    private static final List<String> PROGRAM_FOLDERS =
            List.of("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share");
    private static final List<String> FILES = List.of(
            "/dev/null",
            "/dev/zero",
            "/dev/full",
            "/dev/random",
            "/dev/urandom",
            "/etc/ld.so.cache",
            "/etc/alternatives",
            "/etc/ssl/openssl.cnf",
            "/etc/pki/tls/openssl.cnf",
            "/etc/pki/tls/openssl.d",
            "/etc/crypto-policies");
    /** Distributions keep part of a runtime in /etc, in a folder named after its version. */
    private static final Pattern RUNTIME_SETTINGS =
            Pattern.compile("java(-\\d+-openjdk|\\d+-openjdk)?|(python|pypy)3[.\\d]*");

    private final List<Path> hidden;
    private final List<Path> system = new ArrayList<>();
    private final Map<List<Path>, List<Path>> narrowed = new ConcurrentHashMap<>();

    VisiblePaths(List<Path> hidden) {
        this.hidden = hidden.stream().map(Folders::real).toList();
        for (String prefix : List.of("/", "/usr", "/usr/local")) {
            PROGRAM_FOLDERS.forEach(name -> show(Path.of(prefix, name), system));
        }
        // Landlock judges a link by its target, and a runtime may accept a missing file but not a forbidden one.
        FILES.stream()
                .map(Path::of)
                .flatMap(file -> Stream.of(file, Folders.real(file)))
                .distinct()
                .forEach(file -> show(file, system));
        String[] settings = new File("/etc")
                .list((folder, name) -> RUNTIME_SETTINGS.matcher(name).matches());
        Stream.of(settings == null ? new String[0] : settings).forEach(name -> show(Path.of("/etc", name), system));
    }

    List<Path> systemPaths() {
        return system;
    }

    /** The paths to show for these, besides the system's. */
    List<Path> narrow(List<Path> wanted) {
        return narrowed.computeIfAbsent(wanted, paths -> {
            List<Path> shown = new ArrayList<>();
            paths.forEach(path -> show(path, shown));
            return shown.stream()
                    .distinct()
                    .filter(path -> system.stream().noneMatch(path::startsWith))
                    .toList();
        });
    }

    /** A folder that holds something hidden is replaced by its other entries. */
    private void show(Path path, List<Path> shown) {
        if (hidden.contains(path) || !Files.exists(path, NOFOLLOW_LINKS)) {
            return;
        }
        if (hidden.stream().anyMatch(secret -> secret.startsWith(path))) {
            Folders.everythingIn(path).forEach(entry -> show(entry, shown));
        } else {
            shown.add(path);
        }
    }
}
