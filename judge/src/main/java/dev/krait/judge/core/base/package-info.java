/** What every other package needs: the two kinds of error, work on several threads, and quantities in words. */
@NullMarked
package dev.krait.judge.core.base;

import org.jspecify.annotations.NullMarked;
