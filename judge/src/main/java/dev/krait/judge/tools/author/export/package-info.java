/** Packs a problem of any version as a self-contained package of format 2025-09, for other judges. */
@NullMarked
package dev.krait.judge.tools.author.export;

import org.jspecify.annotations.NullMarked;
