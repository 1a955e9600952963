def hanoi(n, x, y, z):
    if n == 1:  # spoil
        print(x, '-->', z)  # spoil x y z
        return
    hanoi(n - 1, x, z, y)  # spoil x y z
    hanoi(1, x, y, z)  # spoil x y z
    hanoi(n - 1, y, x, z)  # spoil x y z

hanoi(4, 'X', 'Y', 'Z')
