package hanoi.check.format;

import hanoi.check.input.InputLine;
import hanoi.check.input.LineReader;
import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.check.token.Tokeniser;
import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.support.Message;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One way of wording a move: the {@link Token#symbol symbols} of its tokens, and the index of each field among them. For
 * "Move disk 1 from A to C", {@code disk} is 2, {@code from} is 4, {@code to} is 6, and the rest are {@link #ABSENT}.
 *
 * @param punctuation what stands before each token
 * @param unusedNumber a number that is small enough for a disk, but was not taken for one
 */
public record LinePattern(
        List<String> symbols,
        List<Integer> punctuation,
        int step,
        int disk,
        int colour,
        int from,
        int to,
        int unusedNumber) {
    public static final int ABSENT = -1;

    /** The symbol that matches any token. */
    private static final String ANY = "ANY";

    private static final Set<String> VALUE_SYMBOLS = Set.of(ANY, "NUMBER", "NAME", "COLOUR", "POSITION");
    private static final List<String> FIELDS = List.of("move", "disk", "colour", "from", "to");

    /** Numbers from here up stand in for a template's fields while it is tokenised. No real template holds them. */
    private static final int PLACEHOLDER = 918_273_640;

    /** The pattern of the lines that a template such as {@code {disk}: {from} -> {to}} prints. */
    static LinePattern ofTemplate(String template, Tokeniser tokeniser) {
        String text = LineReader.normalise(template);
        for (String field : FIELDS) {
            text = text.replace("{" + field + "}", " " + (PLACEHOLDER + FIELDS.indexOf(field)) + " ");
        }
        // The added spaces must not turn a hyphen into a minus sign.
        text = text.replace("- ", "-").replace(" -", "- ");
        List<Token> tokens = tokeniser.tokenise(new InputLine(1, text, false)).tokens();
        List<Integer> fields =
                tokens.stream().map(token -> token.number() - PLACEHOLDER).toList();
        // The step and the disk must be numbers, but the colour and the pegs may be anything.
        List<String> symbols = IntStream.range(0, tokens.size())
                .mapToObj(i -> fields.get(i) >= FIELDS.indexOf("colour") && fields.get(i) < FIELDS.size()
                        ? ANY
                        : tokens.get(i).symbol())
                .toList();
        return new LinePattern(
                symbols,
                punctuationOf(tokens),
                fields.indexOf(0),
                fields.indexOf(1),
                fields.indexOf(2),
                fields.indexOf(3),
                fields.indexOf(4),
                ABSENT);
    }

    /** A pattern that matches tokens like these, before it is known what they mean. */
    static LinePattern withoutFields(List<Token> tokens) {
        List<String> symbols = tokens.stream().map(Token::symbol).toList();
        return new LinePattern(symbols, punctuationOf(tokens), ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, ABSENT);
    }

    static List<Integer> punctuationOf(List<Token> tokens) {
        return tokens.stream().map(Token::punctuation).toList();
    }

    public static Optional<LinePattern> firstMatch(List<LinePattern> patterns, TokenLine line) {
        return patterns.stream()
                .filter(pattern -> pattern.matches(line.tokens()))
                .findFirst();
    }

    public int size() {
        return symbols.size();
    }

    /** Its fixed words and arrows. */
    public List<String> wording() {
        return symbols.stream()
                .filter(symbol -> !VALUE_SYMBOLS.contains(symbol))
                .toList();
    }

    public boolean hasWords() {
        return !VALUE_SYMBOLS.containsAll(symbols);
    }

    public boolean matches(List<Token> tokens) {
        return tokens.size() == size() && IntStream.range(0, size()).allMatch(i -> matchesAt(i, tokens.get(i)));
    }

    /** For tokens cut out of a longer line. There a match is more easily an accident, so punctuation must agree too. */
    public boolean matchesExactly(List<Token> tokens) {
        return matches(tokens)
                && IntStream.range(1, size()).allMatch(i -> tokens.get(i).punctuation() == punctuation.get(i));
    }

    private boolean matchesAt(int index, Token token) {
        return symbols.get(index).equals(token.symbol()) || symbols.get(index).equals(ANY);
    }

    /** The move in tokens that match this pattern. */
    public LineMeaning read(List<Token> tokens, PegLabels pegs) {
        int source = pegs.keys().indexOf(tokens.get(from).key());
        int target = pegs.keys().indexOf(tokens.get(to).key());
        int number = disk == ABSENT ? PrintedMove.NO_DISK : tokens.get(disk).number();
        boolean isBadDisk = disk == ABSENT ? Keyword.NOTHING.isIn(tokens) : !PrintedMove.isDiskNumber(number);
        if (source < 0 || target < 0 || isBadDisk) {
            return LineMeaning.NonMove.BAD_FIELD;
        }
        Colour named = colour == ABSENT
                ? Colour.PLAIN
                : Keyword.colourOf(tokens.get(colour).key());
        return new PrintedMove(new Move(new Peg(source), new Peg(target)), number, named);
    }

    /** Whether the tokens are this pattern with one token wrong, missing or added, or this pattern cut short. */
    public boolean nearlyMatches(List<Token> tokens) {
        // The cut may fall inside the last word.
        boolean cutShort = tokens.size() >= 2
                && tokens.size() < size()
                && IntStream.range(0, Math.max(2, tokens.size() - 1)).allMatch(i -> matchesAt(i, tokens.get(i)));
        return cutShort || (size() > 2 && longestCommonSubsequence(tokens) >= Math.max(size(), tokens.size()) - 1);
    }

    /** Whether the tokens have this pattern's words, and only its values are lost, as in "from None to None". */
    public boolean hasLostItsValues(TokenLine line) {
        List<String> words = line.wording().stream()
                .filter(word -> !Keyword.NOTHING.matches(word))
                .toList();
        return words.equals(wording())
                && line.tokens().size() <= size()
                && (words.size() > 2 || (line.tokens().size() == size() && Keyword.NOTHING.isIn(line.tokens())));
    }

    /** A looser likeness, which is enough to distrust a line that stands between moves. */
    public boolean resembles(TokenLine line) {
        boolean similarWords = hasWords()
                ? !Collections.disjoint(line.wording(), wording())
                : line.wording().size() <= 1;
        return similarWords
                && 2 * longestCommonSubsequence(line.tokens())
                        >= Math.max(size(), line.tokens().size());
    }

    /**
     * Whether a line in another pattern, used only once, is a move too. If it is nearly this pattern, it must say all that
     * this one does, or else it is a damaged line.
     */
    public boolean allowsOneOff(LinePattern other, List<Token> tokens, boolean betweenMoves) {
        boolean complete = disk == ABSENT || other.disk != ABSENT;
        return nearlyMatches(tokens)
                ? complete && (betweenMoves || tokens.size() == size())
                : betweenMoves && Keyword.DISK.isIn(tokens);
    }

    private int longestCommonSubsequence(List<Token> tokens) {
        int[] longest = new int[size() + 1];
        for (Token token : tokens) {
            int diagonal = 0;
            for (int i = 1; i <= size(); i++) {
                int above = longest[i];
                longest[i] = matchesAt(i - 1, token) ? diagonal + 1 : Math.max(above, longest[i - 1]);
                diagonal = above;
            }
        }
        return longest[size()];
    }

    /** The fields in their order, such as "step, disk, from, to". */
    public Message description() {
        List<Integer> indices = List.of(step, disk, colour, from, to, unusedNumber);
        List<Message> names = IntStream.range(0, indices.size())
                .boxed()
                .filter(i -> indices.get(i) != ABSENT)
                .sorted(Comparator.comparing(indices::get))
                .map(i -> Message.of("reading.field." + (i < FIELDS.size() ? FIELDS.get(i) : "other")))
                .toList();
        return Message.of("reading.fields", names);
    }
}
