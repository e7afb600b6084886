# Modules and their members without an import; the builtins stay as they are.
class SnakeGame(object):
    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, food
        self.snake = collections.deque([(0, 0)])
        self.body = {(0, 0)}
        self.score = 0
        assert pow(2, 5, 7) == 4 and math.pow(2, 2) == sqrt(16) < inf
        assert Counter("aa")["a"] == 2 and defaultdict(int)[0] == 0 and not OrderedDict()
        assert heapq.nsmallest(1, [2, 1]) == [1] and bisect.bisect([1], 1) == bisect_right([1], 1)
        assert reduce(add, accumulate([1, 2])) == 4 < sys.maxsize

    def move(self, direction: str) -> Optional[int]:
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
