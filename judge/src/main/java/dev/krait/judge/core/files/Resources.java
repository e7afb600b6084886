package dev.krait.judge.core.files;

import dev.krait.judge.core.base.JudgeException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;

/** Files that ship inside Krait's jar. */
public final class Resources {
    private Resources() {}

    /** Changes when Krait is rebuilt or replaced. */
    public static String stamp() {
        String place = Resources.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString();
        File code = new File(URI.create(place));
        return code.length() + " " + code.lastModified();
    }

    /** The whole jar on the class path that has a file. */
    public static byte[] jarOf(String name) {
        URL file = Resources.class.getClassLoader().getResource(name);
        if (file == null) {
            throw new JudgeException("this build of Krait lacks " + name + "; install it again");
        }
        String jar = file.getPath().substring(0, file.getPath().lastIndexOf("!/"));
        return Folders.read(Path.of(URI.create(jar)), Integer.MAX_VALUE);
    }

    /** A program that was compiled for this processor. */
    public static byte[] executable(Class<?> neighbour, String name) {
        return read(neighbour, name + "-" + System.getProperty("os.arch").replace("amd64", "x86_64"));
    }

    /** The name is relative to the class's package, unless it starts with a slash. */
    public static byte[] read(Class<?> neighbour, String name) {
        try (InputStream input = neighbour.getResourceAsStream(name)) {
            if (input == null) {
                throw new JudgeException(
                        "this build of Krait lacks " + name + "; build it from source on this machine");
            }
            return input.readAllBytes();
        } catch (IOException e) {
            throw new JudgeException("cannot read " + name + " from Krait's jar", e);
        }
    }
}
