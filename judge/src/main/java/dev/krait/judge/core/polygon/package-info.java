/** Converts a package of Codeforces' Polygon into one of format 2025-09. */
@NullMarked
package dev.krait.judge.core.polygon;

import org.jspecify.annotations.NullMarked;
