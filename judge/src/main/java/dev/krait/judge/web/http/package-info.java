/** What the pages and the API share: routes, requests and their bodies. */
@NullMarked
package dev.krait.judge.web.http;

import org.jspecify.annotations.NullMarked;
