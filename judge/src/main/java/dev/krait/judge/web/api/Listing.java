package dev.krait.judge.web.api;

import dev.krait.judge.contest.ContestView;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.Store;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Site;
import dev.krait.judge.web.http.Visit;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One of a contest's collections: the routes to all of it and to one element. */
record Listing<T extends Element>(String name, Class<T> type, Function<Query, Stream<T>> elements) {
    /**
     * What a caller asks of a collection.
     *
     * @param wanted values by property. Whoever supplies the elements may use them to read less, and need not.
     */
    record Query(Site site, ContestView view, Map<String, String> wanted) {
        Store store() {
            return site.store();
        }

        OptionalLong number(String property) {
            return Visit.number(wanted.getOrDefault(property, ""));
        }
    }

    Stream<Route> routes() {
        String path = Api.CONTEST + "/" + name;
        return Stream.of(Api.get(path, this::all), Api.get(path + "/{id}", this::one));
    }

    /** Each property that refers to something is a filter. */
    private Stream<T> all(Visit visit) {
        Map<String, String> wanted = new HashMap<>();
        Predicate<T> matches = element -> true;
        for (Map.Entry<String, Function<Object, String>> property :
                Wire.properties(type).entrySet()) {
            if (property.getKey().endsWith("_id")
                    && visit.context().queryParamMap().containsKey(property.getKey())) {
                String value = visit.query(property.getKey());
                wanted.put(property.getKey(), value);
                matches = matches.and(
                        element -> property.getValue().apply(element).equals(value));
            }
        }
        return elements.apply(new Query(visit.site(), visit.contest(), wanted)).filter(matches);
    }

    private T one(Visit visit) {
        String id = visit.path("id");
        return elements.apply(new Query(visit.site(), visit.contest(), Map.of("id", id)))
                .filter(element -> element.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(name.replaceFirst("s$", "").replace('-', ' ')));
    }
}
