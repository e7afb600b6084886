# The intended solution: the body in a deque, and its cells in a set.
import sys
from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def main():
    tokens = sys.stdin.read().split()
    width, height = int(tokens[0]), int(tokens[1])
    food = deque(zip(map(int, tokens[3:-2:2]), map(int, tokens[4:-2:2])))
    row = column = 0
    body = deque([(0, 0)])
    covered = set(body)
    results = []
    for move in tokens[-1]:
        down, right = STEPS[move]
        row += down
        column += right
        head = (row, column)
        if food and food[0] == head:
            food.popleft()
        else:
            covered.remove(body.popleft())
        if head in covered or not (0 <= row < height and 0 <= column < width):
            results.append(-1)
            break
        body.append(head)
        covered.add(head)
        results.append(len(body) - 1)
    print("\n".join(map(str, results)))


main()
