/** What the pages and the API share: routes, requests and their bodies. */
@NullMarked
package dev.krait.judge.server.web.http;

import org.jspecify.annotations.NullMarked;
