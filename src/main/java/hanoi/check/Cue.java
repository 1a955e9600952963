package hanoi.check;

import hanoi.model.Colour;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;

/** What a word hints at, in the languages that {@code cues.properties} covers. */
enum Cue {
    FROM,
    /** A "from" that follows its peg, as in Japanese and Korean. */
    FROM_AFTER,
    TO,
    /** An arrow that points to the left. */
    BACK,
    /** With {@link #AT}, says where the disk has been: "was on". */
    EARLIER,
    AT,
    VIA,
    DISK,
    /** May stand between a word and its number, as in "disk no. 3". */
    FILLER,
    /** A "no." that follows its number. */
    NUMBER_AFTER,
    QUANTITY,
    ORDINAL,
    STEP,
    STEP_AFTER,
    /** Between a step and the number of all steps. */
    OF,
    ASIDE,
    PROMPT,
    /** Before the name of a key. */
    PRESS,
    COUNT,
    TALLY,
    REFUSAL,
    CRASH,
    CODE,
    BLUE,
    YELLOW,
    RED,
    OTHER_COLOUR,
    FIRST,
    SECOND,
    THIRD,
    SERIES;

    private static final Map<Cue, List<String>> WORDS = new EnumMap<>(Cue.class);
    private static final Map<String, Set<Cue>> CUES = new HashMap<>();

    static {
        Properties lists = new Properties();
        try (Reader reader = new InputStreamReader(
                Objects.requireNonNull(Cue.class.getResourceAsStream("cues.properties")), StandardCharsets.UTF_8)) {
            lists.load(reader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (Cue cue : values()) {
            String list = lists.getProperty(cue.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            WORDS.put(cue, List.of(Objects.requireNonNull(list).split(" +")));
            cue.messages()
                    .forEach(word -> CUES.computeIfAbsent(word, key -> EnumSet.noneOf(Cue.class))
                            .add(cue));
        }
    }

    List<String> messages() {
        return WORDS.getOrDefault(this, List.of());
    }

    /** @param key as {@link #keyOf} gives it */
    boolean marks(String key) {
        return CUES.getOrDefault(key, Set.of()).contains(this);
    }

    boolean marks(Token token) {
        return marks(token.key());
    }

    boolean isIn(List<Token> tokens) {
        for (Token token : tokens) {
            if (marks(token)) {
                return true;
            }
        }
        return false;
    }

    static boolean isKnown(String key) {
        return CUES.containsKey(key);
    }

    /** A word in lower case, and without its ending if it has a known stem, so that "левого" is "левый". */
    static String keyOf(String word) {
        String key = word.toLowerCase(Locale.ROOT);
        int longestStem = 14;
        for (int end = Math.min(key.length(), longestStem); end > 2 && !isKnown(key); end--) {
            if (isKnown(key.substring(0, end) + "*")) {
                return key.substring(0, end) + "*";
            }
        }
        return key;
    }

    static boolean pointsTheWay(Token token) {
        return TO.marks(token) || FROM.marks(token) || FROM_AFTER.marks(token) || BACK.marks(token);
    }

    /** {@link Colour#PLAIN} unless the word is one of the puzzles' colours. */
    static Colour colourOf(String key) {
        return BLUE.marks(key)
                ? Colour.BLUE
                : YELLOW.marks(key) ? Colour.YELLOW : RED.marks(key) ? Colour.RED : Colour.PLAIN;
    }
}
