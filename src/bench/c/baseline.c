/* The baseline for "hanoi solve --format pairs": the plain recursion, with printf. */
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int n, char src, char via, char dst) {
    if (n > 1) hanoi(n - 1, src, dst, via);
    printf("%c %c\n", src, dst);
    if (n > 1) hanoi(n - 1, via, src, dst);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    hanoi(atoi(argv[1]), 'A', 'B', 'C');
    return 0;
}
