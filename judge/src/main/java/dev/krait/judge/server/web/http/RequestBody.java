package dev.krait.judge.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.submissions.SourceFiles;
import jakarta.servlet.MultipartConfigElement;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.util.MultiMap;
import org.eclipse.jetty.util.UrlEncoded;
import org.slf4j.LoggerFactory;

/** A request's body, read within a limit: a form in either encoding, or else just its bytes. */
public final class RequestBody {
    private static final long FORM_BYTES = 64 * Quantities.KIB;
    private static final int IN_MEMORY_BYTES = 1 << 20;
    /** A browser shows the reason for a refusal only if what it sent has been read. */
    private static final long MAX_SKIPPED = 32 * Quantities.MIB;

    private final MultiMap<String> fields = new MultiMap<>();
    private final List<Part> files = new ArrayList<>();
    private byte[] bytes = new byte[0];

    /** Javalin's own forms have one size limit for all routes, and drop a malformed field without an error. */
    void read(HttpServletRequest request, long uploadBytes) {
        long limit = FORM_BYTES + uploadBytes;
        String type = Objects.requireNonNullElse(request.getContentType(), "").toLowerCase(Locale.ROOT);
        try {
            if (request.getContentLengthLong() > limit) {
                if (request.getContentLengthLong() <= MAX_SKIPPED) {
                    request.getInputStream().transferTo(OutputStream.nullOutputStream());
                }
                throw tooLarge(limit);
            }
            if (type.startsWith("multipart/form-data")) {
                readParts(request, limit);
                return;
            }
            int room = (int) Math.min(limit, 2 * MAX_SKIPPED);
            bytes = request.getInputStream().readNBytes(room + 1);
            if (bytes.length > room) {
                throw tooLarge(limit);
            }
            if (type.startsWith("application/x-www-form-urlencoded")) {
                String form = new String(bytes, UTF_8);
                // A bad percent escape is an error; bad or truncated UTF-8 becomes U+FFFD.
                UrlEncoded.decodeUtf8To(form, 0, form.length(), fields::add, false, true, true);
            }
        } catch (IOException | ServletException | IllegalArgumentException | IllegalStateException e) {
            LoggerFactory.getLogger(RequestBody.class).debug("cannot read a body", e);
            throw new InputException(
                    "The request is cut short, malformed or larger than " + Quantities.size(limit) + ".");
        }
    }

    private static Refusal tooLarge(long limit) {
        return new Refusal(
                Refusal.Kind.TOO_LARGE,
                "That is too large. All that is sent here must fit in " + Quantities.size(limit)
                        + ", and a source in its problem's limit.");
    }

    private void readParts(HttpServletRequest request, long limit) throws IOException, ServletException {
        request.setAttribute(
                "org.eclipse.jetty.multipartConfig",
                new MultipartConfigElement(Scratch.systemFolder().toString(), limit, limit, IN_MEMORY_BYTES));
        for (Part part : request.getParts()) {
            if (part.getSubmittedFileName() == null) {
                fields.add(part.getName(), new String(bytesOf(part), UTF_8));
            } else if (!part.getSubmittedFileName().isEmpty()) {
                files.add(part);
            }
        }
    }

    private static byte[] bytesOf(Part part) {
        try (InputStream input = part.getInputStream()) {
            return input.readAllBytes();
        } catch (IOException e) {
            throw new JudgeException("cannot read an upload", e);
        }
    }

    /** All fields but the files. */
    public Map<String, List<String>> fields() {
        return Collections.unmodifiableMap(fields);
    }

    /** As if these had been sent. */
    void restore(Map<String, List<String>> earlier) {
        fields.putAll(earlier);
    }

    /** As it was typed: a browser sends each line break as two characters. */
    public String lines(String name) {
        return text(name).replace("\r\n", "\n");
    }

    /** A number within bounds, or 0 for an empty field. The message starts with {@code what}. */
    public double number(String name, double least, double most, String what) {
        String typed = text(name).strip();
        double number = typed.matches("[-+]?\\d{0,9}\\.?\\d{1,9}") ? Double.parseDouble(typed) : Double.NaN;
        if (!typed.isEmpty() && !(number >= least && number <= most)) {
            throw new InputException(
                    what + " is a number from " + Words.points(least) + " to " + Words.points(most) + ".");
        }
        return typed.isEmpty() ? 0 : number;
    }

    public boolean has(String name) {
        return fields.containsKey(name);
    }

    /** Empty if there is no such field. */
    public String text(String name) {
        return has(name) ? fields.getValue(name, 0).replace('\0', '\uFFFD') : "";
    }

    public List<String> texts(String name) {
        return fields.getOrDefault(name, List.of());
    }

    /** Uploads that may be too large for memory. */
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
