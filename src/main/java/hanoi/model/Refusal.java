package hanoi.model;

/** Why a move may not be made. */
public record Refusal(Kind kind, Phrase reason) {
    /** The rule that was broken. */
    public enum Kind {
        EMPTY_PEG,
        SAME_PEG,
        NOT_JOINED,
        ONTO_SMALLER
    }
}
