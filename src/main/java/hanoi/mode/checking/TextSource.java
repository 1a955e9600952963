package hanoi.mode.checking;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionReader;
import hanoi.solver.FaultyProgram;
import hanoi.support.ProgressListener;
import java.util.Arrays;
import java.util.Optional;

/**
 * Where the text that is being checked comes from.
 *
 * @param file the file that it was read from, even if it has been edited since
 * @param typed the text itself, if it was pasted, edited or is an example
 * @param example the built-in example that it began as, which has a puzzle of its own
 */
public record TextSource(Optional<Submission> file, Optional<String> typed, Optional<FaultyProgram> example) {
    public static final TextSource NONE = new TextSource(Optional.empty(), Optional.empty(), Optional.empty());

    public static TextSource of(Submission file) {
        return new TextSource(Optional.of(file), Optional.empty(), Optional.empty());
    }

    public static TextSource of(FaultyProgram example) {
        return new TextSource(Optional.empty(), Optional.of(example.output()), Optional.of(example));
    }

    public TextSource editedTo(String text) {
        return new TextSource(file, Optional.of(text), example);
    }

    /** The same text, to be judged by the user's settings even if it is an example. */
    public TextSource withoutOwnPuzzle() {
        return new TextSource(file, typed, Optional.empty());
    }

    /** Whether the text exists nowhere else, and so would be lost if it were replaced. */
    public boolean isUsersWork() {
        return typed.isPresent()
                && Arrays.stream(FaultyProgram.values())
                        .map(FaultyProgram::output)
                        .noneMatch(typed.get()::equals);
    }

    /** The text as far as it is known before any file has been read. */
    public DisplayedText knownText() {
        return typed.map(text -> new DisplayedText(Checker.text(text), true)).orElse(DisplayedText.EMPTY);
    }

    public CheckedText check(Assignment assignment, ProgressListener progress) {
        if (typed.isPresent()) {
            Assignment task = example.map(FaultyProgram::setup)
                    .map(setup -> Assignment.OPEN.withPuzzle(Optional.of(setup.type()), Optional.of(setup)))
                    .orElse(assignment);
            return new CheckedText(knownText(), Checker.check(typed.get(), task, progress));
        }
        try (SubmissionReader reader = new SubmissionReader()) {
            String text = Checker.text(file.orElseThrow(), reader, assignment, DisplayedText.MAX_CHARACTERS);
            return new CheckedText(
                    new DisplayedText(text, text.length() < DisplayedText.MAX_CHARACTERS),
                    Checker.check(file.orElseThrow(), reader, assignment, progress));
        }
    }
}
