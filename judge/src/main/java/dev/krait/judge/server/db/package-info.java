/** Connecting to SQLite or PostgreSQL, migrating the schema, and backups. */
@NullMarked
package dev.krait.judge.server.db;

import org.jspecify.annotations.NullMarked;
