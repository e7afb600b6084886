package dev.krait.judge.core.input;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.yaml.Yaml;

/** A line of the layout or of the constraints, as its author wrote it. */
record Origin(String location, String text) {
    private static final int LONGEST_QUOTE = 120;

    static Origin of(Yaml line) {
        return new Origin(line.location(), line.text("").strip());
    }

    InputException error(String complaint) {
        return new InputException(location + ": " + quoted() + ": " + complaint);
    }

    private String quoted() {
        return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    @Override
    public String toString() {
        return quoted() + " (" + location + ")";
    }
}
