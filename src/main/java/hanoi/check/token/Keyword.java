package hanoi.check.token;

import hanoi.model.Colour;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;

/** What a word hints at. The words themselves, in many languages, are in {@code keywords.properties}. */
public enum Keyword {
    FROM,
    /** A "from" that follows its peg, as in Japanese and Korean. */
    FROM_AFTER,
    TO,
    LEFT_ARROW,
    /** With {@link #AT}, says where the disk has been: "was on". */
    EARLIER,
    AT,
    VIA,
    DISK,
    /** May stand between a word and its number, like the "no." of "disk no. 3". */
    FILLER,
    /** A "no." that follows its number, as in 3号. */
    NUMBER_AFTER,
    /** A measure word, as in 3个. */
    QUANTITY,
    ORDINAL,
    STEP,
    STEP_AFTER,
    /** As in "1 of 7". */
    OF,
    /** Typical of a banner, a total or the trace of a call, and not of a move. */
    COMMENTARY,
    PROMPT,
    /** Comes before the name of a key. */
    PRESS,
    DISK_COUNT,
    MOVE_COUNT,
    ERROR,
    CRASH,
    /** What a variable without a value prints. */
    NOTHING,
    /** The kind of {@link #COMMENTARY} that may share a line with the last move. */
    ENDING,
    LEFTWARDS,
    RIGHTWARDS,
    MIDWAY,
    BLUE,
    YELLOW,
    RED,
    OTHER_COLOUR,
    LEFT_PEG,
    MIDDLE_PEG,
    RIGHT_PEG,
    /** Names that come in threes, such as x y z. */
    PEG_SERIES,
    /** Names that come in fours. */
    FOUR_PEG_SERIES;

    private static final int MIN_STEM_LENGTH = 3;
    private static final int MAX_STEM_LENGTH = 14;
    private static final Properties WORD_LISTS = new Properties();
    private static final Map<String, Set<Keyword>> BY_WORD = new HashMap<>();

    static {
        try (Reader reader = new InputStreamReader(
                Objects.requireNonNull(Keyword.class.getResourceAsStream("keywords.properties")),
                StandardCharsets.UTF_8)) {
            WORD_LISTS.load(reader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (Keyword keyword : values()) {
            for (String word : keyword.words()) {
                BY_WORD.computeIfAbsent(word, key -> EnumSet.noneOf(Keyword.class))
                        .add(keyword);
            }
        }
    }

    List<String> words() {
        String list = WORD_LISTS.getProperty(name().toLowerCase(Locale.ROOT).replace('_', '-'));
        return List.of(Objects.requireNonNull(list).split(" +"));
    }

    /** Takes a word in the form that {@link #keyOf} gives. */
    public boolean matches(String key) {
        return BY_WORD.getOrDefault(key, Set.of()).contains(this);
    }

    public boolean matches(Token token) {
        return matches(token.key());
    }

    public boolean isIn(List<Token> tokens) {
        return tokens.stream().anyMatch(this::matches);
    }

    /** Whether the tokens say "done", and nothing else that a banner or a total would. */
    public static boolean isEnding(List<Token> tokens) {
        return ENDING.isIn(tokens)
                && tokens.stream().filter(COMMENTARY::matches).allMatch(ENDING::matches);
    }

    public static boolean isKnown(String key) {
        return BY_WORD.containsKey(key);
    }

    /** A word in lower case, and without its ending if its stem is listed: "левого" and "левый" both give "лев*". */
    public static String keyOf(String word) {
        String key = word.toLowerCase(Locale.ROOT);
        for (int end = Math.min(key.length(), MAX_STEM_LENGTH); end >= MIN_STEM_LENGTH && !isKnown(key); end--) {
            String stem = key.substring(0, end) + "*";
            if (isKnown(stem)) {
                return stem;
            }
        }
        return key;
    }

    public static boolean showsDirection(Token token) {
        return TO.matches(token) || FROM.matches(token) || FROM_AFTER.matches(token) || LEFT_ARROW.matches(token);
    }

    /** {@link Colour#PLAIN} unless the word is one of the puzzles' colours. */
    public static Colour colourOf(String key) {
        return BLUE.matches(key)
                ? Colour.BLUE
                : YELLOW.matches(key) ? Colour.YELLOW : RED.matches(key) ? Colour.RED : Colour.PLAIN;
    }
}
