/** Bytes on disk and in memory: hashing, archives, text decoding, YAML, scratch folders and the cache. */
@NullMarked
package dev.krait.judge.files;

import org.jspecify.annotations.NullMarked;
