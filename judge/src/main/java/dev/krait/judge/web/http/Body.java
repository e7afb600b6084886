package dev.krait.judge.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.SourceFiles;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Scratch;
import jakarta.servlet.MultipartConfigElement;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.slf4j.LoggerFactory;

/** A request's body, read within a limit: a form in either encoding, or else just its bytes. */
public final class Body {
    public static final Body EMPTY = new Body(Map.of(), List.of(), new byte[0]);

    private static final int HELD_BYTES = 1 << 20;
    /** A browser shows the reason for a refusal only if what it sent has been read. */
    private static final long MOST_SKIPPED = 32 * Quantities.MIB;

    private final Map<String, List<String>> fields;
    private final List<Part> files;
    private final byte[] bytes;

    private Body(Map<String, List<String>> fields, List<Part> files, byte[] bytes) {
        this.fields = fields;
        this.files = files;
        this.bytes = bytes;
    }

    public static Body read(HttpServletRequest request, long most) {
        String type = Objects.requireNonNullElse(request.getContentType(), "").toLowerCase(Locale.ROOT);
        try {
            if (request.getContentLengthLong() > most) {
                if (request.getContentLengthLong() <= MOST_SKIPPED) {
                    request.getInputStream().transferTo(OutputStream.nullOutputStream());
                }
                throw tooLarge(most);
            }
            if (type.startsWith("multipart/form-data")) {
                return multipart(request, most);
            }
            byte[] body = request.getInputStream().readNBytes((int) Math.min(most, 2 * MOST_SKIPPED) + 1);
            if (body.length > Math.min(most, 2 * MOST_SKIPPED)) {
                throw tooLarge(most);
            }
            return new Body(
                    type.startsWith("application/x-www-form-urlencoded") ? decode(new String(body, UTF_8)) : Map.of(),
                    List.of(),
                    body);
        } catch (IOException | ServletException | IllegalArgumentException | IllegalStateException e) {
            LoggerFactory.getLogger(Body.class).debug("cannot read a body", e);
            throw new InputException(
                    "The request is cut short, malformed or larger than " + Quantities.size(most) + ".");
        }
    }

    private static Refusal tooLarge(long most) {
        return new Refusal(
                Refusal.Kind.TOO_LARGE,
                "That is too large. All that is sent here must fit in " + Quantities.size(most)
                        + ", and a source in its problem's limit.");
    }

    private static Body multipart(HttpServletRequest request, long most) throws IOException, ServletException {
        request.setAttribute(
                "org.eclipse.jetty.multipartConfig",
                new MultipartConfigElement(Scratch.systemFolder().toString(), most, most, HELD_BYTES));
        Map<String, List<String>> fields = new HashMap<>();
        List<Part> files = new ArrayList<>();
        for (Part part : request.getParts()) {
            String fileName = part.getSubmittedFileName();
            if (fileName == null) {
                fields.computeIfAbsent(part.getName(), name -> new ArrayList<>())
                        .add(new String(bytesOf(part), UTF_8));
            } else if (!fileName.isEmpty()) {
                files.add(part);
            }
        }
        return new Body(fields, files, new byte[0]);
    }

    private static Map<String, List<String>> decode(String body) {
        Map<String, List<String>> fields = new HashMap<>();
        for (String pair : body.split("&", -1)) {
            String[] halves = pair.split("=", 2);
            fields.computeIfAbsent(URLDecoder.decode(halves[0], UTF_8), name -> new ArrayList<>())
                    .add(halves.length > 1 ? URLDecoder.decode(halves[1], UTF_8) : "");
        }
        return fields;
    }

    private static byte[] bytesOf(Part part) {
        try (InputStream input = part.getInputStream()) {
            return input.readAllBytes();
        } catch (IOException e) {
            throw new JudgeException("cannot read an upload", e);
        }
    }

    public boolean has(String name) {
        return fields.containsKey(name);
    }

    /** Empty if there is none. */
    public String text(String name) {
        return texts(name).stream().findFirst().orElse("");
    }

    public List<String> texts(String name) {
        return fields.getOrDefault(name, List.of()).stream().map(Body::storable).toList();
    }

    /** PostgreSQL takes no text that holds NUL. */
    static String storable(String text) {
        return text.replace('\0', '\uFFFD');
    }

    /** Files that may be too large to hold. */
    public List<Part> parts(String name) {
        return files.stream().filter(part -> name.equals(part.getName())).toList();
    }

    public List<SourceFiles.Upload> uploads(String name) {
        return parts(name).stream()
                .map(part -> new SourceFiles.Upload(part.getSubmittedFileName(), bytesOf(part)))
                .toList();
    }

    /** Of a body that is not multipart. */
    public byte[] bytes() {
        return bytes;
    }
}
