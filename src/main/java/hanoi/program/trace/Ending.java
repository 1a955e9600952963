package hanoi.program.trace;

import hanoi.support.Message;
import java.util.Locale;
import java.util.Optional;

/**
 * How a run ended.
 *
 * @param reason one plain sentence
 * @param where the line that did not compile, that threw, or at which the program was stopped
 * @param lackedInput whether it ended only because it asked for more input than it was given
 */
public record Ending(Kind kind, Message reason, Optional<SourceLine> where, boolean lackedInput) {
    /** The ways in which a run can end. */
    public enum Kind {
        FINISHED,
        ERROR,
        NOT_COMPILED,
        TOO_DEEP,
        TOO_LONG,
        NOT_RUN;

        /** The name in machine formats, such as {@code too-deep}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
