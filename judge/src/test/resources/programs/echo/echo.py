class Echo:
    def __init__(self, start: List[List[int]]): self.first = deque(start[1]).popleft()
    def add(self, a, b): print("debugging"); return a + b
    def half(self, x): return x / 2
    def words(self, given): return given
    def letters(self, given, keep): return given if keep else []
    def list(self, head: Optional[ListNode]): return ListNode(self.first, head)
    def tree(self, root): return root
    def fail(self, code): assert code == 0
