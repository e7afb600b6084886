package dev.krait.judge.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.contest.Passwords;
import dev.krait.judge.files.Digest;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The session's cookie, the token that ties a form to it, and the cookie that carries a notice over a redirect. */
public final class Cookies {
    public static final String TOKEN_FIELD = "csrf";

    private static final String SESSION = "krait_session";
    private static final String NOTICE = "krait_notice";

    private static final Predicate<String> IS_TOKEN =
            Pattern.compile("[0-9a-f]{64}").asMatchPredicate();

    private Cookies() {}

    public static Optional<String> session(Visit visit) {
        String fresh = visit.context().attribute(SESSION);
        return Optional.ofNullable(fresh != null ? fresh : visit.context().cookie(SESSION))
                .filter(IS_TOKEN);
    }

    /** It lasts until the browser is closed, as contestants often share computers. */
    public static void setSession(Visit visit, String token) {
        visit.context().attribute(SESSION, token);
        set(visit, SESSION, token);
    }

    /** One who is not signed in gets a cookie that opens nothing, so that the form to sign in is guarded too. */
    public static String formToken(Visit visit) {
        if (session(visit).isEmpty()) {
            setSession(visit, Passwords.token());
        }
        return new Digest()
                .add(List.of(TOKEN_FIELD, session(visit).orElseThrow()))
                .hex();
    }

    public static boolean formIsOurs(Visit visit) {
        return session(visit).isPresent()
                && MessageDigest.isEqual(
                        formToken(visit).getBytes(UTF_8),
                        visit.form().text(TOKEN_FIELD).getBytes(UTF_8));
    }

    public static void setNotice(Visit visit, String notice) {
        set(visit, NOTICE, Base64.getUrlEncoder().withoutPadding().encodeToString(notice.getBytes(UTF_8)));
    }

    /** It is shown once. */
    public static String takeNotice(Visit visit) {
        String notice = Objects.requireNonNullElse(visit.context().cookie(NOTICE), "");
        if (notice.isEmpty()) {
            return "";
        }
        set(visit, NOTICE, "");
        try {
            return new String(Base64.getUrlDecoder().decode(notice), UTF_8);
        } catch (IllegalArgumentException e) {
            return "";
        }
    }

    private static void set(Visit visit, String name, String value) {
        boolean secure = visit.header("X-Forwarded-Proto").equalsIgnoreCase("https");
        visit.context()
                .res()
                .addHeader(
                        "Set-Cookie",
                        name + "=" + value + "; Path=/; HttpOnly; SameSite=Lax" + (secure ? "; Secure" : "")
                                + (value.isEmpty() ? "; Max-Age=0" : ""));
    }
}
