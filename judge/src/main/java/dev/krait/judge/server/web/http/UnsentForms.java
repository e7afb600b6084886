package dev.krait.judge.server.web.http;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.server.accounts.Passwords;
import io.javalin.http.HttpStatus;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Holds what was typed into forms that could not be taken, as after the end of a session, until their pages are shown
 * again. Anyone can fill it, so it is bounded, and the oldest make room.
 */
public final class UnsentForms {
    /** The most that is read of a form from someone who is not signed in. */
    public static final long MAX_FORM_BYTES = Quantities.MIB;

    /** The field in which a form names the account that it was shown to. */
    public static final String OWNER_FIELD = "owner";

    private static final long MAX_CHARACTERS = 16 * Quantities.MIB;
    private static final int OVERHEAD = 200;
    private static final Set<String> SECRET = Set.of("csrf", "password", "current");

    private record Unsent(String page, String owner, String reason, Map<String, List<String>> fields, long size) {}

    private final Map<String, Unsent> forms = new LinkedHashMap<>();
    private long size;

    /** Returns the form's page, if the request has one. */
    public synchronized Optional<String> keep(Request request, String reason) {
        request.formPage().ifPresent(page -> {
            Map<String, List<String>> fields = new HashMap<>(request.form().fields());
            fields.keySet().removeAll(SECRET);
            long characters = fields.entrySet().stream()
                    .flatMap(field -> Stream.concat(Stream.of(field.getKey()), field.getValue().stream()))
                    .mapToLong(text -> text.length() + OVERHEAD)
                    .sum();
            String key = Passwords.token();
            forms.put(key, new Unsent(page, request.form().text(OWNER_FIELD), reason, fields, characters));
            size += characters;
            for (Iterator<Unsent> oldest = forms.values().iterator(); size > MAX_CHARACTERS; oldest.remove()) {
                size -= oldest.next().size();
            }
            request.session().setUnsent(key);
        });
        return request.formPage();
    }

    /** If this request is for the page of a kept form, by its owner, that page gets the text and the reason. */
    public void restore(Request request) {
        String key = request.session().unsent();
        // A page that refreshes itself must not use it up.
        if (key.isEmpty() || request.header("Sec-Fetch-Dest").equals("empty")) {
            return;
        }
        synchronized (this) {
            Unsent form = forms.get(key);
            Optional<String> caller = request.caller().map(account -> Long.toString(account.id()));
            if (form != null
                    && form.page().equals(request.pathAndQuery())
                    && caller.equals(Optional.of(form.owner()))) {
                forms.remove(key);
                size -= form.size();
                request.session().setUnsent("");
                request.form().restore(form.fields());
                request.fail(HttpStatus.OK, form.reason() + " Your text is back in its form; choose any files again.");
            }
        }
    }
}
