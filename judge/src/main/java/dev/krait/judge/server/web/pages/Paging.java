package dev.krait.judge.server.web.pages;

import dev.krait.judge.server.web.http.Request;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * Which part of a long list is shown. Pages count from 1.
 *
 * @param exact if not, counting stopped at the total
 */
public record Paging(long number, long total, boolean exact) {
    static final int SIZE = 100;
    private static final int PAGES_AHEAD = 3;

    static Paging of(Request request, long total) {
        return new Paging(Math.min(asked(request), new Paging(1, total, true).last()), total, true);
    }

    /** For a list that would take long to count. The function counts up to a limit. */
    static Paging counting(Request request, LongUnaryOperator count) {
        long limit = (asked(request) + PAGES_AHEAD) * SIZE;
        long total = count.applyAsLong(limit);
        return total < limit ? of(request, total) : new Paging(asked(request), total, false);
    }

    private static long asked(Request request) {
        return Request.number(request.query("page")).orElse(1);
    }

    public long last() {
        return Math.max(1, (total + SIZE - 1) / SIZE);
    }

    long offset() {
        return (number - 1) * SIZE;
    }

    <T> List<T> slice(List<T> all) {
        return all.subList((int) offset(), (int) Math.min(all.size(), offset() + SIZE));
    }
}
