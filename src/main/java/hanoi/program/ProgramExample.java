package hanoi.program;

import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import java.util.Locale;

/** The programs that ship with Hanoi. Each has a recorded trace, and so opens with no Python or JDK. */
public enum ProgramExample {
    NO_SWAP,
    PRINTS_LAST,
    NO_BASE_CASE,
    TOWERS_AND_TRAYS,
    OWN_STACK,
    EVERY_OTHER_TURN;

    /** As typed after {@code --example}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public StudentProgram program() {
        throw new UnsupportedOperationException();
    }

    /** The trace of its run for the classic puzzle of three disks. */
    public Trace trace() {
        throw new UnsupportedOperationException();
    }
}
