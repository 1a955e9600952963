void separate(int n) {  //@ enter
    if (n == 1) {  //@ test-one
        moves("AB AC");  //@ one
        return;
    }
    if (n == 2) {  //@ test-two
        moves("AC AC AB CA CB AB AC BC");  //@ two
        return;
    }
    pile(n - 1, A, B, C);  //@ pile-1
    moves("AB");  //@ moves-1
    pile(n - 2, C, A, B);  //@ pile-2
    moves("CA CA");  //@ moves-2
    pile(n - 2, B, A, C);  //@ pile-3
    moves("AB AB");  //@ moves-3
    pile(n - 2, C, A, B);  //@ pile-4
    moves("AC");  //@ moves-4
    pile(n - 2, B, C, A);  //@ pile-5
    moves("BC");  //@ moves-5
    separate(n - 2);  //@ rest
}
