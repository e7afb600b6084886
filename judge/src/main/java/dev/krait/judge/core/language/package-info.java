/** Languages as data, and finding their toolchains on the host. */
@NullMarked
package dev.krait.judge.core.language;

import org.jspecify.annotations.NullMarked;
