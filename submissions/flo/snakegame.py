# Example: a class that looks for a collision before the tail has left its cell. WA.
class SnakeGame:
    def __init__(self, width: int, height: int, food: List[List[int]]):
        self.width = width
        self.height = height
        self.food = deque(map(tuple, food))
        self.snake = deque([(0, 0)])
        self.occupied = {(0, 0)}

    def move(self, direction: str) -> int:
        rows, columns = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[direction]
        row, column = head = self.snake[-1][0] + rows, self.snake[-1][1] + columns
        if head in self.occupied or not (0 <= row < self.height and 0 <= column < self.width):
            return -1
        self.snake.append(head)
        self.occupied.add(head)
        if self.food and self.food[0] == head:
            self.food.popleft()
        else:
            self.occupied.remove(self.snake.popleft())
        return len(self.snake) - 1
