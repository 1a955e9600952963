class Tower:
    def __init__(self, name, disks):
        self.name = name
        self.disks = disks

    def give(self, other):
        other.disks.append(self.disks.pop())
        print("Move disk", other.disks[-1], "from", self.name, "to", other.name)

    def carry(self, n, goal, rest):
        if n == 0:  # spoil
            return
        self.carry(n - 1, rest, goal)  # spoil self goal rest
        self.give(goal)  # spoil self goal rest
        rest.carry(n - 1, goal, self)  # spoil self goal rest

Tower("A", [4, 3, 2, 1]).carry(4, Tower("C", []), Tower("B", []))
