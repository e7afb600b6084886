/** A result as one audience may see it, for the HTML reports and the online judge alike. */
@NullMarked
package dev.krait.judge.core.view;

import org.jspecify.annotations.NullMarked;
