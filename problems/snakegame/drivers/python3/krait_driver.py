"""Plays one game with the contestant's SnakeGame class."""

from __future__ import annotations

import builtins
import importlib
import os
import sys
from types import ModuleType
from typing import Any, TextIO

SUBMISSION = "{{submission}}"

# As on LeetCode, these modules and their members need no import. The first to offer a name gives it.
OPEN_MODULES = ("collections", "typing", "heapq", "bisect", "itertools", "functools", "math", "operator", "copy",
                "string", "random")
# These need no import either, but their members need the module's name.
NAMED_MODULES = ("sys", "re", "io", "json")


def divert_standard_output() -> TextIO:
    """Leads descriptor 1 to standard error, and returns the real standard output."""
    results = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="backslashreplace")
    os.dup2(2, 1)
    return results


def offer_common_names() -> None:
    """Adds to the builtins and replaces none, so `pow` stays itself and the contestant's own names win."""
    names = vars(builtins)
    for name in OPEN_MODULES + NAMED_MODULES:
        names[name] = importlib.import_module(name)
    for name in OPEN_MODULES:
        module = sys.modules[name]
        for member in getattr(module, "__all__", dir(module)):
            if not member.startswith("_"):
                names.setdefault(member, getattr(module, member))


def load_submission() -> ModuleType:
    """Runs the submission as an imported module, so that its `__main__` block is skipped."""
    folder, file_name = os.path.split(os.path.abspath(SUBMISSION))
    sys.path.insert(0, folder)
    name = os.path.splitext(file_name)[0]
    # The file's own name lets its sibling files import it; a name in use must not be displaced.
    module = ModuleType("krait_submission" if name in sys.modules else name)
    module.__file__ = SUBMISSION
    sys.modules[module.__name__] = module
    with open(SUBMISSION, "rb") as source:
        code = compile(source.read(), SUBMISSION, "exec", dont_inherit=True)
    try:
        exec(code, vars(module))
    except SystemExit:
        pass  # Tests that run on load, such as a bare unittest.main(), end by exiting.
    return module


def find_game_class(module: ModuleType) -> Any:
    """Looks at the top level, then inside the top-level classes."""
    classes = [value for value in vars(module).values() if isinstance(value, type)]
    for holder in [module, *classes]:
        if hasattr(holder, "SnakeGame"):
            return holder.SnakeGame
    sys.exit(f"{SUBMISSION} defines no class SnakeGame when it is imported")


def play(results: TextIO) -> None:
    """Reads the input, and writes the result of each move up to the first -1."""
    tokens = iter(sys.stdin.read().split())
    width, height, pieces = int(next(tokens)), int(next(tokens)), int(next(tokens))
    food = [[int(next(tokens)), int(next(tokens))] for _ in range(pieces)]
    count = int(next(tokens))
    moves = "".join(tokens)[:count]

    offer_common_names()
    game = find_game_class(load_submission())(width, height, food)
    lines = []
    for direction in moves:
        line = f"{game.move(direction)}\n"
        lines.append(line)
        if line == "-1\n":
            break
    results.write("".join(lines))


def report(error: Exception) -> None:
    """Prints the traceback, from the contestant's first frame if it has one."""
    import traceback  # Slow to import, and needed only here.

    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.stdout.flush()
    traceback.print_exception(type(error), error, frames)


def main() -> None:
    with divert_standard_output() as results:
        try:
            play(results)
        except Exception as error:
            report(error)
            sys.exit(1)


if __name__ == "__main__":
    main()
