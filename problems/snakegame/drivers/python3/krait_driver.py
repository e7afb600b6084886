"""Plays one game with the contestant's SnakeGame class, up to the first -1."""

from types import ModuleType

from krait_runtime import find_class, run


def play(module: ModuleType, data: bytes) -> str:
    tokens = iter(data.decode().split())
    width, height, pieces = int(next(tokens)), int(next(tokens)), int(next(tokens))
    food = [[int(next(tokens)), int(next(tokens))] for _ in range(pieces)]
    count = int(next(tokens))
    game = find_class(module, "SnakeGame")(width, height, food)
    lines = []
    for direction in "".join(tokens)[:count]:
        lines.append(f"{game.move(direction)}")
        if lines[-1] == "-1":
            break
    return "\n".join(lines)


run("{{submission}}", play)
