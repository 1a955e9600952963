NAMES = "ABC"

def hanoi(n, i, j, k):
    if n < 1:  # spoil
        return
    hanoi(n - 1, i, k, j)  # spoil i j k
    print(NAMES[i] + " to " + NAMES[j])  # spoil i j k
    hanoi(n - 1, k, j, i)  # spoil i j k

hanoi(4, 0, 2, 1)
