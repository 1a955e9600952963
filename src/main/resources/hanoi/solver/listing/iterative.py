def iterate(n):  #@ enter
    peg = [0] * (n + 1)
    for m in range(1, 2 ** n):  #@ loop
        disk = (m & -m).bit_length()  #@ disk
        turn = 2 - (n - disk) % 2
        src = peg[disk]
        dst = (src + turn) % 3  #@ target
        peg[disk] = dst
        move("ABC"[src], "ABC"[dst])  #@ move
