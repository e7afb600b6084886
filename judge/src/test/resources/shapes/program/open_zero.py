# A whole program that has a class SnakeGame, and reads from descriptor 0.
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


*numbers, moves = open(0).read().split()
width, height, pieces, *cells, count = map(int, numbers)
food = [cells[i:i + 2] for i in range(0, 2 * pieces, 2)]
game = SnakeGame(width, height, food)
for direction in moves:
    result = game.move(direction)
    print(result)
    if result == -1:
        break
