def hanoi(n, a, b, c):
    if n > 0:  # spoil
        yield from hanoi(n - 1, a, c, b)  # spoil a b c
        yield a, c  # spoil a b c
        yield from hanoi(n - 1, b, a, c)  # spoil a b c

for start, end in hanoi(4, "Peg A", "Peg B", "Peg C"):
    print("Move from", start, "to", end)
