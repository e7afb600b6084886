/** Languages as data, and finding their toolchains on the host. */
@NullMarked
package dev.krait.judge.language;

import org.jspecify.annotations.NullMarked;
