package hanoi.tracer;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** A source file. It is in memory, so that its name may be in any script and unlike its class's. */
final class Source extends SimpleJavaFileObject {
    /** Its place among the student's files. */
    final int index;

    final String text;
    final List<DeclaredFunction> functions = new ArrayList<>();
    /** For each line, the one on which its statement begins. */
    final Map<Integer, Integer> statements = new HashMap<>();

    Source(int index, String name, Path file) throws IOException, URISyntaxException {
        // The fragment tells apart two files of one name.
        super(new URI("source", null, "/" + name, Integer.toString(index)), Kind.SOURCE);
        this.index = index;
        text = Files.readString(file).replaceFirst("^\uFEFF", "");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
    }

    boolean isClosingBrace(int line) {
        return text.lines().skip(line - 1).findFirst().orElse("").matches("\\s*}\\s*(//.*)?");
    }

    /** The innermost function of this name round that line. */
    @Nullable
    DeclaredFunction functionAt(String name, int line) {
        DeclaredFunction found = null;
        for (DeclaredFunction function : functions) {
            if (function.name.equals(name) && function.firstLine <= line && line <= function.lastLine) {
                found = function;
            }
        }
        return found;
    }
}
