# Building each failing program again with the sanitizers takes seconds, so only the tests of that feature do it.
c: {sanitize: []}
cpp: {sanitize: []}
