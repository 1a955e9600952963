package hanoi.cli;

import hanoi.mode.StartupOptions;
import hanoi.solver.PuzzleOptions;
import hanoi.support.BadInputException;
import hanoi.support.FileFailures;
import hanoi.support.Message;
import hanoi.support.UnexpectedFailure;
import hanoi.text.Language;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The way in: runs what the arguments ask for, and turns every failure into a message and an exit status. */
public final class Commands {
    private static final int DONE = 0;
    private static final int FAULT_FOUND = 1;
    private static final int WRONG_CALL = 2;
    private static final int FAILED = 3;

    private Commands() {}

    /**
     * Runs a command, or the window if none is named, and returns the exit status.
     *
     * @param window returns once the window has closed, and throws {@link BadInputException} if it cannot open
     */
    public static int run(String[] args, Consumer<StartupOptions> window) {
        return run(List.of(args), window, Terminal.ofSystem());
    }

    static int run(List<String> args, Consumer<StartupOptions> window, Terminal system) {
        // The language comes first, so that even a call that cannot be parsed is refused in it.
        Terminal terminal = languageIn(args).map(system::withLanguage).orElse(system);
        try {
            if (args.isEmpty()) {
                // A double click has nothing to parse, and setting up the parser would take a fifth of the start.
                window.accept(StartupOptions.of(new PuzzleOptions().setup()));
                return DONE;
            }
            CliCommand command = new ArgumentParser(window).parse(args);
            command.run(terminal);
            return command.foundFault() ? FAULT_FOUND : DONE;
        } catch (BadInputException e) {
            terminal.printError(e.message());
            return WRONG_CALL;
        } catch (IOException e) {
            if (ClosedPipe.isCauseOf(e)) {
                return DONE;
            }
            terminal.printError(Message.of("error.write", FileFailures.reason(e)));
            return FAILED;
        } catch (RuntimeException | Error e) {
            terminal.printError(UnexpectedFailure.describe(e));
            return FAILED;
        }
    }

    private static Optional<Language> languageIn(List<String> args) {
        String joined = CommonOptions.LANG + "=";
        String code = "";
        for (int i = 0; i < args.size(); i++) {
            if (args.get(i).startsWith(joined)) {
                code = args.get(i).substring(joined.length());
            } else if (i > 0 && args.get(i - 1).equals(CommonOptions.LANG)) {
                code = args.get(i);
            }
        }
        return Language.withCode(code);
    }
}
