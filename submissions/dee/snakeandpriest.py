# Example: a whole program that numbers cells from 1 in a grid that is numbered from 0. RTE, an IndexError.
def sign(value):
    return (value > 0) - (value < 0)


def draw(size, snakes, time):
    grid = [[""] * size for _ in range(size)]
    for name, head_row, head_column, tail_row, tail_column in reversed(snakes):
        rows, columns = head_row - tail_row, head_column - tail_column
        for ahead in range(time, time + abs(rows + columns) + 1):
            row = (tail_row - 1 + ahead * sign(rows)) % size + 1
            column = (tail_column - 1 + ahead * sign(columns)) % size + 1
            grid[row][column] = name
    return grid


size = int(input())
snakes = []
for _ in range(int(input())):
    name, *ends = input().replace(",", " ").split()
    snakes.append((name, *map(int, ends)))
priest = input()
side, lane = priest[0], int(priest[1:])

for time in range(size):
    along = time + 1 if side in "WN" else size - time
    row, column = (lane, along) if side in "WE" else (along, lane)
    name = draw(size, snakes, time)[row][column]
    if name:
        print(f"{name} {row},{column}")
        break
else:
    print("NIRVANA")
