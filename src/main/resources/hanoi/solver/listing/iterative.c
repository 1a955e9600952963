int lowest_one(long long m) {
    return m % 2 ? 1 : 1 + lowest_one(m / 2);
}

void iterate(int n) {  //@ enter
    char name[] = {A, B, C};
    int peg[$sizes + 1] = {0};
    for (long long m = 1; ; m++) {  //@ loop
        int disk = lowest_one(m);  //@ disk
        if (disk > n) return;
        int turn = 2 - (n - disk) % 2;
        int src = peg[disk];
        int dst = (src + turn) % 3;  //@ target
        peg[disk] = dst;
        move(name[src], name[dst]);  //@ move
    }
}
