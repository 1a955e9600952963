def carry(n, source, target, spare):
    if n > 0:  # spoil
        carry(n - 1, source, spare, target)  # spoil source target spare
        disk = source.pop(0)  # spoil source target spare
        target.insert(0, disk)  # spoil source target spare
        carry(n - 1, spare, target, source)  # spoil source target spare

carry(4, [1, 2, 3, 4], [], [])
