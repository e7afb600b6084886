# List and deque without an import.
class SnakeGame:
    def __init__(self, width: int, height: int, food: List[List[int]]):
        self.width, self.height, self.food = width, height, food
        self.snake = deque([(0, 0)])
        self.body = {(0, 0)}
        self.score = 0

    def move(self, direction: str) -> int:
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
