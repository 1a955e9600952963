package hanoi.program.trace;

import hanoi.solver.listing.CodeLanguage;
import java.util.List;

/** The source of a Python or Java program. The first file is the one that was chosen, or that has {@code main}. */
public record StudentProgram(CodeLanguage language, List<SourceFile> files) {
    public String name() {
        return files.get(0).name();
    }
}
