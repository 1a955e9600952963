package hanoi.export;

import hanoi.model.PegNames;
import hanoi.options.PuzzleOptions;
import hanoi.solver.Catalogue;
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

/** An attempt as a plain list of moves. */
public final class AttemptFile {
    private AttemptFile() {}

    /** Unless the task is the default one, a first line that begins with {@code #} says what it was. */
    public static void write(Path file, Setup task, Timeline moves, Messages messages) {
        AtomicFiles.write(file, out -> {
            Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
            if (!task.isStandard() || !task.type().equals(Catalogue.types().get(0))) {
                text.write("# hanoi " + PuzzleOptions.write(task) + "\n");
            }
            new MoveListWriter(moves, BigInteger.ZERO, moves.length())
                    .write(
                            MoveFormat.TEXT.style(
                                    messages,
                                    PegNames.letters(task.puzzle().rules().pegs())),
                            text,
                            ProgressListener.NONE);
        });
    }
}
