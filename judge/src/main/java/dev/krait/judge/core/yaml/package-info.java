/** YAML with line numbers, for error messages. */
@NullMarked
package dev.krait.judge.core.yaml;

import org.jspecify.annotations.NullMarked;
