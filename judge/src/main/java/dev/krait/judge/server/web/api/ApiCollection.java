package dev.krait.judge.server.web.api;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One of a contest's collections: the routes to all of it and to one element. An element is a record with an id. */
record ApiCollection<T>(String name, Class<T> type, Function<Query, Stream<T>> elements) {
    /**
     * What a caller asks of a collection.
     *
     * @param wanted values by property. Whoever supplies the elements may use them to read less, and need not.
     */
    record Query(ContestView view, Map<String, String> wanted) {

        OptionalLong number(String property) {
            return Request.number(wanted.getOrDefault(property, ""));
        }
    }

    List<Route> routes() {
        String path = Api.CONTEST + "/" + name;
        return List.of(Api.get(path, this::all), Api.get(path + "/{id}", this::one));
    }

    /** Each property that refers to something is a filter. */
    private Stream<T> all(Request request) {
        return matching(
                request,
                request.context().queryParamMap().keySet().stream()
                        .filter(property -> property.endsWith("_id"))
                        .collect(Collectors.toMap(property -> property, request::query)));
    }

    private Stream<T> matching(Request request, Map<String, String> wanted) {
        Map<String, Function<Object, String>> properties = ApiJson.properties(type);
        properties.keySet().retainAll(wanted.keySet());
        Map<String, String> known = new HashMap<>(wanted);
        known.keySet().retainAll(properties.keySet());
        return elements.apply(new Query(request.contest(), known))
                .filter(element -> properties.entrySet().stream()
                        .allMatch(property -> property.getValue().apply(element).equals(known.get(property.getKey()))));
    }

    private T one(Request request) {
        return matching(request, Map.of("id", request.path("id")))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(name.replaceFirst("s$", "").replace('-', ' ')));
    }
}
