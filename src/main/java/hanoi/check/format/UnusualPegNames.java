package hanoi.check.format;

import hanoi.check.input.InputLine;
import hanoi.check.token.Keyword;
import hanoi.check.token.PegOrder;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.check.token.Tokeniser;
import hanoi.check.token.Tokeniser.Splitting;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds pegs with names that no keyword list has, such as Paris, Rome and Oslo. */
final class UnusualPegNames {
    private static final int MAX_COLUMNS = 8;
    private static final int MAX_NAME_LENGTH = 40;

    private static final Pattern NUMBERED_WORD = Pattern.compile("\\b([A-Za-z]{2,})_?\\d\\b");

    private UnusualPegNames() {}

    /** Spare pegs such as aux1 and aux2, which would otherwise be read as one peg and a disk's number. */
    private static List<String> numberedSpares(List<InputLine> sample) {
        return sample.stream()
                .flatMap(line -> NUMBERED_WORD.matcher(line.text()).results())
                .filter(word -> Keyword.MIDDLE_PEG.matches(Keyword.keyOf(word.group(1))))
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    /** A few words that take turns in two places of otherwise similar lines are pegs, whatever they mean. */
    static List<String> in(List<InputLine> sample, int pegs) {
        List<String> spares = pegs > 3 ? numberedSpares(sample) : List.of();
        Tokeniser tokeniser = new Tokeniser(new PegOrder(pegs, Optional.empty()), spares, false, Splitting.WORDS);
        List<TokenLine> lines = sample.stream().map(tokeniser::tokenise).toList();
        for (TokenTable table : TokenTable.group(
                lines, line -> line.tokens().stream().map(Token::isNumber).toList())) {
            List<Integer> varying = table.columnsWhere(token -> !token.isNumber()).stream()
                    .filter(table::varies)
                    .limit(MAX_COLUMNS)
                    .toList();
            for (int left : varying) {
                for (int right : varying) {
                    List<Token> values = table.lines().stream()
                            .flatMap(line -> Stream.of(left, right).map(line.tokens()::get))
                            .toList();
                    if (left < right
                            && table.rows() > 2
                            && areNames(values, pegs, tokeniser)
                            && table.shareDiffering(left, right) > 0.8) {
                        return values.stream().map(Token::text).distinct().toList();
                    }
                }
            }
        }
        // A text of one line has no columns, but may consist of nothing but pegs, numbers and arrows.
        List<Token> words = lines.stream()
                .flatMap(line -> line.tokens().stream())
                .filter(token -> !token.isNumber() && !Keyword.showsDirection(token))
                .toList();
        boolean isOneLine = lines.get(lines.size() - 1).number() == 1;
        return isOneLine && areNames(words, pegs, tokeniser)
                ? words.stream().map(Token::text).distinct().toList()
                : spares;
    }

    private static boolean areNames(List<Token> values, int pegs, Tokeniser tokeniser) {
        long count = values.stream().map(Token::key).distinct().count();
        // A short game may leave a fourth peg unused.
        return count >= 3
                && count <= pegs
                && !values.stream().allMatch(Token::couldBePeg)
                && !values.stream().allMatch(tokeniser::isPegPair)
                && values.stream()
                        .map(Token::key)
                        .allMatch(key -> Character.isLetter(key.charAt(0)) && key.length() <= MAX_NAME_LENGTH);
    }
}
