def separate(n):  #@ enter
    if n == 1:  #@ test
        moves("AC AB CB AC BA")  #@ one
        return
    pile(n - 1, A, C, B)  #@ pile-1
    moves("AC AC")  #@ moves-1
    pile(n - 1, B, C, A)  #@ pile-2
    moves("CB CB")  #@ moves-2
    pile(n - 1, A, C, B)  #@ pile-3
    moves("AC")  #@ moves-3
    pile(n - 1, B, A, C)  #@ pile-4
    moves("BA")  #@ moves-4
    for i in range(n - 1, 1, -1):  #@ loop
        pile(i - 1, C, A, B)  #@ uncover
        moves("CA CA")  #@ pair
        pile(i - 1, B, A, C)  #@ clear
        moves("AB")  #@ settle
    moves("CA CB")  #@ finish
