def show(disk, old, new):
    print("Move disk", disk, "from peg", old, "to peg", new)  # spoil old new

def hanoi(n, start, end):
    if n == 0:  # spoil
        return
    other = 6 - start - end
    hanoi(n - 1, start, other)  # spoil start end other
    show(n, start, end)  # spoil start end other
    hanoi(n - 1, other, end)  # spoil start end other

hanoi(4, 1, 3)
