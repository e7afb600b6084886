package dev.krait.judge.core.program;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The jars of JUnit, which lie on Krait's own class path. */
final class JunitJars {
    /** One class of each jar. */
    private static final List<String> JUNIT = List.of(
            "org/junit/jupiter/api/Test",
            "org/junit/jupiter/engine/JupiterTestEngine",
            "org/junit/jupiter/params/ParameterizedTest",
            "org/junit/platform/commons/JUnitException",
            "org/junit/platform/engine/TestEngine",
            "org/junit/platform/launcher/Launcher",
            "org/junit/vintage/engine/VintageTestEngine",
            "org/junit/Test",
            "org/opentest4j/AssertionFailedError",
            "org/apiguardian/api/API");

    private static final String HAMCREST = "org/hamcrest/CoreMatchers";
    private static final Once<String, FileSet.Entry> JARS = new Once<>();

    private JunitJars() {}

    /** Their names are in the order of the class path. A library may be a newer Hamcrest than JUnit 4's. */
    static FileSet with(FileSet libraries) {
        List<FileSet.Entry> jars = new ArrayList<>();
        JUNIT.forEach(name -> jars.add(jarOf(name)));
        jars.addAll(libraries.entries().values());
        jars.add(jarOf(HAMCREST));
        Map<String, FileSet.Entry> named = new HashMap<>();
        jars.forEach(jar -> named.put("krait-jars/" + (1000 + named.size()) + ".jar", jar));
        return new FileSet(named);
    }

    private static FileSet.Entry jarOf(String className) {
        return JARS.get(className, () -> new FileSet.Entry(Resources.jarOf(className + ".class"), false));
    }
}
