package dev.krait.judge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Folders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Uses the online judge as a browser with no scripts does, but follows no redirect. */
public final class Visitor {
    private final String address;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .build();
    private final Map<String, String> headers = new HashMap<>();
    private String token = "";

    /** As the value of a field, a file to upload. */
    public record Upload(String name, byte[] bytes) {
        public static Upload of(String name, String text) {
            return new Upload(name, text.getBytes(UTF_8));
        }

        public static Upload of(Path file) {
            return new Upload(Folders.name(file), Folders.read(file, Integer.MAX_VALUE));
        }
    }

    public record Reply(HttpResponse<byte[]> response) {
        public int status() {
            return response.statusCode();
        }

        public String header(String name) {
            return String.join("\n", response.headers().allValues(name));
        }

        public String body() {
            return new String(response.body(), UTF_8);
        }

        /** What a page's main part says, with single spaces in place of its tags. */
        public String text() {
            return body().replaceFirst("(?s).*<main", "<")
                    .replaceAll("<[^>]*>", " ")
                    .replaceAll("\\s+", " ")
                    .strip();
        }

        /** The first group of the first match. */
        public Optional<String> find(String pattern) {
            return first(body(), pattern);
        }

        public Reply expect(int status) {
            assertThat(status()).as(() -> response.request() + ": " + text()).isEqualTo(status);
            return this;
        }
    }

    public Visitor(String address) {
        this.address = address;
    }

    /** For every request from here on. */
    public Visitor header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    public Visitor basic(String username, String password) {
        return header(
                "Authorization",
                "Basic " + Base64.getEncoder().encodeToString((username + ":" + password).getBytes(UTF_8)));
    }

    public Visitor signIn(String username, String password) {
        get("/login");
        post("/login", "username", username, "password", password).expect(303);
        get("/").expect(200);
        return this;
    }

    public Reply get(String path) {
        return send("GET", path, "", new byte[0]);
    }

    /** Names and values in turn. The token of the last page that had one goes along, unless "csrf" is among them. */
    public Reply post(String path, Object... fields) {
        List<Object> all = new ArrayList<>(List.of(fields));
        if (!all.contains("csrf") && !token.isEmpty()) {
            all.addAll(List.of("csrf", token));
        }
        if (all.stream().noneMatch(Upload.class::isInstance)) {
            String form = IntStream.range(0, all.size())
                    .mapToObj(i -> (i % 2 == 1 ? "=" : i > 0 ? "&" : "")
                            + URLEncoder.encode(all.get(i).toString(), UTF_8))
                    .collect(Collectors.joining());
            return send("POST", path, "application/x-www-form-urlencoded", form.getBytes(UTF_8));
        }
        String boundary = UUID.randomUUID().toString();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (int i = 0; i < all.size(); i += 2) {
            Object value = all.get(i + 1);
            body.writeBytes(("--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + all.get(i) + "\""
                            + (value instanceof Upload file ? "; filename=\"" + file.name() + "\"" : "") + "\r\n\r\n")
                    .getBytes(UTF_8));
            body.writeBytes(
                    value instanceof Upload file
                            ? file.bytes()
                            : value.toString().getBytes(UTF_8));
            body.writeBytes("\r\n".getBytes(UTF_8));
        }
        body.writeBytes(("--" + boundary + "--\r\n").getBytes(UTF_8));
        return send("POST", path, "multipart/form-data; boundary=" + boundary, body.toByteArray());
    }

    /** A server that cannot be reached is an {@link UncheckedIOException}. */
    public Reply send(String method, String path, String type, byte[] body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(Duration.ofMinutes(1))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        headers.forEach(request::header);
        if (!type.isEmpty()) {
            request.header("Content-Type", type);
        }
        try {
            Reply reply = new Reply(client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
            token = reply.find("name=\"csrf\" value=\"(\\w+)\"").orElse(token);
            return reply;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns the address of the submission's page. */
    public String submit(String contest, String problem, String language, String code) {
        return post("/contests/" + contest + "/problems/" + problem + "/", "language", language, "code", code)
                .expect(303)
                .header("Location");
    }

    /** A submission's page once nothing more is going to happen to it. */
    public Reply awaitVerdict(String page) {
        Reply reply = get(page).expect(200);
        for (Optional<String> state; (state = reply.find("data-after=\"([^\"]+)\"")).isPresent(); ) {
            reply = get(page + "?after=" + state.get()).expect(200);
        }
        return reply;
    }

    /** As the admin. Each gets {@link Served#PASSWORD}. */
    public Reply createAccounts(String... usernames) {
        return post(
                        "/admin/accounts",
                        "list",
                        Stream.of(usernames)
                                .map(name -> name + ",," + Served.PASSWORD)
                                .collect(Collectors.joining("\n")))
                .expect(200);
    }

    /** As the admin. A contest that is there is changed. The length and the freeze are minutes. */
    public void saveContest(String id, String style, Instant start, double length, double freeze, String... problems) {
        List<Object> fields = new ArrayList<>(List.of(
                "id",
                id,
                "name",
                "Example " + id,
                "style",
                style,
                "length",
                length,
                "freeze",
                freeze,
                "zone",
                "UTC",
                "start",
                LocalDateTime.ofInstant(start, ZoneOffset.UTC)));
        Stream.of(problems).forEach(problem -> fields.addAll(List.of("problem", problem)));
        post(get("/contests/" + id).status() == 200 ? "/admin/contests/" + id : "/admin/contests", fields.toArray())
                .expect(303);
    }

    /** Fills in a form as a page shows it, with these names and values in the place of its own. */
    public Reply fill(Reply page, String action, Object... changes) {
        Set<Object> changed = IntStream.range(0, changes.length / 2)
                .mapToObj(i -> changes[2 * i])
                .collect(Collectors.toSet());
        List<Object> fields = new ArrayList<>(List.of(changes));
        String form = page.find("(?s)<main.*?method=\"post\" action=\"" + Pattern.quote(action) + "[\"#](.*?)</form>")
                .orElseThrow(() -> new AssertionError("no form for " + action + " in: " + page.text()));
        Matcher control = Pattern.compile("(?s)<input[^>]*>|<select.*?</select>|<textarea.*?</textarea>")
                .matcher(form);
        while (control.find()) {
            String name = first(control.group(), "name=\"([^\"]*)\"").orElseThrow();
            valueOf(control.group())
                    .filter(value -> !changed.contains(name))
                    .map(value -> value.replace("&#34;", "\"")
                            .replace("&#39;", "'")
                            .replace("&lt;", "<")
                            .replace("&gt;", ">")
                            .replace("&amp;", "&"))
                    .ifPresent(value -> fields.addAll(List.of(name, value)));
        }
        return post(action, fields.toArray());
    }

    private static Optional<String> valueOf(String control) {
        if (control.startsWith("<textarea")) {
            return first(control, "(?s)>\n?(.*)</textarea>");
        }
        Optional<String> chosen = control.startsWith("<select")
                ? first(control, "(<option[^>]* selected[^>]*>[^<]*)").or(() -> first(control, "(<option[^>]*>[^<]*)"))
                : Optional.of(control).filter(input -> !input.contains("\"checkbox\"") || input.contains(" checked"));
        return chosen.map(tag -> first(tag, "value=\"([^\"]*)\"")
                .or(() -> first(tag, ">(.+)"))
                .orElse(tag.contains(" checked") ? "on" : ""));
    }

    private static Optional<String> first(String text, String pattern) {
        return Pattern.compile(pattern).matcher(text).results().findFirst().map(found -> found.group(1));
    }

    /** As the admin, on the page of settings, confirming whatever is asked. */
    public Reply changeContest(String id, Object... changes) {
        String address = "/admin/contests/" + id;
        Reply reply = fill(get(address), address, changes);
        return reply.status() == 200 ? fill(reply, address) : reply;
    }
}
