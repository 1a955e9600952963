package hanoi.timeline;

/** What the line just executed did. */
public sealed interface Event {
    /** No line has run yet. */
    record Start() implements Event {}

    /** The innermost call on the stack has just begun. */
    record Entered() implements Event {}

    /** A test, or some other line that moves nothing. */
    record Passed() implements Event {}

    /** The line is about to enter {@code callee}. */
    record Calling(Frame callee) implements Event {}

    /** The line has got control back from {@code callee}. */
    record Returned(Frame callee) implements Event {}

    /** The line made a move. */
    record Moved(TrayMove trayMove) implements Event {}
}
