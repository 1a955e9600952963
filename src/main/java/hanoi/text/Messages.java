package hanoi.text;

import hanoi.mode.explain.PegKeys;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.model.Tray;
import hanoi.solver.listing.NamedArguments;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.timeline.CallSignature;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * All the text that users see, in one language.
 *
 * <pre>{@code
 * Messages english = Messages.in(Language.ENGLISH);
 * english.get("caption.move", 1023);             // "Move 1,023"
 * english.get(Message.of("caption.move", 1023)); // the same
 * }</pre>
 *
 * <p>Each key names a {@link MessageFormat} pattern in {@code hanoi/text/LANGUAGE/TOPIC.properties}.
 *
 * @param namesControls whether advice names a control of the window, by the key's {@code .window} form, and not an option
 */
public record Messages(Language language, Notation notation, boolean namesControls) {
    static final List<String> TOPICS = List.of(
            "puzzles",
            "plans",
            "listings",
            "window",
            "commands",
            "checking",
            "export",
            "lessons",
            "running",
            "faults",
            "programs");
    private static final Map<Language, Properties> PATTERNS = new ConcurrentHashMap<>();
    private static final Notation LETTERS = Notation.DEFAULT.forPegs(PegNames.MAX_PEGS);
    private static final Pattern LEADING_VALUE = Pattern.compile("\\{(\\d)}");

    public Messages(Language language, Notation notation) {
        this(language, notation, false);
    }

    /** The messages that call the pegs by their letters. */
    public static Messages in(Language language) {
        return new Messages(language, LETTERS);
    }

    /** These messages as the window and its pictures word them, with pegs and calls written in {@code other}. */
    public Messages onScreen(Notation other) {
        return new Messages(language, other, true);
    }

    public Set<String> keys() {
        return patterns().stringPropertyNames();
    }

    public String name(Peg peg) {
        // A message may speak of a peg that the puzzle on the board does not have.
        return peg.index() < notation.pegs().names().size() ? notation.pegs().of(peg) : peg.toString();
    }

    /**
     * The text for {@code key}, with {@code values} in its placeholders as {@link Message} describes. A list is written
     * as its items with separators.
     */
    public String get(String key, Object... values) {
        String usual = Objects.requireNonNull(patterns().getProperty(key), key);
        String pattern = namesControls ? patterns().getProperty(key + ".window", usual) : usual;
        if (values.length == 0) {
            return pattern;
        }
        return new MessageFormat(pattern, Locale.US)
                .format(Arrays.stream(values).map(this::localise).toArray());
    }

    public String get(Message message) {
        return get(message.key(), message.values().toArray());
    }

    /**
     * Like {@link #get(Message)}, with a capital first letter. Use it for messages that may begin with a value, such as
     * "disk 3".
     */
    public String capitalised(Message message) {
        String text = get(message);
        return text.isEmpty() || beginsWithName(message)
                ? text
                : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** The name of a peg or a function keeps its own letter case. */
    private boolean beginsWithName(Message message) {
        Matcher leading = LEADING_VALUE.matcher(patterns().getProperty(message.key()));
        if (!leading.lookingAt()) {
            return false;
        }
        Object value = message.values().get(Integer.parseInt(leading.group(1)));
        return value instanceof Peg
                || value instanceof CallSignature
                || (value instanceof Message inner && beginsWithName(inner));
    }

    private Object localise(Object value) {
        if (value instanceof Peg peg) {
            return name(peg);
        }
        if (value instanceof NamedArguments arguments) {
            return arguments.in(notation);
        }
        if (value instanceof PegKeys) {
            return localise(notation.pegs().keys().names());
        }
        if (value instanceof CallSignature signature) {
            return notation.call(signature);
        }
        if (value instanceof Message message) {
            return get(message);
        }
        if (value instanceof Tray tray) {
            return get("disk." + tray.colour().id(), tray.size());
        }
        if (value instanceof List<?> list) {
            return list.stream()
                    .map(item -> localise(item).toString())
                    .collect(Collectors.joining(get("list.separator")));
        }
        return value instanceof Number ? value : value.toString();
    }

    private Properties patterns() {
        return PATTERNS.computeIfAbsent(language, Messages::load);
    }

    private static Properties load(Language language) {
        Properties patterns = new Properties();
        for (String topic : TOPICS) {
            InputStream stream = Messages.class.getResourceAsStream(language.code() + "/" + topic + ".properties");
            try (Reader reader = new InputStreamReader(Objects.requireNonNull(stream, topic), StandardCharsets.UTF_8)) {
                patterns.load(reader);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return patterns;
    }
}
