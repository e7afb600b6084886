package dev.krait.judge.server.web.http;

import io.javalin.http.HandlerType;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/**
 * A method and path that the server answers.
 *
 * @param uploadBytes the room for uploads, besides a form's fields. It is asked for only after the access check.
 */
public record Route(
        HandlerType method,
        String path,
        Access access,
        ToLongFunction<Request> uploadBytes,
        Consumer<Request> handler) {

    public Route withUploads(ToLongFunction<Request> bytes) {
        return new Route(method, path, access, bytes, handler);
    }
}
