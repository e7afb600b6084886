/** The Java API. Start with {@link dev.krait.api.Judge#open()}. What is public here keeps working in later releases. Its
 * interfaces are for Krait to implement, and may gain methods. */
@NullMarked
package dev.krait.api;

import org.jspecify.annotations.NullMarked;
