# Line 7 throws.
class SnakeGame:
    def __init__(self, width: int, height: int, food: List[List[int]]):
        self.snake = deque()

    def move(self, direction: str) -> int:
        raise ValueError("no move")
