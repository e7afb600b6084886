# Keeps every cell of every snake, and moves them all at each step.
import sys


def sign(x):
    return (x > 0) - (x < 0)


def walk(side, line, size):
    places = range(size) if side in "NW" else reversed(range(size))
    return [(place, line) if side in "NS" else (line, place) for place in places]


def main():
    lines = sys.stdin.read().splitlines()
    size = int(lines[0])
    snakes = []
    for text in lines[2:-1]:
        name, *numbers = text.replace(",", " ").split()
        row, column, tail_row, tail_column = (int(number) - 1 for number in numbers)
        down, right = sign(row - tail_row), sign(column - tail_column)
        length = abs(row - tail_row) + abs(column - tail_column) + 1
        snakes.append((name, down, right, [(row - i * down, column - i * right) for i in range(length)]))

    for priest in walk(lines[-1][0], int(lines[-1][1:]) - 1, size):
        for name, down, right, cells in snakes:
            if priest in cells:
                return f"{name} {priest[0] + 1},{priest[1] + 1}"
            cells[:] = [((row + down) % size, (column + right) % size) for row, column in cells]
    return "NIRVANA"


print(main())
