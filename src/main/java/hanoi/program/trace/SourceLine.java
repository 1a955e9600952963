package hanoi.program.trace;

/** A line of one of a program's files, counting from 1. */
public record SourceLine(SourceFile file, int number) {
    public String text() {
        return file.line(number);
    }
}
