/**
 * Drivers and starter code, made from a signature. Each language is a folder of resources: a runtime, and a
 * {@code driver.yaml} with its spellings and templates.
 */
@NullMarked
package dev.krait.judge.core.driver;

import org.jspecify.annotations.NullMarked;
