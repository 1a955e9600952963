package hanoi.timeline;

/** What happened on the line of the solver's code that has just run. */
public sealed interface Event {
    /** No line has run yet. */
    record Start() implements Event {}

    /** The innermost call on the stack has just begun. */
    record Entered() implements Event {}

    /** The line moved nothing, like an {@code if} or the head of a loop. */
    record Passed() implements Event {}

    /** The line is about to enter {@code callee}. */
    record Calling(Frame callee) implements Event {}

    /** Control has come back to this line from {@code callee}. */
    record Returned(Frame callee) implements Event {}

    /** The line made a move. */
    record Moved(TrayMove trayMove) implements Event {}
}
