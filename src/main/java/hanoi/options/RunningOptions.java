package hanoi.options;

import hanoi.program.ProgramFiles;
import hanoi.program.run.RunOptions;
import hanoi.support.BadInputException;
import hanoi.support.ShellWords;
import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a student's program is given when it is run. */
public final class RunningOptions {
    @Option(names = "--input", paramLabel = "TEXT")
    private @Nullable String input;

    @Option(names = "--args", paramLabel = "TEXT")
    private @Nullable String arguments;

    @Option(names = "--python", paramLabel = "COMMAND")
    private @Nullable String python;

    /** Throws {@link BadInputException} if one was given although no program {@code runs}. */
    public RunOptions read(boolean runs) {
        if (!runs && (input != null || arguments != null || python != null)) {
            throw new BadInputException("error.run.alone");
        }
        return new RunOptions(
                Optional.ofNullable(input).map(text -> text.replace("\\n", "\n")),
                Objects.requireNonNullElse(arguments, ""),
                Optional.ofNullable(python));
    }

    /** The file named after {@code --run}. Throws {@link BadInputException} unless it is a Python or Java source. */
    public static Path sourceFile(String name) {
        // File accepts any name, whereas Path.of throws for an invalid one.
        if (!new File(name).isFile() || !ProgramFiles.isSource(name)) {
            throw new BadInputException("error.run.file", name);
        }
        return Path.of(name);
    }

    /** The options that describe {@code options}, each preceded by a space. */
    static String write(RunOptions options) {
        return ShellWords.option("--input", options.input().map(text -> text.replace("\n", "\\n")))
                + ShellWords.option("--args", Optional.of(options.arguments()).filter(text -> !text.isEmpty()))
                + ShellWords.option("--python", options.python());
    }
}
