/** Test data: reading generators.yaml, and making validated tests whose answers come from the reference solver. */
@NullMarked
package dev.krait.judge.tools.generate;

import org.jspecify.annotations.NullMarked;
