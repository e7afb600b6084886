# Tests under __main__, which must not run.
import sys
import unittest
from collections import deque


class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, food
        self.snake = deque([(0, 0)])
        self.body = {(0, 0)}
        self.score = 0

    def move(self, direction):
        row, column = self.snake[-1]
        row += (direction == "D") - (direction == "U")
        column += (direction == "R") - (direction == "L")
        if self.score < len(self.food) and self.food[self.score] == [row, column]:
            self.score += 1
        else:
            self.body.remove(self.snake.popleft())
        if not (0 <= row < self.height and 0 <= column < self.width) or (row, column) in self.body:
            return -1
        self.snake.append((row, column))
        self.body.add((row, column))
        return self.score


class SnakeGameTest(unittest.TestCase):
    def test_wall(self):
        self.assertEqual(SnakeGame(1, 2, [[1, 0]]).move("U"), -1)


if __name__ == "__main__":
    del SnakeGame.move
    unittest.main(exit=False)
    sys.exit(3)
