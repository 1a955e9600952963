package hanoi.cli;

import java.io.IOException;

/** What a call asks for, once its arguments have been read. */
interface CliCommand {
    /** Throws {@link hanoi.support.BadInputException} before writing anything if an argument cannot be used. */
    void run(Terminal terminal) throws IOException;

    /** Whether the run, though it went well itself, found something wrong with what it was given to judge. */
    default boolean foundFault() {
        return false;
    }
}
