"""Exits with 42 for a valid input. Be strict: shrinking takes whatever this accepts."""

import sys


def require(condition: bool, complaint: str) -> None:
    if not condition:
        print(complaint, file=sys.stderr)
        sys.exit(43)


def integer(text: str, least: int, most: int) -> int:
    require(text.lstrip("-").isdigit() and str(int(text)) == text, f"not an integer: {text!r}")
    require(least <= int(text) <= most, f"out of range: {text}")
    return int(text)


lines = sys.stdin.buffer.read().decode("ascii").split("\n")
require(len(lines) == 3 and lines[2] == "", "there must be two whole lines")
numbers = [integer(text, -1000, 1000) for text in lines[1].split(" ")]
require(len(numbers) == integer(lines[0], 1, 1000), "there must be n numbers")
sys.exit(42)
