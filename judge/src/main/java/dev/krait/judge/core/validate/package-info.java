/** Is an input legal, and is an output right: the default comparison, and a problem's own validators. */
@NullMarked
package dev.krait.judge.core.validate;

import org.jspecify.annotations.NullMarked;
