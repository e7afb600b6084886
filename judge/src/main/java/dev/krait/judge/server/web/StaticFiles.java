package dev.krait.judge.server.web;

import static dev.krait.judge.server.web.http.Access.ANYONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The style sheets, scripts and fonts, from the jar. */
final class StaticFiles {
    static final String PREFIX = "/static/";

    private static final Pattern NAME = Pattern.compile(
            "(?:(katex|ace-builds)/)?((?:(?:dist|dist/fonts|css|src-min-noconflict)/)?[\\w-]+(?:\\.min)?\\.(css|js|svg|png|woff2))");
    private static final Map<String, String> TYPES = Map.of(
            "css",
            "text/css; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "svg",
            "image/svg+xml",
            "png",
            "image/png",
            "woff2",
            "font/woff2");

    private record Loaded(byte[] bytes, String tag) {}

    private final Map<String, Loaded> loaded = new ConcurrentHashMap<>();

    Route route() {
        return ANYONE.get(PREFIX + "<name>", this::send);
    }

    /** Javalin answers 304 when the tag is the browser's. */
    private void send(Request request) {
        Matcher name = NAME.matcher(request.path("name"));
        if (!name.matches()) {
            throw Refusal.notFound("file");
        }
        Loaded file = loaded.computeIfAbsent(name.group(), same -> load(name.group(1), name.group(2)));
        request.context()
                .header("Cache-Control", "max-age=300")
                .header("ETag", file.tag())
                .contentType(requireNonNull(TYPES.get(name.group(3))))
                .result(file.bytes());
    }

    private static Loaded load(@Nullable String webjar, String name) {
        String place = webjar != null
                ? "/META-INF/resources/webjars/" + webjar + "/" + versionOf(webjar) + "/" + name
                : name.equals("krait.css") ? "/dev/krait/judge/core/view/" + name : "static/" + name;
        if (StaticFiles.class.getResource(place) == null) {
            throw Refusal.notFound("file");
        }
        byte[] bytes = Resources.read(StaticFiles.class, place);
        return new Loaded(bytes, '"' + new Digest().add(bytes).hex() + '"');
    }

    private static String versionOf(String webjar) {
        return new String(
                        Resources.read(
                                StaticFiles.class, "/META-INF/maven/org.webjars.npm/" + webjar + "/pom.properties"),
                        UTF_8)
                .replaceFirst("(?s).*\\bversion=(\\S+).*", "$1");
    }
}
