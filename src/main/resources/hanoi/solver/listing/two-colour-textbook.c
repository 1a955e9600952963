void separate(int n) {  //@ enter
    for (int i = n; i > 1; i--) {  //@ loop
        pile(i - 1, A, B, C);  //@ uncover
        moves("AB AB");  //@ pair
        pile(i - 1, C, B, A);  //@ clear
        moves("BC");  //@ settle
    }
    moves("AB AC");  //@ finish
}
