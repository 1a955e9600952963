package hanoi.check.token;

import hanoi.check.input.InputLine;
import hanoi.check.input.LineReader;
import hanoi.check.token.Token.Category;
import hanoi.model.Colour;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts lines into tokens. {@code Move disk 1: A->C} gives two words, a number, a name, an arrow and a name. */
public final class Tokeniser {
    /** Knows no special names of pegs, and no colours. */
    public static final Tokeniser DEFAULT =
            new Tokeniser(new PegOrder(3, Optional.empty()), List.of(), false, Splitting.WORDS);

    private static final int MAX_UNSPACED_WORD_LENGTH = 4;
    private static final String RIGHT_ARROWS = ">→⇒⟶⟹➔➜➝➞➡⇨↦⭢▶►»";
    private static final String LEFT_ARROWS = "<←⇐⟵⟸⬅⇦◀◄«";

    private static final List<String> ORDINAL_ENDINGS = List.of("st", "nd", "rd", "th");
    private static final Map<Character, Colour> COLOUR_LETTERS =
            Map.of('b', Colour.BLUE, 'y', Colour.YELLOW, 'r', Colour.RED);

    /** How finely to split text in which spaces have been left out. */
    public enum Splitting {
        WORDS,
        /** Splits the pegs out of {@code AC} and {@code fromAtoC}. */
        LETTERS,
        /** Splits {@code 13} too, at the price of never reading thirteen. */
        DIGITS
    }

    private final PegOrder order;
    private final Pattern pegPair;
    private final Pattern position;
    private final List<String> pegNames;
    private final Category pegCategory;
    private final boolean coloured;
    private final Splitting splitting;

    /**
     * Makes a tokeniser for one text.
     *
     * @param pegNames names to keep whole, which may hold spaces and punctuation
     * @param coloured whether the {@code b} of {@code 2b} is a colour
     */
    public Tokeniser(PegOrder order, List<String> pegNames, boolean coloured, Splitting splitting) {
        this.order = order;
        pegPair = Pattern.compile(order.pegs() == 4 ? "[a-d]{2}|[w-z]{2}|[0-4]{2}" : "[abc]{2}|[xyz]{2}|[0-3]{2}");
        position = Pattern.compile(order.pegs() == 4 ? "[A-D]{3,}" : "[ABC]{3,}");
        this.pegNames = pegNames.stream()
                .map(LineReader::normalise)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
        // All the pegs must be of one category, or the lines that name them would differ in shape.
        boolean numbered = this.pegNames.stream().anyMatch(name -> name.chars().allMatch(Character::isDigit));
        pegCategory = numbered ? Category.NUMBER : Category.NAME;
        this.coloured = coloured;
        this.splitting = splitting;
    }

    /** Whether a token may be two pegs joined, like {@code ac}. */
    public boolean isPegPair(Token token) {
        return pegPair.matcher(token.key()).matches();
    }

    public TokenLine tokenise(InputLine line) {
        String text = line.text();
        List<Token> tokens = new ArrayList<>();
        int punctuation = 0;
        int at = 0;
        while (at < text.length()) {
            Token previous = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
            Token token = tokenAt(text, at, previous);
            if (token == null) {
                punctuation |= Token.punctuationOf(text.charAt(at++));
                continue;
            }
            at = token.end();
            // Arrows at the start of a line are indentation, and ">>" is one arrow.
            boolean isArrow = token.key().equals("→") || token.key().equals("←");
            boolean skip = isArrow
                    && (previous == null
                            ? !line.isContinuation()
                            : previous.key().equals(token.key()));
            if (!skip) {
                tokens.add(token.withPunctuation(punctuation));
                punctuation = 0;
            }
        }
        KeyOrder.sort(text, tokens);
        return new TokenLine(line, tokens, punctuation);
    }

    /** The token that starts at this index, or null if the character there is punctuation. */
    private @Nullable Token tokenAt(String text, int at, @Nullable Token previous) {
        for (String name : pegNames) {
            int end = at + name.length();
            if (text.regionMatches(true, at, name, 0, name.length()) && mayEndName(text, end)) {
                return new Token(pegCategory, text.substring(at, end), Keyword.keyOf(name), at, 0);
            }
        }
        char first = text.charAt(at);
        if (Character.isDigit(first) || isMinus(text, at)) {
            return number(text, at);
        }
        if (isLetter(first)) {
            int end = ChineseNumerals.end(text, at);
            if (end > at && isStepOrDiskNumeral(text, at, end, previous)) {
                String numeral = text.substring(at, end);
                return new Token(Category.NUMBER, numeral, Long.toString(ChineseNumerals.value(numeral)), at, 0);
            }
            return word(text, at, previous);
        }
        String arrow = RIGHT_ARROWS.indexOf(first) >= 0 ? "→" : LEFT_ARROWS.indexOf(first) >= 0 ? "←" : null;
        return arrow == null ? null : new Token(Category.WORD, String.valueOf(first), arrow, at, 0);
    }

    private boolean mayEndName(String text, int end) {
        return isWordBoundary(text, end)
                || (Character.isDigit(text.charAt(end)) ? splitting == Splitting.DIGITS : splitting != Splitting.WORDS);
    }

    private static boolean isWordBoundary(String text, int at) {
        if (at == text.length()) {
            return true;
        }
        char last = text.charAt(at - 1);
        char next = text.charAt(at);
        return Character.isDigit(last) ? !Character.isDigit(next) : !isSpacedLetter(last) || !isSpacedLetter(next);
    }

    /** Any other Chinese numeral may be the name of a peg, or a part of a word. */
    private static boolean isStepOrDiskNumeral(String text, int start, int end, @Nullable Token previous) {
        String before = previous != null && previous.end() == start ? previous.key() : "";
        String after = unspacedWordAt(text, end);
        // As in 三号盘 and 第三个盘.
        boolean linked =
                Keyword.FILLER.matches(after) || (Keyword.ORDINAL.matches(before) && Keyword.QUANTITY.matches(after));
        return Keyword.STEP.matches(before)
                || Keyword.DISK.matches(before)
                || Keyword.STEP_AFTER.matches(after)
                || (linked && Keyword.DISK.matches(unspacedWordAt(text, end + after.length())));
    }

    /** True in "disk -1" and "(-1, A, C)", but not in "A -1-> C" or "A-1". */
    private static boolean isMinus(String text, int at) {
        if (text.charAt(at) != '-' || (at > 0 && " \t,([=#".indexOf(text.charAt(at - 1)) < 0)) {
            return false;
        }
        int end = digitsEnd(text, at + 1);
        return end > at + 1 && !text.startsWith("-", end);
    }

    private static int digitsEnd(String text, int at) {
        int end = at;
        while (end < text.length() && Character.isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Reads {@code 7}, {@code 007}, {@code 7th} or {@code 7,000}. */
    private Token number(String text, int at) {
        int end = digitsEnd(text, at + 1);
        if (splitting == Splitting.DIGITS
                && pegPair.matcher(text).region(at, end).matches()) {
            end = at + 1;
        }
        int firstDigit = at;
        while (firstDigit < end - 1 && text.charAt(firstDigit) == '0') {
            firstDigit++;
        }
        // In a row such as "1,3,100" the commas separate fields, not thousands.
        boolean isField = text.startsWith(",", at - 1);
        while (!isField && text.startsWith(",", end) && digitsEnd(text, end + 1) == end + 4) {
            end += 4;
        }
        String key = text.substring(firstDigit, end).replace(",", "");
        if (end + 2 <= text.length()
                && ORDINAL_ENDINGS.contains(text.substring(end, end + 2))
                && isWordBoundary(text, end + 2)) {
            end += 2;
        }
        return new Token(Category.NUMBER, text.substring(at, end), key, at, 0);
    }

    private Token word(String text, int at, @Nullable Token previous) {
        Colour colour = coloured && at > 0 && Character.isDigit(text.charAt(at - 1))
                ? COLOUR_LETTERS.get(text.charAt(at))
                : null;
        if (colour != null && isWordBoundary(text, at + 1)) {
            return new Token(Category.COLOUR, colour.letter(), colour.id(), at, 0);
        }
        String word = isSpacedLetter(text.charAt(at)) ? spacedWordAt(text, at) : unspacedWordAt(text, at);
        if (position.matcher(word).matches()) {
            return new Token(Category.POSITION, word, word, at, 0);
        }
        String key = Keyword.keyOf(word);
        if ((word.length() == 1 && isSpacedLetter(word.charAt(0))) || order.isKnownName(key)) {
            return new Token(Category.NAME, word, key, at, 0);
        }
        if (Keyword.colourOf(key) != Colour.PLAIN || Keyword.OTHER_COLOUR.matches(key)) {
            return new Token(Category.COLOUR, word, key, at, 0);
        }
        // The "Enter" of "Press Enter" must not be taken for the "enter" that traces a call.
        boolean namesKey = previous != null && Keyword.PRESS.matches(previous);
        return new Token(Category.WORD, word, namesKey ? "⏎" : key, at, 0);
    }

    private String spacedWordAt(String text, int at) {
        int end = at + 1;
        while (!isWordBoundary(text, end) && !startsNewWord(text, end)) {
            end++;
        }
        boolean isPair = splitting != Splitting.WORDS
                && pegPair.matcher(text).region(at, end).matches();
        return text.substring(at, isPair ? at + 1 : end);
    }

    /** "TowerA" is always two words. "fromAtoC" is four only when splitting finely. */
    private boolean startsNewWord(String text, int at) {
        char last = text.charAt(at - 1);
        char next = text.charAt(at);
        return (Character.isLowerCase(last) && Character.isUpperCase(next) && isWordBoundary(text, at + 1))
                || (splitting != Splitting.WORDS
                        && (order.capitals().indexOf(last) >= 0
                                || order.capitals().indexOf(next) >= 0));
    }

    /** In a script without spaces, a word is the longest keyword that starts here, or else one character. */
    private static String unspacedWordAt(String text, int at) {
        int end = Math.min(text.length(), at + 1);
        while (end < Math.min(text.length(), at + MAX_UNSPACED_WORD_LENGTH) && text.charAt(end) > 0x7F) {
            end++;
        }
        while (end > at + 1 && !Keyword.isKnown(text.substring(at, end))) {
            end--;
        }
        return text.substring(at, end);
    }

    /** Accents count as letters, but the variation selectors of emoji, from U+FE00, do not. */
    private static boolean isLetter(char letter) {
        return Character.isAlphabetic(letter)
                || (Character.getType(letter) == Character.NON_SPACING_MARK && letter < 0xFE00);
    }

    /** Whether its script puts spaces between words, unlike Thai, Lao, Chinese, Japanese and the particles of Korean. */
    private static boolean isSpacedLetter(char letter) {
        return isLetter(letter) && letter < 0x2E80 && (letter < 0x0E00 || letter > 0x0EFF);
    }
}
