package hanoi.mode.checking;

import hanoi.check.Assignment;
import hanoi.program.CheckedProgram;
import hanoi.program.ProgramChecker;
import hanoi.program.run.RunOptions;
import java.util.Optional;

/** A run that has ended, with the {@code input} that it was given. */
public record PastRun(CheckedProgram result, RunOptions options, String input) {
    /** Judges the same trace by new settings, unless the program would now be given other input. It runs nothing. */
    public Optional<CheckedProgram> judgedBy(Assignment assignment) {
        return options.inputFor(assignment).equals(input)
                ? Optional.of(ProgramChecker.check(result.program(), result.trace(), assignment))
                : Optional.empty();
    }
}
