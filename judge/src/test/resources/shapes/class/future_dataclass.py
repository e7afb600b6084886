# A __future__ import, which must come first, and dataclasses, which look their module up.
from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar


@dataclass
class SnakeGame:
    STEPS: ClassVar[dict[str, tuple[int, int]]] = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

    width: int
    height: int
    food: list[list[int]]
    head: tuple[int, int] = (0, 0)
    body: OrderedDict = field(default_factory=lambda: OrderedDict({(0, 0): True}))

    def move(self, direction: str) -> int:
        rows, columns = self.STEPS[direction]
        row, column = self.head = self.head[0] + rows, self.head[1] + columns
        score = len(self.body) - 1
        if score == len(self.food) or self.food[score] != [row, column]:
            self.body.popitem(last=False)
        if self.head in self.body or not (0 <= row < self.height and 0 <= column < self.width):
            return -1
        self.body[self.head] = True
        return len(self.body) - 1
