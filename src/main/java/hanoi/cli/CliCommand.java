package hanoi.cli;

import java.io.IOException;

/** A command to run, with its arguments already parsed. */
interface CliCommand {
    /** Throws {@link hanoi.support.BadInputException} before writing anything if an argument cannot be used. */
    void run(Terminal terminal) throws IOException;

    /** Whether the command ran properly but found a fault in its input, as when {@code check} fails a file. */
    default boolean foundFault() {
        return false;
    }
}
