import sys

numbers = [int(word) for word in sys.stdin.read().split()[1:]]
print("\n".join(str(number) for number in sorted(numbers)))
