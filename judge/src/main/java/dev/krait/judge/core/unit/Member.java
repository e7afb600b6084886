package dev.krait.judge.core.unit;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A declaration or statement, at the top of a file or directly in a class.
 *
 * @param names those that it declares
 * @param marks its annotations or decorators without their qualifiers, and its modifiers
 * @param bases the classes and interfaces that it extends, without their qualifiers
 * @param start an offset in the file's text, before any annotation
 * @param members those of a class
 */
record Member(
        Kind kind,
        List<String> names,
        Set<String> marks,
        List<String> bases,
        int start,
        int end,
        List<Member> members) {

    enum Kind {
        CLASS,
        FUNCTION,
        VARIABLE,
        OTHER
    }

    String name() {
        return names.isEmpty() ? "" : names.get(0);
    }

    boolean isMarked(Set<String> any) {
        return !Collections.disjoint(marks, any);
    }

    /** Itself, and all that it holds at any depth. */
    Stream<Member> withInner() {
        return Stream.concat(Stream.of(this), members.stream().flatMap(Member::withInner));
    }
}
