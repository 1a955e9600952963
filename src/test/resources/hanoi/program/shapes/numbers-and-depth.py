def go(depth, n, p, q, r):
    if n == 0:  # spoil
        return 0
    made = go(depth + 1, n - 1, p, r, q)  # spoil p q r
    print("  " * depth + "disk %d from %d to %d" % (n, p, r))  # spoil p q r
    return made + 1 + go(depth + 1, n - 1, q, p, r)  # spoil p q r

def solve(disks):
    print("Total:", go(1, disks, 1, 2, 3), "moves")

solve(4)
