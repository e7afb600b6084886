package dev.krait.judge.server.web.pages;

import dev.krait.judge.server.web.http.Request;
import java.util.List;

/** Which part of a long list is shown. Pages count from 1. */
public record Paging(long number, long total) {
    static final int SIZE = 100;

    static Paging of(Request request, long total) {
        return new Paging(
                Math.min(Request.number(request.query("page")).orElse(1), new Paging(1, total).last()), total);
    }

    public long last() {
        return Math.max(1, (total + SIZE - 1) / SIZE);
    }

    long offset() {
        return (number - 1) * SIZE;
    }

    <T> List<T> slice(List<T> all) {
        return all.stream().skip(offset()).limit(SIZE).toList();
    }
}
