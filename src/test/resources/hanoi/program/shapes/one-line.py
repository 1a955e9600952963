def hanoi(n, src, dst, via):
    if n >= 1:  # spoil
        hanoi(n - 1, src, via, dst)  # spoil src dst via
        print(src, end="->")  # spoil src dst via
        print(dst, end=", ")  # spoil src dst via
        hanoi(n - 1, via, dst, src)  # spoil src dst via

hanoi(4, "A", "C", "B")
