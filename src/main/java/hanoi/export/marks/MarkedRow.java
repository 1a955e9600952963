package hanoi.export.marks;

import hanoi.check.Report;
import hanoi.check.submission.UniqueNames;
import hanoi.program.CheckedProgram;
import hanoi.program.ProgramRemarks;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The result for one submission, which is a text or a {@code program}. */
record MarkedRow(String file, Report report, Optional<CheckedProgram> program) {
    Optional<ProgramRemarks> remarks() {
        return program.map(ProgramRemarks::new);
    }

    /** What there is to say about the program, and then the report's own notes. */
    List<Message> notes() {
        return Stream.concat(remarks().stream().flatMap(remarks -> remarks.all().stream()), report.notes().stream())
                .toList();
    }

    /** A sentence about a program may quote its source or its errors, which a terminal must not take for commands. */
    String printable(String sentence) {
        return program.isPresent() ? UniqueNames.printable(sentence.replace("\t", "    ")) : sentence;
    }
}
