"""Loads a solution as LeetCode would, and keeps what it prints out of its answer."""

from __future__ import annotations

import builtins
import importlib
import io
import os
import re
import sys
from types import ModuleType
from typing import Any, Callable, NoReturn

MOST_DEBUG_BYTES = 1 << 18

# These modules and their members need no import. The first to offer a name gives it.
COMMON_MODULES = ("collections", "typing", "heapq", "bisect", "itertools", "functools", "math", "operator", "copy",
                  "string", "random", "re", "io", "sys", "json")
# So do these. They are slow to load, so each waits for a source that has one of its words.
RARE_MODULES = {
    "datetime": "date|datetime|timedelta",
    "statistics": "statistics|f?mean|median(?:_low|_high)?|(?:multi)?mode|p?stdev|p?variance",
    "fractions": "fractions|Fraction",
    "decimal": "decimal|Decimal",
    "sortedcontainers": "sortedcontainers|Sorted(?:List|KeyList|Dict|Set)",
}


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class ModuleOrMember(ModuleType):
    """A module that also stands for its member of the same name, so that `bisect.insort` and `bisect(a, x)` work."""

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return vars(self)[self.__name__](*arguments, **named)

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self)[self.__name__], name)


class DebugOutput(io.FileIO):
    """Drops all but the start, so that printing cannot exceed the output limit."""

    room = MOST_DEBUG_BYTES

    def write(self, data: Any) -> int:
        if self.room > 0:
            self.room -= super().write(data[:self.room])
            if self.room == 0:
                super().write(b"\n[further debug output is dropped]\n")
        return len(data)


def offer(name: str) -> None:
    """Adds to the builtins and replaces none, so `pow` stays itself and the solution's own names win."""
    try:
        module = importlib.import_module(name)
    except ImportError:
        module = sys.modules[name] = importlib.import_module("krait_" + name)
    if name in vars(module):
        module.__class__ = ModuleOrMember
    names = vars(builtins)
    names[name] = module
    for member in getattr(module, "__all__", dir(module)):
        if not member.startswith("_"):
            names.setdefault(member, getattr(module, member))


def load(path: str) -> ModuleType:
    """Runs the solution as an imported module, so that its `__main__` block is skipped."""
    with open(path, "rb") as file:
        source = file.read()
    vars(builtins).update(ListNode=ListNode, TreeNode=TreeNode)
    for name in COMMON_MODULES:
        offer(name)
    for name, words in RARE_MODULES.items():
        if re.search(rf"\b(?:{words})\b".encode(), source):
            offer(name)
    folder, file_name = os.path.split(os.path.abspath(path))
    sys.path.insert(0, folder)
    name = os.path.splitext(file_name)[0]
    # The file's own name lets its sibling files import it; a name in use must not be displaced.
    module = ModuleType("krait_submission" if name in sys.modules else name)
    module.__file__ = path
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except SystemExit:
        pass  # Tests that run on load, such as a bare unittest.main(), end by exiting.
    return module


def find_solution() -> str:
    """On another judge the driver is not told the solution's name, and takes the file that is not its own."""
    folder = os.path.dirname(os.path.abspath(__file__))
    names = [name for name in os.listdir(folder) if re.fullmatch(r"(?!krait_|__).*\.py3?", name)]
    return os.path.join(folder, min(names, key=lambda name: (not name.lower().startswith("solution"), name)))


def find_class(module: ModuleType, name: str) -> Any:
    """Looks at the top level, then inside the top-level classes."""
    classes = [value for value in vars(module).values() if isinstance(value, type)]
    for holder in [module, *classes]:
        if hasattr(holder, name):
            return getattr(holder, name)
    sys.exit(f"{module.__file__} defines no class {name} when it is imported")


def report(error: Exception) -> None:
    """Prints the traceback, from the solution's first frame if it has one."""
    import traceback  # Slow to import, and needed only here.

    frames = error.__traceback__
    while frames is not None and os.path.basename(frames.tb_frame.f_code.co_filename).startswith("krait_"):
        frames = frames.tb_next
    sys.stdout.flush()
    traceback.print_exception(type(error), error, frames, limit=-100)


def run(path: str, answer: Callable[[ModuleType, bytes], str]) -> NoReturn:
    """Prints the answer that a function gets from the loaded solution and the input."""
    results = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="backslashreplace")
    os.dup2(2, 1)
    debug = io.TextIOWrapper(io.BufferedWriter(DebugOutput(1, "w", closefd=False)), "utf-8", "backslashreplace")
    sys.stdout = debug
    data = sys.stdin.buffer.read()
    try:
        print(answer(load(path or find_solution()), data), file=results, flush=True)
    except Exception as error:
        report(error)
        sys.exit(1)
    for stream in (debug, sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not stream.closed:
            stream.flush()
    # Freeing what the solution built, or waiting for its threads, would only take time.
    os._exit(0)
