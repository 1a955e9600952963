def adjacent(n, src, via, dst):  #@ enter
    if n == 1:  #@ test
        move(src, via)  #@ base-in
        move(via, dst)  #@ base-out
    else:
        adjacent(n - 1, src, via, dst)  #@ first
        move(src, via)  #@ in
        adjacent(n - 1, dst, via, src)  #@ second
        move(via, dst)  #@ out
        adjacent(n - 1, src, via, dst)  #@ third
