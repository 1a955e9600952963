package hanoi.export;

import hanoi.model.Progress;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.text.Invocation;
import hanoi.text.MoveFormat;
import hanoi.text.MoveList;
import hanoi.text.PegNames;
import hanoi.text.Words;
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
    public static void write(Path file, Setup task, Timeline moves, Words words) {
        WholeFile.write(file, out -> {
            Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
            if (!task.isUsual() || !task.variant().equals(Catalogue.variants().get(0))) {
                text.write("# hanoi " + Invocation.puzzle(task) + "\n");
            }
            new MoveList(moves, BigInteger.ZERO, moves.length())
                    .write(
                            MoveFormat.TEXT.notation(
                                    words,
                                    PegNames.letters(task.puzzle().rules().pegs())),
                            text,
                            Progress.IGNORED);
        });
    }
}
