package hanoi.check.format;

import hanoi.check.input.InputLine;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Regroups tokens so that each repeat of a pattern is a line, and the stray tokens between repeats are lines too. */
public final class RepeatSplitter {
    private final RepeatPattern repeat;
    private final Consumer<TokenLine> receiver;

    /** The latest tokens, which may yet become a repeat, and the line of each. */
    private final List<Token> window = new ArrayList<>();

    private final List<InputLine> windowLines = new ArrayList<>();
    private final List<Token> strays = new ArrayList<>();
    private @Nullable InputLine strayLine;

    /** Punctuation from the end of a line, which belongs before the next token. */
    private int carried;

    public RepeatSplitter(RepeatPattern repeat, Consumer<TokenLine> receiver) {
        this.repeat = repeat;
        this.receiver = receiver;
    }

    public static List<TokenLine> split(List<TokenLine> lines, RepeatPattern repeat) {
        List<TokenLine> result = new ArrayList<>();
        RepeatSplitter splitter = new RepeatSplitter(repeat, result::add);
        lines.forEach(splitter::accept);
        splitter.flush();
        return result;
    }

    public void accept(TokenLine line) {
        if (!repeat.spansLines() && !window.isEmpty() && windowLines.get(0).number() != line.number()) {
            flush();
        }
        for (Token token : line.tokens()) {
            window.add(token.withPunctuation(carried));
            windowLines.add(line.source());
            carried = 0;
            if (repeat.pattern().matchesExactly(window)) {
                flushStrays();
                receiver.accept(new TokenLine(windowLines.get(0), List.copyOf(window), 0));
                window.clear();
                windowLines.clear();
            } else if (window.size() == repeat.pattern().size()) {
                dropOldest();
            }
        }
        carried |= line.trailingPunctuation();
    }

    /** Passes on what is left as stray tokens. */
    public void flush() {
        while (!window.isEmpty()) {
            dropOldest();
        }
        flushStrays();
    }

    private void dropOldest() {
        InputLine line = windowLines.remove(0);
        if (strayLine != null && (strayLine.number() != line.number() || strays.size() > RepeatPattern.MAX_TOKENS)) {
            flushStrays();
        }
        strayLine = strays.isEmpty() ? line : strayLine;
        strays.add(window.remove(0));
    }

    private void flushStrays() {
        if (strayLine != null) {
            receiver.accept(new TokenLine(strayLine, List.copyOf(strays), 0));
            strays.clear();
            strayLine = null;
        }
    }
}
