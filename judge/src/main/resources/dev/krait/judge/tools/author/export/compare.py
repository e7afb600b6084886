"""An output validator for the comparisons that the package format's default one cannot do.

Usage: compare.py INPUT ANSWER FEEDBACK_DIR [ARGUMENTS] < OUTPUT. It exits with 42 to accept, and with 43 to reject.

The arguments are those of the default validator, and:

    mode MODE             lines, numbers, any-order or any-order-deep; for a JSON value, also tokens or exact
    returns TYPE          the answer is a JSON value of this type, such as double[][]
    method NAME TYPE      the answer is a list of results, one for each method named on the input's first line

In JSON, the tolerance is for doubles, and is 1e-5 unless the mode is exact. A stated one is for whole numbers if there
are no doubles.
"""
import bisect
import decimal
import json
import os
import re
import sys
from collections import deque
from decimal import Decimal
from typing import Any, Callable, Dict, List, NamedTuple, Optional, Sequence, Tuple

ACCEPTED, REJECTED = 42, 43
NUMBER = re.compile(rb"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?")
# After a letter or a digit, "-" and "." are punctuation.
NUMBER_IN_TEXT = re.compile(rb"(?:(?<![A-Za-z\d])-)?(?:\d+(?:\.\d+)?|(?<![A-Za-z\d.])\.\d+)(?:[eE][+-]?\d+)?")
MINUS_SIGN = "\u2212".encode()
NODES = ("ListNode", "TreeNode")

# With no traps, a number that is too large to hold becomes NaN or infinite, and so matches nothing.
decimal.setcontext(decimal.Context(prec=5000, Emax=decimal.MAX_EMAX, Emin=decimal.MIN_EMIN, traps=[]))


class Settings:
    def __init__(self, arguments: Sequence[str]) -> None:
        self.mode = self.returns = ""
        self.case_sensitive = False
        self.absolute = self.relative = Decimal(0)
        self.has_tolerance = False
        self.methods: Dict[str, str] = {}
        words = iter(arguments)
        for word in words:
            if word == "mode":
                self.mode = next(words)
            elif word == "returns":
                self.returns = next(words)
            elif word == "method":
                name = next(words)
                self.methods[name] = next(words)
            elif word == "case_sensitive":
                self.case_sensitive = True
            elif word in ("float_absolute_tolerance", "float_relative_tolerance", "float_tolerance"):
                error = Decimal(next(words))
                self.has_tolerance = True
                self.absolute = self.absolute if "relative" in word else error
                self.relative = self.relative if "absolute" in word else error
            else:
                raise SystemExit("unknown argument: " + word)
        self.is_json = bool(self.returns or self.methods)
        has_doubles = any(kind.startswith("double") for kind in (self.returns, *self.methods.values()))
        self.inexact_types = ("int", "long") if self.has_tolerance and not has_doubles else ("double",)
        if self.is_json and not self.has_tolerance and self.mode != "exact":
            self.absolute = self.relative = Decimal("1e-5")

    def allowed(self, wanted: Decimal) -> Decimal:
        return max(self.absolute, self.relative * abs(wanted))


class Item(NamedTuple):
    """A token, a line or a value. Items that match have the same key, which leaves out the inexact numbers."""

    key: str
    number: Optional[Decimal] = None
    parts: Tuple[Any, ...] = ()  # The items inside that hold inexact numbers.
    ordered: bool = True

    def is_exact(self) -> bool:
        return self.number is None and not self.parts

    def numbers(self) -> List[Decimal]:
        """The inexact numbers. They are sorted where order does not count, so a match has close ones in each place."""
        found = [self.number] if self.number is not None else [n for part in self.parts for n in part.numbers()]
        return found if self.ordered else sorted(found)


def number_item(value: Decimal, inexact: bool) -> Item:
    if inexact and value.is_finite():
        return Item("#", value)
    return Item("n" + str(value.normalize() + 0))


def list_item(parts: Sequence[Item], ordered: bool) -> Item:
    keys = [part.key for part in parts]
    key = "".join(f"{len(each)}:{each}" for each in (keys if ordered else sorted(keys)))
    return Item("[" + key, None, tuple(part for part in parts if not part.is_exact()), ordered)


def matches(wanted: Item, got: Item, settings: Settings) -> bool:
    if wanted.key != got.key:
        return False
    if wanted.number is not None and got.number is not None:
        return abs(got.number - wanted.number) <= settings.allowed(wanted.number)
    if wanted.ordered:
        return all(matches(one, other, settings) for one, other in zip(wanted.parts, got.parts))
    groups: Dict[str, Tuple[List[Item], List[Item]]] = {}
    for side, parts in enumerate((wanted.parts, got.parts)):
        for part in parts:
            groups.setdefault(part.key, ([], []))[side].append(part)
    return all(can_be_paired(ones, others, settings) for ones, others in groups.values())


def can_be_paired(wanted: List[Item], got: List[Item], settings: Settings) -> bool:
    """Numbers that are slightly off can sort either way, so sorting only proposes pairs."""
    place = most_telling_place(wanted, settings)
    wanted, got = (sorted(side, key=lambda item: (item.numbers()[place], item.numbers())) for side in (wanted, got))
    taker = {i: i for i in range(len(got)) if matches(wanted[i], got[i], settings)}
    partner = dict(taker)
    values = [item.numbers()[place] for item in got]

    def candidates(index: int, seen: Dict[int, int]) -> List[int]:
        value = wanted[index].numbers()[place]
        error = settings.allowed(value) if settings.relative <= 1 else Decimal("Infinity")
        near = range(bisect.bisect_left(values, value - error), bisect.bisect_right(values, value + error))
        return [other for other in near if other not in seen and matches(wanted[index], got[other], settings)]

    return all(i in partner or augment(i, candidates, partner, taker) for i in range(len(wanted)))


def most_telling_place(items: List[Item], settings: Settings) -> int:
    """Of the items' numbers, the one in which they differ most, so that each item has few possible partners."""
    def spread(column: Sequence[Decimal]) -> int:
        ordered = sorted(column)
        return sum(high - low > settings.allowed(low) for low, high in zip(ordered, ordered[1:]))

    spreads = [spread(column) for column in zip(*(item.numbers() for item in items))]
    return spreads.index(max(spreads))


def augment(
    first: int, candidates: Callable[[int, Dict[int, int]], List[int]], partner: Dict[int, int], taker: Dict[int, int]
) -> bool:
    """Searches for a chain of items that can each move on to another partner, the last to a free one."""
    wanted_by: Dict[int, int] = {}
    waiting = deque([first])
    while waiting:
        index = waiting.popleft()
        for other in candidates(index, wanted_by):
            wanted_by[other] = index
            if other not in taker:
                while other >= 0:
                    mover = wanted_by[other]
                    taker[other] = mover
                    partner[mover], other = other, partner.get(mover, -1)
                return True
            waiting.append(taker[other])
    return False


def token_item(token: bytes, settings: Settings) -> Item:
    if settings.has_tolerance and NUMBER.fullmatch(token):
        return number_item(Decimal(token.decode()), True)
    return Item("t" + (token if settings.case_sensitive else token.lower()).decode("latin-1"))


def text_item(text: bytes, settings: Settings) -> Item:
    if settings.mode == "numbers":
        numbers = NUMBER_IN_TEXT.findall(text.replace(MINUS_SIGN, b"-"))
        return list_item([number_item(Decimal(each.decode()), settings.has_tolerance) for each in numbers], True)
    if settings.mode == "lines":
        pieces = re.split(rb"(\s+)", b"\n".join(line.rstrip() for line in text.rstrip().split(b"\n")))
        return list_item([token_item(piece, settings) for piece in pieces], True)
    lines = ([token_item(token, settings) for token in line.split()] for line in text.split(b"\n"))
    return list_item([list_item(line, settings.mode == "any-order") for line in lines if line], False)


def json_item(value: object, kind: str, ordered: bool, settings: Settings) -> Item:
    """Raises ValueError for a value that is nested more deeply than its type."""
    if value is None and kind in NODES:
        value = []
    if isinstance(value, list) and (kind in NODES or kind.endswith("[]")):
        while kind == "TreeNode" and value and value[-1] is None:
            value.pop()
        element = "int" if kind in NODES else kind[:-2]
        parts = [json_item(each, element, settings.mode != "any-order-deep", settings) for each in value]
        return list_item(parts, ordered or kind == "TreeNode")
    if isinstance(value, (list, dict)):
        raise ValueError("a list or an object where the signature has none")
    if isinstance(value, Decimal):
        return number_item(value, kind in settings.inexact_types)
    return Item("j" + repr(value))


def result_item(text: bytes, calls: Sequence[str], settings: Settings) -> Item:
    value = json.loads(text.decode("utf-8"), parse_int=Decimal, parse_float=Decimal)
    ordered = not settings.mode.startswith("any-order")
    if settings.returns:
        return json_item(value, settings.returns, ordered, settings)
    if not isinstance(value, list):
        raise ValueError("no list of results")
    kinds = (settings.methods.get(calls[i] if i < len(calls) else "", "void") for i in range(len(value)))
    return list_item([json_item(each, kind, ordered, settings) for each, kind in zip(value, kinds)], True)


def complaint(input_file: str, answer: bytes, output: bytes, settings: Settings) -> Optional[str]:
    if answer == output:
        return None
    if settings.is_json:
        with open(input_file, encoding="utf-8") as given:
            calls = json.JSONDecoder().raw_decode(given.read().lstrip())[0] if settings.methods else []
        wanted = result_item(answer, calls, settings)
        try:
            got = result_item(output, calls, settings)
        except (ValueError, RecursionError) as error:
            return f"the output is not a JSON value of the right type: {error}"
    else:
        wanted, got = text_item(answer, settings), text_item(output, settings)
    return None if matches(wanted, got, settings) else f"expected {excerpt(answer)}, got {excerpt(output)}"


def excerpt(text: bytes) -> str:
    return ascii(text[:200].decode(errors="replace").rstrip()) + ("..." if len(text) > 200 else "")


def main(input_file: str, answer_file: str, feedback: str, *arguments: str) -> int:
    with open(answer_file, "rb") as answer:
        message = complaint(input_file, answer.read(), sys.stdin.buffer.read(), Settings(arguments))
    if message is None:
        return ACCEPTED
    with open(os.path.join(feedback, "judgemessage.txt"), "w", encoding="utf-8") as file:
        file.write(message + "\n")
    return REJECTED


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
