package krait;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The class files that were compiled from the submission, by class name. */
record KraitClasses(SortedMap<String, File> files) {
    private static final String EXTENSION = ".class";

    static KraitClasses compiled() {
        KraitClasses classes = new KraitClasses(new TreeMap<>());
        classes.collect(new File(System.getProperty("java.class.path")), "");
        return classes;
    }

    private void collect(File folder, String prefix) {
        for (File file : folder.listFiles()) {
            String name = prefix.concat(file.getName());
            if (file.isDirectory()) {
                collect(file, name.concat("."));
            } else if (name.endsWith(EXTENSION) && !name.startsWith("krait.Krait")) {
                files.put(name.substring(0, name.length() - EXTENSION.length()), file);
            }
        }
    }

    /** The classes in order of name. None is initialised, so none of their code runs. */
    List<Class<?>> load() throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : files.keySet()) {
            classes.add(Class.forName(name, false, KraitClasses.class.getClassLoader()));
        }
        return classes;
    }

    /** Whether any class refers to the given one, whose name is written with slashes. */
    boolean referTo(String internalName) throws IOException {
        for (File file : files.values()) {
            try (InputStream bytes = new FileInputStream(file)) {
                if (new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1).contains(internalName)) {
                    return true;
                }
            }
        }
        return false;
    }
}
