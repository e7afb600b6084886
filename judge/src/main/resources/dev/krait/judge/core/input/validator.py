"""An input validator, exported by Krait. The problem's own layout and constraints are at the end of this file.

An input is held as a column of integers for each variable. Whatever repeats is a scope, and each repetition is a row.
"""

from __future__ import annotations

import json
import math
import re
import sys
from decimal import Decimal
from fractions import Fraction
from typing import Any, Callable, Iterator, List, NoReturn, Union

VALID, INVALID = 42, 43
LEFT, RIGHT = 1, 2


def reject(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(INVALID)


class Scope:
    def __init__(self, kind: str = "ROOT", name: str = "", length: Variable | None = None) -> None:
        self.kind, self.name = kind, name
        self.length: Variable = length or Variable(self, "", "LENGTH")
        self.parent: Scope = self.length.scope
        self.parts: list[Part] = []
        self.count: Callable[[], int] = int
        self.row = 0
        self.ends = [0]

    def add_run(self, rows: int) -> None:
        self.length.column.append(rows)
        self.ends.append(self.ends[-1] + rows)

    def run(self) -> range:
        """The rows within the current row of the parent."""
        return range(self.ends[self.parent.row], self.ends[self.parent.row + 1])

    def rows(self, outer: Scope | None = None) -> Iterator[int]:
        """Makes each row current in turn: all of them, or those within one run of the outer scope."""
        if self.kind == "ROOT":
            yield 0
            return
        for _ in [0] if self is outer else self.parent.rows(outer):
            for self.row in self.run():
                yield self.row

    def position(self) -> int:
        return self.row - self.ends[self.parent.row]

    def path(self) -> list[Scope]:
        return [] if self.kind == "ROOT" else [*self.parent.path(), self]


class Variable:
    def __init__(self, scope: Scope, name: str, kind: str, decimals: int = 0) -> None:
        self.scope, self.name, self.kind, self.decimals = scope, name, kind, decimals
        self.column: list[Any] = []

    def __call__(self) -> Any:
        """The value in the current row. An IndexError says that the input has none."""
        return self.column[self.scope.row]

    def at(self, *positions: int) -> Any:
        row = 0
        for scope, position in zip(self.scope.path(), positions):
            if not 0 <= position < scope.length.column[row]:
                raise IndexError
            row = scope.ends[row] + position
        return self.column[row]


Part = Union[Scope, Variable, List[Any]]


def add_string(string: Any, text: str) -> None:
    string.parts[0].column.extend(map(ord, text))
    string.add_run(len(text))


def count_rows(scope: Scope) -> range:
    rows = scope.count()
    if rows < 0:
        reject(f"{scope.length.name} is negative")
    scope.add_run(rows)
    return scope.run()


def read_token(part: Part, token: str) -> None:
    if not isinstance(part, Variable):
        add_string(part, token)
        return
    fraction = rf"(\.[0-9]{{1,{part.decimals}}})?" if part.decimals else ""
    if not re.fullmatch(rf"(?!-0(\.0*)?$)-?(0|[1-9][0-9]{{0,18}}){fraction}", token):
        reject(f"{part.name} is not a number of the right form")
    part.column.append(int(Fraction(token) * 10**part.decimals) if part.decimals else int(token))
    if not -2**63 <= part.column[-1] < 2**63:
        reject(f"{part.name} does not fit in 64 bits")


def read_block(scope: Scope, lines: Iterator[str]) -> None:
    for part in scope.parts:
        if isinstance(part, Scope):
            for part.row in count_rows(part):
                read_block(part, lines)
        elif isinstance(part, list):
            line = next(lines)
            whole = len(part) == 1 and part[0].kind == "STRING"
            tokens = iter([line] if whole else line.split(" ") if line else [])
            for item in part:
                for _ in count_rows(item) if item.kind == "ARRAY" else [0]:
                    read_token(item.parts[0] if item.kind == "ARRAY" else item, next(tokens))
            if next(tokens, None) is not None:
                reject(f"the line goes on after {part[-1].name}")


def read_text(root: Scope, text: str) -> None:
    *lines, rest = text.split("\n")
    unread = iter(lines)
    read_block(root, unread)
    if rest or next(unread, None) is not None:
        reject("the input goes on after its last line, or that line has no line break")


def read_scalar(variable: Variable, value: Any) -> Any:
    bits = {"INT": 31, "LONG": 63}.get(variable.kind)
    if bits and type(value) is int and -2**bits <= value < 2**bits:
        return value
    if variable.kind == "BOOLEAN" and type(value) is bool:
        return int(value)
    if variable.kind == "CHARACTER" and type(value) is str and len(value) == 1:
        return ord(value)
    if variable.kind in ("DECIMAL", "DOUBLE") and type(value) in (int, Decimal) and math.isfinite(float(value)):
        scaled = Fraction(value if float(value) else 0) * 10**variable.decimals
        if variable.kind == "DOUBLE" or scaled.denominator == 1:
            return scaled
    reject(f"{variable.name} is not of its type")


def read_tree(tree: Any, places: list[Any]) -> None:
    """Places 2k + 1 and 2k + 2 are the children of the k-th node that is there."""
    shape: list[int] = []
    for place, value in enumerate(places):
        if value is not None:
            read_json(tree.parts[0], value)
            if place > 0:
                shape[(place - 1) // 2] |= LEFT if place % 2 else RIGHT
            shape.append(0)
    tree.parts[1].column.extend(shape)
    tree.add_run(len(shape))


def read_json(part: Part, value: Any) -> None:
    if isinstance(part, Variable):
        part.column.append(read_scalar(part, value))
    elif not isinstance(value, str if isinstance(part, Scope) and part.kind == "STRING" else list):
        reject("an argument is not of its type")
    else:
        read_items(part, value)


def read_items(part: Scope | list[Any], value: Any) -> None:
    if isinstance(part, list):
        if len(value) != len(part):
            reject(f"expected {len(part)} values, but found {len(value)}")
        for inner, item in zip(part, value):
            read_json(inner, item)
    elif part.kind == "STRING":
        add_string(part, value)
    elif part.kind == "TREE":
        read_tree(part, value)
    else:
        for item in value:
            read_json(part.parts[0], item)
        part.add_run(len(value))


def json_lines(text: str) -> list[Any]:
    return [json.loads(line, parse_float=Decimal) for line in text.rstrip().split("\n")] if text.strip() else []


def read_arguments(root: Scope, text: str) -> None:
    read_json(root.parts, json_lines(text))


def read_calls(root: Scope, text: str, class_name: str) -> None:
    names, arguments = json_lines(text)
    calls: Any = root.parts[-1]
    if names[0] != class_name or len(names) != len(arguments):
        reject("the method names do not go with the argument lists")
    read_json(root.parts[:-1], arguments[0])
    methods = {method.name: method for method in calls.parts}
    for name, values in zip(names[1:], arguments[1:]):
        read_json(methods[name].parts, values)
        for method in calls.parts:
            method.add_run(int(method.name == name))
    calls.add_run(len(names) - 1)


def power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise ZeroDivisionError
    return int(base ** min(exponent, 4096 + exponent % 2))


totals: dict[int, tuple[int, int]] = {}


def total(scope: Scope, term: Callable[[], int]) -> int:
    """The last sum of each term is kept, since every element may be compared with it."""
    key = id(term.__code__)
    if key not in totals or totals[key][0] != scope.parent.row:
        current = scope.row
        totals[key] = (scope.parent.row, sum(term() for _ in scope.rows(scope)))
        scope.row = current
    return totals[key][1]


def require(line: str, scope: Scope, condition: Callable[[], bool]) -> None:
    """A condition says nothing of a row where it reads a value that the input does not have."""
    for _ in scope.rows():
        try:
            holds = condition()
        except IndexError:
            holds = True
        except ZeroDivisionError:
            holds = False
        if not holds:
            reject(f"the input breaks {line}")


def held(part: Part) -> Any:
    """All that the part holds in the current row."""
    if isinstance(part, list):
        return tuple(map(held, part))
    return part() if isinstance(part, Variable) else tuple(held(part.parts) for _ in part.rows(part))


def text_of(string: Scope) -> str:
    return "".join(chr(row[0]) for row in held(string))


def distinct(outer: Scope, scope: Scope, key: list[Part]) -> bool:
    keys = [held(key) for _ in scope.rows(outer)]
    return len(set(keys)) == len(keys)


def in_order(outer: Scope, variable: Variable, direction: int, strict: bool) -> bool:
    values = [direction * variable() for _ in variable.scope.rows(outer)]
    return all(a < b or (a == b and not strict) for a, b in zip(values, values[1:]))


def search_tree(tree: Scope) -> bool:
    limits = [(-math.inf, math.inf)]
    for node, (value, children) in enumerate(held(tree)):
        low, high = limits[node]
        if not low < value < high:
            return False
        limits += [(low, value)] * bool(children & LEFT) + [(value, high)] * bool(children & RIGHT)
    return True


def graph(kind: str, vertices: int, one: Variable, other: Variable) -> bool:
    """The number of edges, and the range of their ends, have been checked."""
    edges = list(zip(*([end() for _ in end.scope.rows(end.scope)] for end in (one, other))))
    if kind == "SIMPLE":
        return len({frozenset(edge) for edge in edges if edge[0] != edge[1]}) == len(edges)
    # A vertex is reached once it has waited for all its incoming edges or, in an undirected graph, for any one edge.
    neighbours: dict[int, list[int]] = {end: [] for edge in edges for end in edge}
    waiting = dict.fromkeys(neighbours, 0)
    for a, b in edges:
        neighbours[a].append(b)
        if kind == "ACYCLIC":
            waiting[b] += 1
        else:
            neighbours[b].append(a)
            waiting[a] = waiting[b] = 1
    if edges and kind != "ACYCLIC":
        waiting[edges[0][0]] = 0
    reached = [vertex for vertex, count in waiting.items() if count == 0]
    for vertex in reached:
        for neighbour in neighbours[vertex]:
            waiting[neighbour] -= 1
            if waiting[neighbour] == 0:
                reached.append(neighbour)
    return len(reached) == len(neighbours) if kind == "ACYCLIC" else max(1, len(reached)) >= vertices


def main(checks: dict[str, Callable[[str], None]]) -> NoReturn:
    """An argument that names a group of tests chooses that group's constraints."""
    check = next((checks[word] for word in sys.argv[1:] if word in checks), checks[""])
    try:
        check(sys.stdin.buffer.read().decode())
    except (StopIteration, ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
        reject("the input does not have the layout")
    sys.exit(VALID)
