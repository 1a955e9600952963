package hanoi.check.format;

import hanoi.check.format.OutputFormat.Evidence;
import hanoi.check.token.Keyword;
import hanoi.check.token.PegOrder;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.check.token.Tokeniser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Learns an {@link OutputFormat} from sample lines. Lines of one shape make a table, each table gives a guess at which of
 * its columns are the pegs, and the most convincing guess is the main wording of a move.
 */
final class FormatLearner {
    /** One move among more lines than this proves little: it may be a comment in a program. */
    private static final int MAX_LINES_AROUND_ONE_MOVE = 8;

    /** A sample with this many moves may have been cut anywhere, even between two lines about the same move. */
    private static final int MANY_MOVES = 100;

    private FormatLearner() {}

    /** @param sample lines that are not empty */
    static Optional<OutputFormat> learn(List<TokenLine> sample, PegOrder order) {
        List<PegColumns> guesses = PegColumns.bestOfEachShape(sample, order).stream()
                .filter(guess -> !guess.hasTooManyPegs()
                        && !TextKind.isCodeOrStackFrame(guess.table().lines().get(0)))
                .toList();
        long codeLines = TextKind.codeLines(sample);
        return guesses.stream()
                // A program's source code mentions pegs here and there.
                .filter(guess -> guess.table().rows() > 2 * codeLines)
                .filter(guess ->
                        isConvincing(guess, sample.size(), order.given().isPresent() || guess.isFamiliar()))
                .max(Comparator.comparingDouble(FormatLearner::score))
                .map(main -> withOtherWordings(main, guesses, sample, order));
    }

    static OutputFormat fromTemplate(String template, Tokeniser tokeniser, List<TokenLine> sample) {
        // {colour} prints nothing for a disk that has none.
        List<LinePattern> patterns = Stream.of(template, template.replace("{colour}", ""))
                .map(text -> LinePattern.ofTemplate(text, tokeniser))
                .distinct()
                .filter(pattern -> sample.stream().anyMatch(line -> pattern.matches(line.tokens())))
                .toList();
        return new OutputFormat(patterns, companionWordings(patterns, sample), Optional.empty(), Evidence.DIRECTION);
    }

    private static boolean isConvincing(PegColumns guess, int lineCount, boolean familiarNames) {
        int rows = guess.table().rows();
        boolean bare = guess.table().firstRow().stream().allMatch(Token::couldBePeg);
        if (rows > 2) {
            int signs = guess.varyingColumns() + (familiarNames ? 1 : 0);
            return guess.isDirected() ? signs >= 1 : !guess.namesAllPegs() && signs + (bare ? 1 : 0) >= 2;
        }
        // One or two lines show no pattern, so everything else about them must be right.
        boolean garbled = guess.table()
                .lines()
                .get(0)
                .text()
                .chars()
                .anyMatch(letter -> letter == '\uFFFD' || (Character.isISOControl(letter) && letter != '\t'));
        return familiarNames
                && !garbled
                && !guess.isCallTrace()
                && (rows == 2 || lineCount <= MAX_LINES_AROUND_ONE_MOVE)
                && (guess.isDirected() || bare || lineCount < 2 * rows);
    }

    /** Moves are usually the commonest lines, but a trace or a drawing can outnumber them. */
    private static double score(PegColumns guess) {
        int rows = guess.table().rows();
        return (rows - 0.5)
                * (guess.isCallTrace() ? 0.1 : 1)
                * (guess.isDirected() ? 1 : guess.isNumbered() ? 0.3 : 0.5)
                * (guess.varyingColumns() == 0 && rows > 2 ? 0.2 : 1);
    }

    private static OutputFormat withOtherWordings(
            PegColumns main, List<PegColumns> guesses, List<TokenLine> sample, PegOrder order) {
        int start = sample.indexOf(main.table().lines().get(0));
        LinePattern mainPattern =
                main.patternUnder(start == 0 ? List.of() : sample.get(start - 1).tokens());
        List<LinePattern> patterns = new ArrayList<>(List.of(mainPattern));
        Set<List<String>> ignored = new HashSet<>();
        for (PegColumns other : guesses) {
            if (other.equals(main) || !other.hasSamePegsAs(main)) {
                continue;
            }
            if (isAnotherWording(other, main, mainPattern)) {
                patterns.add(other.pattern());
            } else if (other.table().rows() > 1 && (other.isCallTrace() || repeatsEachMove(other, main))) {
                ignored.add(other.table().lines().get(0).wording());
            }
        }
        ignored.addAll(companionWordings(patterns, sample));
        patterns.forEach(pattern -> ignored.remove(pattern.wording()));
        Optional<PegColumns> rival = PegColumns.guesses(main.table(), order).stream()
                .skip(1)
                .filter(main::tiesWith)
                .findFirst();
        // Numbers that come and go after the pegs are a tower, and not the disk.
        boolean trailsTower = patterns.stream()
                .anyMatch(pattern -> pattern.disk() > pattern.to()
                        && guesses.stream()
                                .map(PegColumns::pattern)
                                .anyMatch(other -> other.size() != pattern.size()
                                        && other.wording().equals(pattern.wording())));
        return new OutputFormat(
                patterns, ignored, rival.map(PegColumns::pattern), trailsTower ? Evidence.WEAK : main.evidence());
    }

    private static boolean isAnotherWording(PegColumns other, PegColumns main, LinePattern mainPattern) {
        List<TokenLine> lines = other.table().lines();
        List<TokenLine> moves = main.table().lines();
        List<Token> tokens = other.table().firstRow();
        if (Keyword.ERROR.isIn(tokens) || repeatsEachMove(other, main)) {
            return false;
        }
        // The smallest disk makes every other move, so the base case and the recursive case take turns.
        if (alternate(moves, lines) && (other.isDirected() || !other.namesAllPegs())) {
            return lines.size() > 1 || other.isDirected() || !main.isDirected();
        }
        boolean isTrace = other.isCallTrace() && !(main.isCallTrace() && main.namesAllPegs() == other.namesAllPegs());
        if (isTrace || (main.isDirected() && !other.isDirected())) {
            return false;
        }
        int line = lines.get(0).number();
        boolean betweenMoves = line > moves.get(0).number()
                && line < moves.get(moves.size() - 1).number();
        return lines.size() > 1
                || (other.isDirected() && mainPattern.allowsOneOff(other.pattern(), tokens, betweenMoves));
    }

    /** Whether exactly one line of {@code inner} stands between each two of {@code outer}. */
    private static boolean alternate(List<TokenLine> outer, List<TokenLine> inner) {
        return inner.size() == outer.size() - 1
                && IntStream.range(0, inner.size())
                        .allMatch(i -> outer.get(i).number() <= inner.get(i).number()
                                && inner.get(i).number() <= outer.get(i + 1).number());
    }

    /** Whether each move is told twice, as by "Moving…" and then "Moved…". A sample may end between the two. */
    private static boolean repeatsEachMove(PegColumns other, PegColumns main) {
        int rows = Math.min(other.table().rows(), main.table().rows());
        return Math.abs(other.table().rows() - main.table().rows()) <= (rows < MANY_MOVES ? 0 : 1)
                && other.pegPairs(rows).equals(main.pegPairs(rows));
    }

    /** The wordings that come with every move, and are not merely a move with something missing. */
    private static Set<List<String>> companionWordings(List<LinePattern> patterns, List<TokenLine> sample) {
        List<TokenLine> others = sample.stream()
                .filter(line -> LinePattern.firstMatch(patterns, line).isEmpty())
                .toList();
        int moves = sample.size() - others.size();
        // One fewer than the moves would be a damaged recursive case, unless the sample was merely cut short.
        int minLines = Math.max(2, moves < MANY_MOVES ? moves : moves - 1);
        return others.stream().collect(Collectors.groupingBy(TokenLine::wording)).values().stream()
                .filter(group -> group.size() >= minLines)
                .map(group -> group.get(0))
                .filter(line -> patterns.stream()
                        .noneMatch(pattern -> pattern.wording().equals(line.wording())
                                || (pattern.hasWords() && pattern.nearlyMatches(line.tokens()))))
                .map(TokenLine::wording)
                .collect(Collectors.toSet());
    }
}
