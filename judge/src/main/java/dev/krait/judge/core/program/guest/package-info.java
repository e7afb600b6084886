/**
 * Small programs that are copied into the sandbox and run there, in the toolchain's JVM. They may use the JDK and
 * nothing else.
 */
@NullMarked
package dev.krait.judge.core.program.guest;

import org.jspecify.annotations.NullMarked;
