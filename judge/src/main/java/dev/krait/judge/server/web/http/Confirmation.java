package dev.krait.judge.server.web.http;

import dev.krait.judge.server.Stamp;
import java.util.List;

/** Stops a request whose consequences have yet to be confirmed. It is answered with a page that asks. */
public final class Confirmation extends RuntimeException {
    public static final String FIELD = "confirmed";

    private static final long serialVersionUID = 1L;

    Confirmation(List<String> consequences) {
        super(String.join("\n", consequences), null, false, false);
    }

    public List<String> consequences() {
        return String.valueOf(getMessage()).lines().toList();
    }

    /** Stands for what was confirmed. Times and counts move on while the admin reads, so digits are left out. */
    public String stamp() {
        return Stamp.of(String.valueOf(getMessage()).replaceAll("\\d", ""));
    }
}
