/** The pages for contestants and admins. Their templates are in {@code src/main/jte/web}. */
@NullMarked
package dev.krait.judge.server.web.pages;

import org.jspecify.annotations.NullMarked;
