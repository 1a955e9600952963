package hanoi.program.trace;

/** One file of a program, by its name alone. Its lines end in {@code \n}. */
public record SourceFile(String name, String text) {
    /** Line {@code number}, counting from 1, or an empty text if there is none. */
    public String line(int number) {
        return number < 1 ? "" : text.lines().skip(number - 1L).findFirst().orElse("");
    }
}
