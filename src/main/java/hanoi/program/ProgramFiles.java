package hanoi.program;

import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionReader;
import hanoi.check.submission.UniqueNames;
import hanoi.program.source.PastedSource;
import hanoi.program.source.SourceFolders;
import hanoi.program.source.SourceText;
import hanoi.program.source.UsedFiles;
import hanoi.program.trace.StudentProgram;
import hanoi.support.BadInputException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds and reads the sources of programs. It runs nothing. */
public final class ProgramFiles {
    private ProgramFiles() {}

    /** Whether a file of this name is a Python or Java source. */
    public static boolean isSource(String name) {
        return SourceText.languageOf(name).isPresent();
    }

    /** The program in {@code file}, with the files beside it that it uses. Throws {@link BadInputException} if it cannot be read. */
    public static StudentProgram read(Path file, Optional<Charset> encoding) {
        try (SubmissionReader reader = new SubmissionReader()) {
            return new UsedFiles(new SourceFolders(List.of(), reader, encoding)).programIn(Submission.of(file));
        } catch (BadInputException e) {
            throw new BadInputException("error.source", UniqueNames.printable(file.toString()), e.message());
        }
    }

    /** The program in a pasted text, if it is Python or Java and not a program's output. */
    public static Optional<StudentProgram> pasted(String text) {
        return PastedSource.in(text);
    }
}
