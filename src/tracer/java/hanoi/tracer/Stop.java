package hanoi.tracer;

/** What a breakpoint stands for: any of the start of a function, the start of a line, and a return. */
final class Stop {
    final DeclaredFunction function;
    /** The line that starts here, or 0. */
    int line;

    boolean isReturn;

    Stop(DeclaredFunction function) {
        this.function = function;
    }
}
