package hanoi.model;

import hanoi.support.Message;

/** Why a move may not be made. */
public record RuleViolation(Kind kind, Message reason) {
    /** The rule that was broken. */
    public enum Kind {
        EMPTY_PEG,
        SAME_PEG,
        NOT_JOINED,
        ONTO_SMALLER
    }
}
