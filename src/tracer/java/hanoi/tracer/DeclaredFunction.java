package hanoi.tracer;

/** A method or a lambda. */
final class DeclaredFunction {
    final String name;
    final int firstLine;
    final int lastLine;
    /** Its number in the trace, or -1 if it is always stepped over. */
    int id = -1;

    DeclaredFunction(String name, int firstLine, int lastLine) {
        this.name = name;
        this.firstLine = firstLine;
        this.lastLine = lastLine;
    }
}
