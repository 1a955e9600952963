package hanoi.cli;

import java.io.IOException;

/** What a call asks for, once its arguments have been read. */
interface Action {
    /** Throws {@link hanoi.model.BadInput} before writing anything if an argument cannot be used. */
    void run(Terminal terminal) throws IOException;
}
