def top(peg):
    return pegs[peg][-1] if pegs[peg] else n + 1


def move(source, target):
    disk = pegs[source].pop()
    pegs[target].append(disk)
    print("Move disk", disk, "from", source, "to", target)


n = 3
pegs = {"A": list(range(n, 0, -1)), "B": [], "C": []}
# Disk 1 is here. It goes round the pegs, always the same way.
here, ahead, behind = "ACB" if n % 2 == 1 else "ABC"
for turn in range(1, 2**n):
    if turn % 2 == 1:
        move(here, ahead)
        here, ahead, behind = ahead, behind, here
    # Between its turns, the other two pegs allow just one move.
    elif top(ahead) < top(behind):
        move(ahead, behind)
    else:
        move(behind, ahead)
