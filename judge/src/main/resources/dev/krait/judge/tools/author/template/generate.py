import random
import sys

seed, n, least, most = map(int, sys.argv[1:])
random.seed(seed)
print(n)
print(*(random.randint(least, most) for _ in range(n)))
