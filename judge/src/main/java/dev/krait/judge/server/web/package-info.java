/** The online judge over HTTP. The server, and the checks that run before every route. */
@NullMarked
package dev.krait.judge.server.web;

import org.jspecify.annotations.NullMarked;
