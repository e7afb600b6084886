package dev.krait.judge.core.input;

import java.util.List;

/** A piece of an input's structure. */
sealed interface Part permits Variable, Scope, Part.Tuple {
    /** A fixed number of parts: a line of a layout, or a JSON array such as an edge. */
    record Tuple(List<Part> parts) implements Part {}
}
