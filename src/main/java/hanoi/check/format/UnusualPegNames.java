package hanoi.check.format;

import hanoi.check.input.InputLine;
import hanoi.check.token.Keyword;
import hanoi.check.token.PegOrder;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.check.token.Tokeniser;
import java.util.List;
import java.util.stream.Stream;

/** Finds pegs with names that no keyword list has, such as Paris, Rome and Oslo. */
final class UnusualPegNames {
    private static final int MAX_COLUMNS = 8;
    private static final int MAX_NAME_LENGTH = 40;

    private UnusualPegNames() {}

    /** Three words that take turns in two places of otherwise similar lines are pegs, whatever they mean. */
    static List<String> in(List<InputLine> sample) {
        List<TokenLine> lines = sample.stream().map(Tokeniser.DEFAULT::tokenise).toList();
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
                            && areNames(values)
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
        return isOneLine && areNames(words)
                ? words.stream().map(Token::text).distinct().toList()
                : List.of();
    }

    private static boolean areNames(List<Token> values) {
        return values.stream().map(Token::key).distinct().count() == PegOrder.PEGS
                && !values.stream().allMatch(Token::couldBePeg)
                && !values.stream().allMatch(Tokeniser::isPegPair)
                && values.stream()
                        .map(Token::key)
                        .allMatch(key -> Character.isLetter(key.charAt(0)) && key.length() <= MAX_NAME_LENGTH);
    }
}
