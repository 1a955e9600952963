def moves(pairs):
    for src, dst in pairs.split():
        move(src, dst)
