/** The online judge over HTTP. The server, and the checks that stand before every route. */
@NullMarked
package dev.krait.judge.web;

import org.jspecify.annotations.NullMarked;
