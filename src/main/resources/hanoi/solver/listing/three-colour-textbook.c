void separate(int n) {  //@ enter
    if (n == 1) {  //@ test
        moves("AB AB AC BC BA CB");  //@ one
        return;
    }
    pile(n - 1, A, B, C);  //@ pile-1
    moves("AB AB AB");  //@ moves-1
    pile(n - 1, C, B, A);  //@ pile-2
    moves("BC BC BC");  //@ moves-2
    pile(n - 1, A, C, B);  //@ pile-3
    moves("CA CA");  //@ moves-3
    pile(n - 1, B, A, C);  //@ pile-4
    moves("AB");  //@ moves-4
    for (int i = n - 1; i > 1; i--) {  //@ loop
        pile(i - 1, C, A, B);  //@ uncover
        moves("CA CA");  //@ pair
        pile(i - 1, B, A, C);  //@ clear
        moves("AB");  //@ settle
    }
    moves("CA CA AB");  //@ finish
}
