package dev.krait.judge.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The archive that the build made, unpacked where any user can run it. */
public record Installed(Tree tree) {
    /** An identity with no account, and so with no files or processes of its own. */
    private static final String ORDINARY_USER = "54321";

    public enum User {
        SELF,
        ORDINARY
    }

    public static Installed in(Path folder) {
        Tree tree = new Tree(folder);
        Path home = tree.write("un packed/.keep", "").getParent();
        Programs.run(new ProcessBuilder(
                        "tar",
                        "xzf",
                        System.getProperty("krait.archive"),
                        "--strip-components=1",
                        "-C",
                        home.toString()))
                .expect(0);
        tree.write("temporary/.keep", "");
        return new Installed(tree.openToAll());
    }

    public Path home() {
        return tree.path("un packed");
    }

    /** What starts a command as that user. Only root can become another; any other user is ordinary already. */
    public static List<String> as(User user) {
        if (user == User.SELF || !System.getProperty("user.name").equals("root")) {
            return List.of();
        }
        Programs.require("setpriv");
        return List.of("setpriv", "--reuid", ORDINARY_USER, "--regid", ORDINARY_USER, "--clear-groups");
    }

    public ProcessBuilder command(User user, Object... arguments) {
        List<String> command = new ArrayList<>(as(user));
        command.add(home().resolve("krait").toString());
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).directory(home().toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH", "/usr/bin:/bin:" + System.getenv("PATH"),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "HOME", tree.path("home-" + user).toString(),
                        "TMPDIR", tree.path("temporary").toString()));
        return builder;
    }

    public Outcome run(User user, Object... arguments) {
        return Programs.run(command(user, arguments));
    }
}
