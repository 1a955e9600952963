def hanoi(n, source, spare, target):
    if n == 0:
        return
    hanoi(n - 1, source, target, spare)
    hanoi(n - 1, spare, source, target)
    print("Move disk", n, "from", source, "to", target)


hanoi(3, "A", "B", "C")
