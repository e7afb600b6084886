/** For a problem's author: starting a package, and verifying one. */
@NullMarked
package dev.krait.judge.tools.author;

import org.jspecify.annotations.NullMarked;
