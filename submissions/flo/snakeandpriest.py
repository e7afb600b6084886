# Example: a whole program whose priest wraps around like the snakes, so he never reaches Nirvana. TLE.
def sign(value):
    return (value > 0) - (value < 0)


def read_snake():
    name, *ends = input().replace(",", " ").split()
    head_row, head_column, tail_row, tail_column = map(int, ends)
    rows, columns = head_row - tail_row, head_column - tail_column
    step = (sign(rows), sign(columns))
    return name, step, [(tail_row + i * step[0], tail_column + i * step[1]) for i in range(abs(rows + columns) + 1)]


def advance(cell, step):
    return (cell[0] + step[0] - 1) % size + 1, (cell[1] + step[1] - 1) % size + 1


size = int(input())
snakes = [read_snake() for _ in range(int(input()))]
start = input()
lane = int(start[1:])
priest, heading = {
    "W": ((lane, 1), (0, 1)),
    "E": ((lane, size), (0, -1)),
    "N": ((1, lane), (1, 0)),
    "S": ((size, lane), (-1, 0)),
}[start[0]]

while 1 <= priest[0] <= size and 1 <= priest[1] <= size:
    biters = [name for name, _, cells in snakes if priest in cells]
    if biters:
        print(f"{biters[0]} {priest[0]},{priest[1]}")
        break
    priest = advance(priest, heading)
    snakes = [(name, step, [advance(cell, step) for cell in cells]) for name, step, cells in snakes]
else:
    print("NIRVANA")
