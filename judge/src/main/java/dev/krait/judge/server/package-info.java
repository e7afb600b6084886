/**
 * The online judge. Each package below imports only from those before it: statement, db, accounts, problems,
 * contests, submissions, queue, standings, web.
 */
@NullMarked
package dev.krait.judge.server;

import org.jspecify.annotations.NullMarked;
