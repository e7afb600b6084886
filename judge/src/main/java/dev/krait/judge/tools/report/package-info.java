/** Results for people, on a terminal, and for programs, as JSON. */
@NullMarked
package dev.krait.judge.tools.report;

import org.jspecify.annotations.NullMarked;
