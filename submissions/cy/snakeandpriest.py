# Example: a whole program whose snakes slide off the grid instead of wrapping around. WA.
def sign(value):
    return (value > 0) - (value < 0)


def read_snake():
    name, *ends = input().replace(",", " ").split()
    return (name, *map(int, ends))


def walk(size, snakes, side, lane):
    for time in range(size):
        along = time + 1 if side in "WN" else size - time
        row, column = (lane, along) if side in "WE" else (along, lane)
        for name, head_row, head_column, tail_row, tail_column in snakes:
            start_row = row - time * sign(head_row - tail_row)
            start_column = column - time * sign(head_column - tail_column)
            if (min(head_row, tail_row) <= start_row <= max(head_row, tail_row)
                    and min(head_column, tail_column) <= start_column <= max(head_column, tail_column)):
                return f"{name} {row},{column}"
    return "NIRVANA"


size = int(input())
snakes = [read_snake() for _ in range(int(input()))]
priest = input()
print(walk(size, snakes, priest[0], int(priest[1:])))
