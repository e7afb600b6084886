"""Exits with 42 for a legal input, and with 43 otherwise."""

import sys


def require(condition: bool, message: str) -> None:
    if not condition:
        print(message, file=sys.stderr)
        sys.exit(43)


SIZES = {str(size): size for size in range(1, 21)}

text = sys.stdin.buffer.read().decode("latin-1")
require(text.endswith("\n"), "the last line is not ended")
header, *rows = text[:-1].split("\n")
sizes = header.split(" ")
require(len(sizes) == 2 and all(size in SIZES for size in sizes), "expected R and C, from 1 to 20")
require(len(rows) == SIZES[sizes[0]], "wrong number of rows")
require(all(len(row) == SIZES[sizes[1]] for row in rows), "a row of the wrong length")
require(set("".join(rows)) <= set(".#ST"), "an unknown character")
require(text.count("S") == 1 and text.count("T") == 1, "expected one S and one T")
sys.exit(42)
