void moves(const char *pairs) {
    for (size_t i = 0; i < strlen(pairs); i += 3) {
        move(pairs[i], pairs[i + 1]);
    }
}
