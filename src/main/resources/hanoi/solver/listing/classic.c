void hanoi(int n, char src, char via, char dst) {  //@ enter
    if (n == 1) {  //@ test
        move(src, dst);  //@ base
    } else {
        hanoi(n - 1, src, dst, via);  //@ first
        move(src, dst);  //@ move
        hanoi(n - 1, via, src, dst);  //@ second
    }
}
