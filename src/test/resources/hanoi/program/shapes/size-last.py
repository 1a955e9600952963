def show(disk, start, end):
    print("Move disk", disk, "from", start, "to", end)  # spoil start end

def solve(start, end, spare, count):
    if count > 0:  # spoil
        solve(start, spare, end, count - 1)  # spoil start end spare
        show(count, start, end)  # spoil start end spare
        solve(spare, end, start, count - 1)  # spoil start end spare

solve("left", "right", "middle", int(input("How many disks? ")))
