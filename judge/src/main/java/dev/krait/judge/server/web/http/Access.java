package dev.krait.judge.server.web.http;

import dev.krait.judge.core.base.InputException;
import io.javalin.http.HandlerType;
import java.util.function.Consumer;

/**
 * Who may use a route. Routes are made here, so none can be made without saying so. Under /api callers identify
 * themselves by Basic authentication, and elsewhere by a session.
 */
public enum Access {
    ANYONE,
    ACCOUNT,
    /** The admins, and the assistants of the contest in the path. */
    STAFF,
    ADMIN;

    public Route get(String path, Consumer<Request> handler) {
        return new Route(HandlerType.GET, path, this, request -> 0, handler);
    }

    public Route post(String path, Consumer<Request> handler) {
        return new Route(HandlerType.POST, path, this, request -> 0, handler);
    }

    /** If the action refuses the form, its page is shown again, with the reason and with what was typed. */
    public Route form(String path, Consumer<Request> action, Consumer<Request> page) {
        return post(path, request -> {
            try {
                action.accept(request);
            } catch (InputException e) {
                request.refuse(e);
                page.accept(request);
            }
        });
    }
}
