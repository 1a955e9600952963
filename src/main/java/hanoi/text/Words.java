package hanoi.text;

import hanoi.model.Phrase;
import hanoi.model.Tray;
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
import java.util.stream.Collectors;

/**
 * Everything Hanoi says in one language. Sentences are {@link MessageFormat} patterns in
 * {@code hanoi/text/LANGUAGE/TOPIC.properties}.
 */
public final class Words {
    static final List<String> TOPICS = List.of("puzzles", "window", "commands", "checking", "export");

    private static final Map<Language, Words> LOADED = new ConcurrentHashMap<>();

    private final Language language;
    private final Properties sentences = new Properties();

    private Words(Language language) {
        this.language = language;
        for (String topic : TOPICS) {
            InputStream stream = Words.class.getResourceAsStream(language.code() + "/" + topic + ".properties");
            try (Reader reader = new InputStreamReader(Objects.requireNonNull(stream, topic), StandardCharsets.UTF_8)) {
                sentences.load(reader);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public static Words in(Language language) {
        return LOADED.computeIfAbsent(language, Words::new);
    }

    public Language language() {
        return language;
    }

    public Set<String> keys() {
        return sentences.stringPropertyNames();
    }

    /** The sentence {@code key}, filled with {@code values} as {@link Phrase} describes. Lists are joined. */
    public String say(String key, Object... values) {
        String pattern = Objects.requireNonNull(sentences.getProperty(key), key);
        if (values.length == 0) {
            return pattern;
        }
        return new MessageFormat(pattern, Locale.US)
                .format(Arrays.stream(values).map(this::word).toArray());
    }

    public String say(Phrase phrase) {
        return say(phrase.key(), phrase.values().toArray());
    }

    /** The phrase with a capital first letter, for those that may begin with "disk 3". */
    public String sentence(Phrase phrase) {
        String text = say(phrase);
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private Object word(Object value) {
        if (value instanceof Phrase phrase) {
            return say(phrase);
        }
        if (value instanceof Tray tray) {
            return say("disk." + tray.colour().id(), tray.size());
        }
        if (value instanceof List<?> list) {
            return list.stream().map(item -> word(item).toString()).collect(Collectors.joining(say("list.separator")));
        }
        return value instanceof Number ? value : value.toString();
    }
}
