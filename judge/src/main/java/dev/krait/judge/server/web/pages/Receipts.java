package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Passwords;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Pages that tell what a form did. Each has an address of its own, so reloading it repeats nothing. They may hold
 * passwords, so they are only in memory, for an hour, and for the admin who sent the form.
 */
public final class Receipts {
    private static final String PATH = "/admin/receipts/";
    private static final Duration KEPT = Duration.ofHours(1);
    private static final int MAX_KEPT = 200;

    /** A CSV file that goes with a receipt. */
    record Download(String name, byte[] bytes) {}

    /** The page is given the download's address. */
    private record Receipt(long owner, Instant until, BiConsumer<Request, String> page, Optional<Download> download) {}

    private final InstantSource clock;
    private final Map<String, Receipt> receipts = new LinkedHashMap<>();

    public Receipts(InstantSource clock) {
        this.clock = clock;
    }

    public List<Route> routes() {
        return List.of(
                ADMIN.get(
                        PATH + "{receipt}",
                        request -> get(request).page().accept(request, PATH + request.path("receipt") + "/file")),
                ADMIN.get(PATH + "{receipt}/file", this::download));
    }

    /** Ends a form that has succeeded. A script gets the page at once. */
    void show(Request request, Optional<Download> download, BiConsumer<Request, String> page) {
        String key = Passwords.token();
        synchronized (receipts) {
            receipts.put(
                    key, new Receipt(request.account().id(), clock.instant().plus(KEPT), page, download));
        }
        if (request.formPage().isPresent()) {
            request.redirect(PATH + key);
        } else {
            page.accept(request, PATH + key + "/file");
        }
        expire();
    }

    private void expire() {
        synchronized (receipts) {
            Iterator<Receipt> oldest = receipts.values().iterator();
            while (oldest.hasNext()
                    && (oldest.next().until().isBefore(clock.instant()) || receipts.size() > MAX_KEPT)) {
                oldest.remove();
            }
        }
    }

    private Receipt get(Request request) {
        expire();
        synchronized (receipts) {
            return Optional.ofNullable(receipts.get(request.path("receipt")))
                    .filter(receipt -> receipt.owner() == request.account().id())
                    .orElseThrow(() -> new Refusal(
                            Refusal.Kind.NOT_FOUND,
                            "This page was kept for an hour, or until Krait was restarted. What it told of stands."));
        }
    }

    private void download(Request request) {
        Download file = get(request).download().orElseThrow(() -> Refusal.notFound("file"));
        request.download(file.name(), "text/csv", new ByteArrayInputStream(file.bytes()));
    }
}
