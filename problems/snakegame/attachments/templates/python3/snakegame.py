class SnakeGame:
    def __init__(self, width: int, height: int, food: list[list[int]]):
        """Each piece of food is [row, column], in the order in which they appear."""

    def move(self, direction: str) -> int:
        """The direction is "U", "D", "L" or "R". Return the score, or -1 if the game is over."""
        return 0
