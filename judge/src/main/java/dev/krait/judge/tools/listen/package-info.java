/** Takes problems from the Competitive Companion browser extension, and writes them as folders. */
@NullMarked
package dev.krait.judge.tools.listen;

import org.jspecify.annotations.NullMarked;
