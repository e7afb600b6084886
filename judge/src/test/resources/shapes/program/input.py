# A whole program that has a class SnakeGame, and reads with input().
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


if __name__ == "__main__":
    width, height = map(int, input().split())
    food = [list(map(int, input().split())) for _ in range(int(input()))]
    input()
    moves = input()
    game = SnakeGame(width, height, food)
    for direction in moves:
        result = game.move(direction)
        print(result)
        if result == -1:
            break
