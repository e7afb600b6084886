"""Imported by a traced Python solution. Notes the mutations that would have made a difference."""

from __future__ import annotations

import os

TYPE_CHECKING = False  # The module typing is slow to import.
if TYPE_CHECKING:
    from typing import Callable

TRACE = os.open(".krait/reached", os.O_WRONLY | os.O_APPEND | os.O_CREAT)

reached: set[int] = set()


def reach(mutation: int) -> None:
    reached.add(mutation)
    os.write(TRACE, b"%d " % mutation)


def compare(mutation: int, original: Callable[[], object], mutated: Callable[[], object]) -> None:
    try:
        before, after = original(), mutated()
        if type(before) is type(after) and before == after:
            return
    except Exception:
        pass
    reach(mutation)
