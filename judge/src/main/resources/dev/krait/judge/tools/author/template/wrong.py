# Wrong: it lets the run be empty.
input()
numbers = [int(text) for text in input().split()]
best, total = 0, 0
for number in numbers:
    total = max(total, 0) + number
    best = max(best, total)
print(best)
