# Example: a whole program with a deque and a set, which is fast enough in Python. Accepted, 100 points.
import sys
from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def play(width, height, food, moves):
    snake = deque([(0, 0)])
    occupied = set(snake)
    row = column = score = 0
    for direction in moves:
        row += STEPS[direction][0]
        column += STEPS[direction][1]
        head = (row, column)
        if score < len(food) and food[score] == head:
            score += 1
        else:
            occupied.remove(snake.popleft())
        if head in occupied or not (0 <= row < height and 0 <= column < width):
            yield -1
            return
        snake.append(head)
        occupied.add(head)
        yield score


*numbers, moves = sys.stdin.read().split()
width, height, _, *cells, _ = map(int, numbers)
print("\n".join(map(str, play(width, height, list(zip(cells[::2], cells[1::2])), moves))))
