def hanoi(n, a, b, c, moves):
    if n == 0:  # spoil
        return
    hanoi(n - 1, a, c, b, moves)  # spoil a b c
    moves.append((a, c))  # spoil a b c
    hanoi(n - 1, b, a, c, moves)  # spoil a b c

found = []
hanoi(4, 'A', 'B', 'C', found)
for start, end in found:
    print(start, 'to', end)
