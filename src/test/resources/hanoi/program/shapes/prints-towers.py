A, B, C = [4, 3, 2, 1], [], []

def move(n, source, target, auxiliary):
    if n > 0:  # spoil
        move(n - 1, source, auxiliary, target)  # spoil source target auxiliary
        target.append(source.pop())  # spoil source target auxiliary
        print(A, B, C)
        move(n - 1, auxiliary, target, source)  # spoil source target auxiliary

move(4, A, C, B)
