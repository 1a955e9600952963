#include <stdio.h>
#include <string.h>

enum { A = 'A', B = 'B', C = 'C' };

void move(char src, char dst) {
    printf("Move disk from %c to %c\n", src, dst);
}

$functions

int main(void) {
    $call;
    return 0;
}
