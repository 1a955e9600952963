void pile(int n, char src, char via, char dst) {  //@ enter
    if (n > 1) {  //@ test-first
        pile(n - 1, src, dst, via);  //@ first
    }
    for (int c = 0; c < $colours; c++) {
        move(src, dst);  //@ move
    }
    if (n > 1) {  //@ test-second
        pile(n - 1, via, src, dst);  //@ second
    }
}
