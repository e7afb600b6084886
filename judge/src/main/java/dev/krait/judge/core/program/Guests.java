package dev.krait.judge.core.program;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.program.guest.JavaBuild;
import dev.krait.judge.core.program.guest.JavaBuildServer;
import dev.krait.judge.core.program.guest.JavaSource;
import dev.krait.judge.core.program.guest.JavaTestRepair;
import dev.krait.judge.core.program.guest.ResidentJvm;
import dev.krait.judge.core.program.guest.ResidentLoader;
import dev.krait.judge.core.program.junit.JunitRunner;
import dev.krait.judge.core.program.junit.Reporter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What Krait puts into a run's folder. The guests are small programs that run there, in the toolchain's runtime. */
final class Guests {
    /** Krait's own subfolder, for products and runtime logs. No source can have a hidden name. */
    static final FileSet OWN_FOLDER = FileSet.of(".krait/.keep", new byte[0]);

    /** The source that is linked into a program which is built with the sanitizers. */
    static final String SANITIZED = ".krait/sanitized.c";

    private static final String NATIVE = ".krait/resident";
    private static final Once<List<Class<?>>, FileSet> CLASSES = new Once<>();

    private Guests() {}

    static FileSet compiler() {
        return classFiles(
                JavaBuild.class, JavaSource.class, JavaTestRepair.class, JavaBuildServer.class, ResidentJvm.class);
    }

    static FileSet junit() {
        return classFiles(JunitRunner.class, Reporter.class);
    }

    static FileSet sanitized() {
        return FileSet.of(SANITIZED, Resources.read(ResidentJvm.class, "sanitized.c"));
    }

    /** What a language's command for warm processes needs. */
    static FileSet warm(List<String> command) {
        if (command.contains(NATIVE)) {
            return new FileSet(
                    Map.of(NATIVE, new FileSet.Entry(Resources.executable(ResidentJvm.class, "resident"), true)));
        }
        return classFiles(ResidentJvm.class, ResidentLoader.class)
                .with(FileSet.of(".krait/resident.py", Resources.read(ResidentJvm.class, "resident.py")));
    }

    private static FileSet classFiles(Class<?>... hosts) {
        return CLASSES.get(List.of(hosts), () -> {
            FileSet files = FileSet.EMPTY;
            for (Class<?> member : Stream.of(hosts)
                    .map(Class::getNestMembers)
                    .flatMap(Stream::of)
                    .toList()) {
                String name = "/" + member.getName().replace('.', '/') + ".class";
                files = files.with(FileSet.of(".krait" + name, Resources.read(member, name)));
            }
            return files;
        });
    }
}
