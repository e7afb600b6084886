/** The routes under /api: the ICPC Contest API, with what DOMjudge's submit client needs besides. */
@NullMarked
package dev.krait.judge.server.web.api;

import org.jspecify.annotations.NullMarked;
