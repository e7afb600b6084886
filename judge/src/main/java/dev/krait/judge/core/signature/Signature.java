package dev.krait.judge.core.signature;

import java.util.List;
import java.util.Optional;

/** What a solution must define: one function, or a class with a constructor and methods. */
public sealed interface Signature {
    /**
     * One method of a class named {@code Solution}. A test's input has a line for each argument.
     *
     * @param changed for a {@code void} method, the argument whose value after the call is the answer
     */
    record Function(Method method, Optional<Parameter> changed) implements Signature {
        public Type answerType() {
            return method.returns().or(() -> changed.map(Parameter::type)).orElseThrow();
        }
    }

    /** A class. A test's input has a line of method names, the class's own first, and a line of argument lists. */
    record Design(String className, List<Parameter> constructor, List<Method> methods) implements Signature {}
}
