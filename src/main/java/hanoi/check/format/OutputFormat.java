package hanoi.check.format;

import hanoi.check.format.LineMeaning.NonMove;
import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a text words its moves.
 *
 * @param patterns the commonest first. There are often two, since a base case has a print statement of its own.
 * @param ignoredWordings those of the lines that come with the moves, such as a trace of the calls
 * @param rival a pattern with other columns as the pegs, which fits the lines just as well
 */
public record OutputFormat(
        List<LinePattern> patterns, Set<List<String>> ignoredWordings, Optional<LinePattern> rival, Evidence evidence) {
    /** What shows that the lines are moves. */
    public enum Evidence {
        /** A word, an arrow or a template that says which way the disk goes. */
        DIRECTION,
        /** Only that two columns vary as pegs do. */
        COLUMNS,
        /** Next to nothing: the lines could as well be towers or calls. */
        WEAK
    }

    public LinePattern main() {
        return patterns.get(0);
    }

    /** The source and the target of each move in the lines, in turn. */
    List<Token> pegTokensIn(List<TokenLine> lines) {
        return lines.stream()
                .flatMap(line -> LinePattern.firstMatch(patterns, line).stream()
                        .flatMap(pattern -> Stream.of(pattern.from(), pattern.to()))
                        .map(line.tokens()::get))
                .toList();
    }

    /** Whether the moves hold more of the pegs' names than the lines that are passed over. Banners and traces may name pegs. */
    boolean explains(List<TokenLine> lines, PegLabels pegs) {
        long unexplained = lines.stream()
                .filter(line -> meaningOf(line, pegs) == NonMove.UNCLEAR)
                .mapToLong(line -> {
                    int names = line.indicesOf(pegs::isPeg).size();
                    return Keyword.COMMENTARY.isIn(line.tokens())
                                    && names <= pegs.keys().size() + 1
                            ? 0
                            : names;
                })
                .sum();
        return unexplained <= pegTokensIn(lines).size();
    }

    public LineMeaning meaningOf(TokenLine line, PegLabels pegs) {
        List<Token> tokens = line.tokens();
        Optional<LinePattern> match = LinePattern.firstMatch(patterns, line);
        if (match.isPresent()) {
            return match.get().read(tokens, pegs);
        }
        return tokens.isEmpty() || ignoredWordings.contains(line.wording()) ? NonMove.IGNORED : NonMove.UNCLEAR;
    }
}
