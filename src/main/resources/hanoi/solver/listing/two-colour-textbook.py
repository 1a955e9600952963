def separate(n):  #@ enter
    for i in range(n, 1, -1):  #@ loop
        pile(i - 1, A, B, C)  #@ uncover
        moves("AB AB")  #@ pair
        pile(i - 1, C, B, A)  #@ clear
        moves("BC")  #@ settle
    moves("AB AC")  #@ finish
