/** Problem packages in the database: importing them, their versions, and unpacked copies. */
@NullMarked
package dev.krait.judge.server.problems;

import org.jspecify.annotations.NullMarked;
