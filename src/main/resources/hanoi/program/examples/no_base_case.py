def hanoi(n, source, spare, target):
    hanoi(n - 1, source, target, spare)
    print("Move disk", n, "from", source, "to", target)
    hanoi(n - 1, spare, source, target)


hanoi(3, "A", "B", "C")
