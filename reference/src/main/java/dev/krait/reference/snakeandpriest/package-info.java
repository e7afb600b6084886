/** Solves Snake and Priest, as a whole program. */
package dev.krait.reference.snakeandpriest;
