package dev.krait.judge.tools.mutate;

/** A stretch of a source's text, from its start to just before its end. */
record Span(int start, int end) {
    int length() {
        return end - start;
    }

    String in(String text) {
        return text.substring(start, end);
    }
}
