/** Accounts, their roles and passwords, and signing in. */
@NullMarked
package dev.krait.judge.server.accounts;

import org.jspecify.annotations.NullMarked;
