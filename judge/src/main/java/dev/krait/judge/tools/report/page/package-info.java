/** A grading as HTML. The templates in src/main/jte can reach only what is public here. */
@NullMarked
package dev.krait.judge.tools.report.page;

import org.jspecify.annotations.NullMarked;
