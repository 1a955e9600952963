package hanoi.program;

import hanoi.program.trace.StudentProgram;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;

/** Finds and reads the sources of programs. It runs nothing. */
public final class ProgramFiles {
    private ProgramFiles() {}

    /** Whether a file of this name is a Python or Java source. */
    public static boolean isSource(String name) {
        throw new UnsupportedOperationException();
    }

    /** The program in {@code file}, with the files beside it that it uses. Throws {@link BadInputException} if it cannot be read. */
    public static StudentProgram read(Path file, Optional<Charset> encoding) {
        throw new UnsupportedOperationException();
    }

    /** The program in a pasted text, if it is Python or Java and not a program's output. */
    public static Optional<StudentProgram> pasted(String text) {
        throw new UnsupportedOperationException();
    }
}
