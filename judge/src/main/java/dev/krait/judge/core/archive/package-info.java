/** Unpacking zip files, within limits. */
@NullMarked
package dev.krait.judge.core.archive;

import org.jspecify.annotations.NullMarked;
