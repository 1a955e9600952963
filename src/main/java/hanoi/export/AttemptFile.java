package hanoi.export;

import hanoi.model.PegNames;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleOptions;
import hanoi.solver.Setup;
import hanoi.support.ProgressListener;
import hanoi.text.Messages;
import hanoi.text.MoveFormat;
import hanoi.text.MoveListWriter;
import hanoi.timeline.Timeline;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Saves the moves that a user has played as a plain text file. */
public final class AttemptFile {
    private AttemptFile() {}

    /**
     * Writes the moves. For any puzzle but the standard classic one, a first line that begins with {@code #} describes
     * it.
     */
    public static void write(Path file, Setup setup, Timeline moves, Messages messages) {
        AtomicFiles.write(file, out -> {
            Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
            if (!setup.isDefault() || !setup.type().equals(Catalogue.types().get(0))) {
                text.write("# hanoi " + PuzzleOptions.write(setup) + "\n");
            }
            new MoveListWriter(moves, BigInteger.ZERO, moves.length())
                    .write(
                            MoveFormat.TEXT.style(
                                    messages,
                                    PegNames.letters(setup.puzzle().rules().pegs())),
                            text,
                            ProgressListener.NONE);
        });
    }
}
