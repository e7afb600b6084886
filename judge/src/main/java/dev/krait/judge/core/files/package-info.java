/** Reading and writing files: users' text, output files, scratch space, hashes and the cache. */
@NullMarked
package dev.krait.judge.core.files;

import org.jspecify.annotations.NullMarked;
