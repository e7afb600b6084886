"""Usage: array_of_200.py SEED LOW HIGH. Prints 200 numbers from LOW to HIGH."""

import random
import sys

COUNT = 200

seed, low, high = map(int, sys.argv[1:])
source = random.Random(seed)
print(COUNT)
# Only random() promises the same sequence in every version of Python.
print(*(low + int(source.random() * (high - low + 1)) for _ in range(COUNT)))
