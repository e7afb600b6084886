package dev.krait.judge.web.http;

import dev.krait.judge.files.Quantities;
import io.javalin.http.HandlerType;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/**
 * One thing that the server answers. None can be made without saying who may use it.
 *
 * @param mostBytes the limit on the body. It is asked for only once the caller has been let in.
 */
public record Route(
        HandlerType method, String path, Access access, ToLongFunction<Visit> mostBytes, Consumer<Visit> handler) {
    private static final long FORM_BYTES = 64 * Quantities.KIB;

    public static Route get(String path, Access access, Consumer<Visit> handler) {
        return new Route(HandlerType.GET, path, access, visit -> 0, handler);
    }

    public static Route post(String path, Access access, Consumer<Visit> handler) {
        return new Route(HandlerType.POST, path, access, visit -> FORM_BYTES, handler);
    }

    /** With room for uploads of that size, besides a form's. */
    public Route taking(ToLongFunction<Visit> bytes) {
        return new Route(method, path, access, visit -> FORM_BYTES + bytes.applyAsLong(visit), handler);
    }
}
