def pile(n, src, via, dst):  #@ enter
    if n > 1:  #@ test-first
        pile(n - 1, src, dst, via)  #@ first
    for _ in range($colours):
        move(src, dst)  #@ move
    if n > 1:  #@ test-second
        pile(n - 1, via, src, dst)  #@ second
