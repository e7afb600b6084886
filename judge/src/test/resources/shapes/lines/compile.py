# Line 7 does not compile.
class SnakeGame:
    def __init__(self, width: int, height: int, food: List[List[int]]):
        self.snake = deque()

    def move(self, direction: str) -> int:
        return 1 +* 2
