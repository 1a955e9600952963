package hanoi.check;

import hanoi.check.Token.Kind;
import hanoi.model.Colour;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts lines into {@link Token tokens}. */
final class Tokeniser {
    private static final int MAX_REMEMBERED = 10_000;
    private static final int LONGEST_UNSPACED = 4;
    private static final String RIGHT_ARROWS = ">→⇒⟶⟹➔➜➝➞➡⇨↦⭢▶►»";
    private static final String LEFT_ARROWS = "<←⇐⟵⟸⬅⇦◀◄«";
    private static final Pattern GLUED = Pattern.compile("[abc]{2}|[xyz]{2}|[0-3]{2}");
    private static final List<String> ORDINALS = List.of("st", "nd", "rd", "th");

    /** How finely pegs are parted from the neighbours that they are glued to. */
    enum Grain {
        WORDS,
        /** As in {@code AC} and {@code fromAtoC}. */
        LETTERS,
        /** As in {@code 13} too, at the price of never reading thirteen. */
        DIGITS
    }

    private final List<String> names;
    private final Kind kindOfNames;
    private final boolean coloured;
    private final boolean fine;
    private final boolean partsNumbers;
    private final Map<String, Token> messages = new HashMap<>();

    /**
     * @param names further names of pegs, which may hold spaces and punctuation
     * @param coloured whether the {@code b} of {@code 2b} is a colour
     */
    Tokeniser(Collection<String> names, boolean coloured, Grain unit) {
        this.names = names.stream()
                .map(Plain::of)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
        // All three pegs must be of one kind, or the lines that name them would differ in shape.
        kindOfNames = this.names.stream().anyMatch(name -> name.chars().allMatch(Character::isDigit))
                ? Kind.NUMBER
                : Kind.NAME;
        this.coloured = coloured;
        fine = unit != Grain.WORDS;
        partsNumbers = unit == Grain.DIGITS;
    }

    static Tokeniser plain() {
        return new Tokeniser(List.of(), false, Grain.WORDS);
    }

    /** Whether a word's key may be two pegs run together. */
    static boolean isGlued(String key) {
        return GLUED.matcher(key).matches();
    }

    /** Whether a run of digits may be several tokens. */
    boolean partsNumbers() {
        return partsNumbers;
    }

    boolean readsColours() {
        return coloured;
    }

    Line line(Piece piece) {
        String text = piece.text();
        List<Token> tokens = new ArrayList<>();
        int gap = 0;
        int at = 0;
        while (at < text.length()) {
            Token token = text.charAt(at) == ' ' ? null : tokenAt(text, at, gap, tokens);
            if (token == null) {
                gap |= Token.gapOf(text.charAt(at++));
                continue;
            }
            at += token.text().length();
            // Arrows at the start of a line are indentation, and ">>" is one arrow.
            boolean idle = isArrow(token)
                    && (tokens.isEmpty()
                            ? !piece.continues()
                            : tokens.get(tokens.size() - 1).key().equals(token.key()));
            if (!idle) {
                tokens.add(token);
                gap = 0;
            }
        }
        return new Line(piece, tokens, gap);
    }

    private static boolean isArrow(Token token) {
        return token.key().equals("→") || token.key().equals("←");
    }

    private @Nullable Token tokenAt(String text, int at, int gap, List<Token> before) {
        char first = text.charAt(at);
        if (first < '0' && first != '-' && names.isEmpty()) {
            return null;
        }
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            int end = at + name.length();
            if (text.regionMatches(true, at, name, 0, name.length())
                    && (end == text.length()
                            || !runsOn(text, end)
                            || (Character.isDigit(text.charAt(end)) ? partsNumbers : fine))) {
                return new Token(kindOfNames, text.substring(at, end), Cue.keyOf(name), at, gap);
            }
        }
        if (Character.isDigit(first) || isMinus(text, at)) {
            return number(text, at, gap);
        }
        if (isLetter(first)) {
            int end = first < 0x80 ? at : Numerals.end(text, at);
            return end > at && numbersSomething(text, at, end, before)
                    ? new Token(
                            Kind.NUMBER,
                            text.substring(at, end),
                            Long.toString(Numerals.value(text.substring(at, end))),
                            at,
                            gap)
                    : asNameOfKey(word(text, at, gap), before);
        }
        String arrow = RIGHT_ARROWS.indexOf(first) >= 0 ? "→" : LEFT_ARROWS.indexOf(first) >= 0 ? "←" : null;
        return arrow == null ? null : new Token(Kind.WORD, text.substring(at, at + 1), arrow, at, gap);
    }

    /** The "Enter" of "Press Enter" does not mark the trace of a call. */
    private static Token asNameOfKey(Token word, List<Token> before) {
        return word.kind() == Kind.WORD && !before.isEmpty() && Cue.PRESS.marks(before.get(before.size() - 1))
                ? new Token(Kind.WORD, word.text(), "⏎", word.at(), word.gap())
                : word;
    }

    /** Whether a numeral is a step's or a disk's. Any other may be the name of a peg, or a part of a word. */
    private static boolean numbersSomething(String text, int start, int end, List<Token> before) {
        Token last = before.isEmpty() ? null : before.get(before.size() - 1);
        String lead = last != null && last.at() + last.text().length() == start ? last.key() : "";
        String next = unspacedAt(text, end);
        boolean linked = Cue.FILLER.marks(next) || (Cue.ORDINAL.marks(lead) && Cue.QUANTITY.marks(next));
        return Cue.STEP.marks(lead)
                || Cue.DISK.marks(lead)
                || Cue.STEP_AFTER.marks(next)
                || (linked && Cue.DISK.marks(unspacedAt(text, end + next.length())));
    }

    private static String unspacedAt(String text, int at) {
        return at < text.length() ? text.substring(at, unspacedEnd(text, at)) : "";
    }

    private static boolean runsOn(String text, int at) {
        char last = text.charAt(at - 1);
        char next = text.charAt(at);
        return Character.isDigit(last) ? Character.isDigit(next) : isSpaced(last) && isSpaced(next);
    }

    /** As in "disk -1", but not in "A -1-> C" or "A-1". */
    private static boolean isMinus(String text, int at) {
        if (text.charAt(at) != '-' || at == 0 || text.charAt(at - 1) != ' ') {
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

    private Token number(String text, int at, int gap) {
        int end = digitsEnd(text, at + 1);
        if (partsNumbers && GLUED.matcher(text).region(at, end).matches()) {
            end = at + 1;
        }
        int start = at;
        while (start < end - 1 && text.charAt(start) == '0') {
            start++;
        }
        String key = text.substring(start, end);
        // In a row such as "1,3,100" the commas part fields, not thousands.
        boolean isField = text.startsWith(",", at - 1);
        while (!isField && text.startsWith(",", end) && digitsEnd(text, end + 1) == end + 4) {
            key += text.substring(end + 1, end + 4);
            end += 4;
        }
        if (end + 2 <= text.length()
                && isSpaced(text.charAt(end))
                && ORDINALS.contains(text.substring(end, end + 2))
                && (end + 2 == text.length() || !runsOn(text, end + 2))) {
            end += 2;
        }
        return new Token(Kind.NUMBER, end - at == key.length() ? key : text.substring(at, end), key, at, gap);
    }

    private Token word(String text, int at, int gap) {
        String word = text.substring(at, isSpaced(text.charAt(at)) ? spacedEnd(text, at) : unspacedEnd(text, at));
        Colour colour = coloured && at > 0 && Character.isDigit(text.charAt(at - 1))
                ? colourOf(text.charAt(at), at + 1 < text.length() ? text.charAt(at + 1) : ' ')
                : Colour.PLAIN;
        if (colour != Colour.PLAIN) {
            return new Token(Kind.COLOUR, colour.letter(), colour.id(), at, gap);
        }
        if (isPosition(word)) {
            return new Token(Kind.POSITION, word, word, at, gap);
        }
        if (messages.size() > MAX_REMEMBERED) {
            messages.clear();
        }
        Token known = messages.computeIfAbsent(word, Tokeniser::classified);
        return new Token(known.kind(), known.text(), known.key(), at, gap);
    }

    /** The colour that a letter stands for, unless it begins a word, or else {@link Colour#PLAIN}. */
    static Colour colourOf(char letter, char next) {
        Colour colour = switch (letter) {
            case 'b' -> Colour.BLUE;
            case 'y' -> Colour.YELLOW;
            case 'r' -> Colour.RED;
            default -> Colour.PLAIN;
        };
        return isSpaced(next) ? Colour.PLAIN : colour;
    }

    private static Token classified(String word) {
        String key = Cue.keyOf(word);
        boolean name = (word.length() == 1 && isSpaced(word.charAt(0))) || PegOrder.knows(key);
        boolean colour = Cue.colourOf(key) != Colour.PLAIN || Cue.OTHER_COLOUR.marks(key);
        return new Token(name ? Kind.NAME : colour ? Kind.COLOUR : Kind.WORD, word, key, 0, 0);
    }

    private static boolean isPosition(String word) {
        int pegs = 0;
        while (pegs < word.length() && word.charAt(pegs) >= 'A' && word.charAt(pegs) <= 'C') {
            pegs++;
        }
        return pegs == word.length() && pegs > 2;
    }

    private int spacedEnd(String text, int at) {
        int end = at + 1;
        while (end < text.length() && continuesWord(text, end)) {
            end++;
        }
        return fine && GLUED.matcher(text).region(at, end).matches() ? at + 1 : end;
    }

    private boolean continuesWord(String text, int at) {
        char letter = text.charAt(at);
        return (letter >= 'a' && letter <= 'z' && !fine) || (isSpaced(letter) && !partsAt(text, at));
    }

    /** "TowerA" is always two words. */
    private boolean partsAt(String text, int at) {
        return (Character.isLowerCase(text.charAt(at - 1))
                        && Character.isUpperCase(text.charAt(at))
                        && (at + 1 == text.length() || !isSpaced(text.charAt(at + 1))))
                || (fine && ("ABCXYZ".indexOf(text.charAt(at - 1)) >= 0 || "ABCXYZ".indexOf(text.charAt(at)) >= 0));
    }

    /** Without spaces to go by, a word is the longest one known, or else one character. */
    private static int unspacedEnd(String text, int at) {
        int end = at + 1;
        while (end < Math.min(text.length(), at + LONGEST_UNSPACED) && text.charAt(end) > 0x7F) {
            end++;
        }
        while (end > at + 1 && !Cue.isKnown(text.substring(at, end))) {
            end--;
        }
        return end;
    }

    private static boolean isLetter(char letter) {
        if (letter < 0x80) {
            return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
        }
        return Character.isAlphabetic(letter)
                || (Character.getType(letter) == Character.NON_SPACING_MARK && letter < 0xFE00);
    }

    /** Whether this is a letter of a script that sets its words apart. Korean glues its particles on, so it is not. */
    private static boolean isSpaced(char letter) {
        return isLetter(letter) && letter < 0x2E80 && (letter < 0x0E00 || letter > 0x0EFF);
    }
}
