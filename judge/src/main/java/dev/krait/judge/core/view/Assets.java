package dev.krait.judge.core.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.files.Text;
import java.util.Base64;

/** The style sheet and script that a page carries inside itself, and a policy that allows them and nothing else. */
public final class Assets {
    public static final String STYLE = read("krait.css");
    public static final String SCRIPT = read("table.js");
    public static final String POLICY = "default-src 'none'; img-src data:; style-src " + hash(STYLE) + "; script-src "
            + hash(SCRIPT) + "; base-uri 'none'; form-action 'none'";

    private Assets() {}

    /** A browser hashes the text with its line ends as LF. */
    private static String read(String name) {
        return new String(Text.clean(Resources.read(Assets.class, name)), UTF_8);
    }

    private static String hash(String text) {
        return "'sha256-"
                + Base64.getEncoder().encodeToString(Digest.algorithm("SHA-256").digest(text.getBytes(UTF_8))) + "'";
    }
}
