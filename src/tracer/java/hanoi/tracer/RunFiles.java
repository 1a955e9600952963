package hanoi.tracer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads the files above the working folder, which Hanoi's {@code RunFolder} describes. */
final class RunFiles {
    private RunFiles() {}

    /** Each word is ended by a zero character. */
    static String[] words(String file) throws IOException {
        String[] words = Files.readString(Path.of("..", file)).split("\0", -1);
        return Arrays.copyOf(words, words.length - 1);
    }

    /** How many bytes the program has printed. */
    static long printed() {
        return new File("../output").length();
    }
}
