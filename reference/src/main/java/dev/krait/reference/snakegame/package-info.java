/** Solves Snake Game, as a class and as a whole program. */
package dev.krait.reference.snakegame;
