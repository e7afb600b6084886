input()
numbers = [int(text) for text in input().split()]
best, total = numbers[0], 0
for number in numbers:
    total = max(total, 0) + number
    best = max(best, total)
print(best)
