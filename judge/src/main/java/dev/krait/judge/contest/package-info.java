/** What the online judge stores, and who may see it: accounts, problems, contests, submissions and standings. */
@NullMarked
package dev.krait.judge.contest;

import org.jspecify.annotations.NullMarked;
