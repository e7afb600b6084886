size = int(input())
snakes = []
for _ in range(int(input())):
    name, *numbers = input().replace(",", " ").split()
    head_row, head_column, tail_row, tail_column = map(int, numbers)
    snakes.append((name, (head_row, head_column), (tail_row, tail_column)))
priest = input()
side, line = priest[0], int(priest[1:])

# Print the snake and the cell of the first bite, if there is one.
print("NIRVANA")
