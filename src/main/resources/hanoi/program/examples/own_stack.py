# The jobs wait on a stack: the last one in is done first.
jobs = [("tower", 3, "A", "B", "C")]
while jobs:
    kind, n, source, spare, target = jobs.pop()
    if kind == "disk" or n == 1:
        print("Move disk", n, "from", source, "to", target)
    else:
        jobs.append(("tower", n - 1, spare, source, target))
        jobs.append(("disk", n, source, spare, target))
        jobs.append(("tower", n - 1, source, target, spare))
