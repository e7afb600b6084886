/** The guest that runs JUnit tests in the sandbox. It needs only the JDK and JUnit. */
@NullMarked
package dev.krait.judge.core.program.junit;

import org.jspecify.annotations.NullMarked;
