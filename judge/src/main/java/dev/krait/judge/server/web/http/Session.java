package dev.krait.judge.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Digest;
import dev.krait.judge.server.accounts.Passwords;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The session cookie, the CSRF token that ties a form to it, and the cookies that carry a notice or a form over a redirect. */
public final class Session {
    private static final String CSRF_FIELD = "csrf";
    private static final String SESSION = "krait_session";
    private static final String UNSENT = "krait_unsent";
    private static final String NOTICE = "krait_notice";
    private static final Predicate<String> IS_TOKEN =
            Pattern.compile("[0-9a-f]{64}").asMatchPredicate();

    private final Context context;
    private Optional<String> token;

    Session(Context context) {
        this.context = context;
        this.token = Optional.ofNullable(context.cookie(SESSION)).filter(IS_TOKEN);
    }

    public Optional<String> token() {
        return token;
    }

    /** The cookie lasts until the browser is closed, as contestants often share computers. An empty token deletes it. */
    public void setToken(String value) {
        token = Optional.of(value).filter(IS_TOKEN);
        setCookie(SESSION, value);
    }

    /** A caller who is not signed in gets a token that opens nothing, so that the sign-in form is protected too. */
    public String csrfToken() {
        if (token.isEmpty()) {
            setToken(Passwords.token());
        }
        return new Digest().add(List.of(CSRF_FIELD, token.orElseThrow())).hex();
    }

    public boolean hasValidCsrfToken(RequestBody form) {
        return token.isPresent()
                && MessageDigest.isEqual(
                        csrfToken().getBytes(UTF_8), form.text(CSRF_FIELD).getBytes(UTF_8));
    }

    /** The key of a form that could not be taken, or an empty text. */
    String unsent() {
        return Objects.requireNonNullElse(context.cookie(UNSENT), "");
    }

    void setUnsent(String key) {
        setCookie(UNSENT, key);
    }

    void setNotice(String notice) {
        setCookie(NOTICE, Base64.getUrlEncoder().withoutPadding().encodeToString(notice.getBytes(UTF_8)));
    }

    /** A notice is shown once. Empty if there is none. */
    public String takeNotice() {
        String notice = Objects.requireNonNullElse(context.cookie(NOTICE), "");
        if (!notice.isEmpty()) {
            setCookie(NOTICE, "");
        }
        try {
            return new String(Base64.getUrlDecoder().decode(notice), UTF_8);
        } catch (IllegalArgumentException e) {
            return "";
        }
    }

    private void setCookie(String name, String value) {
        boolean secure = "https".equalsIgnoreCase(context.header("X-Forwarded-Proto"));
        context.cookie(new Cookie(name, value, "/", value.isEmpty() ? 0 : -1, secure, true, null, SameSite.LAX));
    }
}
