import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** One account at the online judge, asking as a browser does. Any answer but the expected one is an exception. */
final class Client {
    static final String PASSWORD = "example password";

    private static final Pattern TOKEN = Pattern.compile("name=\"csrf\" value=\"(\\w+)\"");
    private static final Pattern STATE = Pattern.compile("data-after=\"([^\"]+)\"");

    private final String address;
    private final String basic;
    private volatile String cookie = "";
    private volatile String token = "";

    record Reply(int status, String location, String body) {
        Reply expect(int wanted) {
            if (status != wanted) {
                throw new IllegalStateException("status " + status + ": " + body.replaceFirst("(?s).*<main", ""));
            }
            return this;
        }
    }

    Client(String address, String username) {
        this.address = address;
        this.basic = "Basic " + Base64.getEncoder().encodeToString((username + ":" + PASSWORD).getBytes(UTF_8));
        token = all(TOKEN, get("/login")).get(0);
        post("/login", "username", username, "password", PASSWORD).expect(303);
        token = all(TOKEN, get("/")).get(0);
    }

    /** The first group of each match. */
    static List<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(found -> found.group(1)).toList();
    }

    String get(String path) {
        return send(path, "").expect(200).body();
    }

    /** Names and values in turn. */
    Reply post(String path, String... fields) {
        StringBuilder form = new StringBuilder("csrf=" + token);
        for (int i = 0; i < fields.length; i++) {
            form.append(i % 2 == 0 ? '&' : '=').append(URLEncoder.encode(fields[i], UTF_8));
        }
        return send(path, form.toString());
    }

    Reply submit(String contest, String problem, String language, String code) {
        return post("/contests/" + contest + "/problems/" + problem + "/", "language", language, "code", code);
    }

    /** Follows a submission as its page does, and returns the page with the verdict. */
    String watch(String page) {
        String body = get(page);
        for (List<String> state = all(STATE, body); !state.isEmpty(); state = all(STATE, body)) {
            body = get(page + "?after=" + state.get(0));
        }
        return body;
    }

    private Reply send(String path, String form) {
        try {
            HttpURLConnection connection =
                    (HttpURLConnection) URI.create(address + path).toURL().openConnection();
            connection.setInstanceFollowRedirects(false);
            connection.setRequestProperty("Accept-Encoding", "gzip");
            connection.setRequestProperty(
                    path.startsWith("/api") ? "Authorization" : "Cookie", path.startsWith("/api") ? basic : cookie);
            if (!form.isEmpty()) {
                connection.setDoOutput(true);
                connection.getOutputStream().write(form.getBytes(UTF_8));
            }
            int status = connection.getResponseCode();
            String fresh = String.valueOf(connection.getHeaderField("Set-Cookie"));
            if (fresh.startsWith("krait_session=")) {
                cookie = fresh.substring(0, fresh.indexOf(';'));
            }
            try (InputStream raw = status < 400 ? connection.getInputStream() : connection.getErrorStream();
                    InputStream body =
                            "gzip".equals(connection.getContentEncoding()) ? new GZIPInputStream(raw) : raw) {
                return new Reply(
                        status,
                        String.valueOf(connection.getHeaderField("Location")),
                        new String(body.readAllBytes(), UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
