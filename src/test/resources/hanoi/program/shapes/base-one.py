def run(n, a, b, c):
    if n == 1:  # spoil
        print(a, '->', c)  # spoil a b c
    else:
        run(n - 1, a, c, b)  # spoil a b c
        print(a, '->', c)  # spoil a b c
        run(n - 1, b, a, c)  # spoil a b c

run(4, 'A', 'B', 'C')
