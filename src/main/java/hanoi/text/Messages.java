package hanoi.text;

import hanoi.model.Tray;
import hanoi.support.Message;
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
public final class Messages {
    static final List<String> TOPICS = List.of("puzzles", "window", "commands", "checking", "export");

    private static final Map<Language, Messages> LOADED = new ConcurrentHashMap<>();

    private final Language language;
    private final Properties sentences = new Properties();

    private Messages(Language language) {
        this.language = language;
        for (String topic : TOPICS) {
            InputStream stream = Messages.class.getResourceAsStream(language.code() + "/" + topic + ".properties");
            try (Reader reader = new InputStreamReader(Objects.requireNonNull(stream, topic), StandardCharsets.UTF_8)) {
                sentences.load(reader);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public static Messages in(Language language) {
        return LOADED.computeIfAbsent(language, Messages::new);
    }

    public Language language() {
        return language;
    }

    public Set<String> keys() {
        return sentences.stringPropertyNames();
    }

    /** The sentence {@code key}, filled with {@code values} as {@link Message} describes. Lists are joined. */
    public String get(String key, Object... values) {
        String pattern = Objects.requireNonNull(sentences.getProperty(key), key);
        if (values.length == 0) {
            return pattern;
        }
        return new MessageFormat(pattern, Locale.US)
                .format(Arrays.stream(values).map(this::word).toArray());
    }

    public String get(Message message) {
        return get(message.key(), message.values().toArray());
    }

    /** The phrase with a capital first letter, for those that may begin with "disk 3". */
    public String sentence(Message message) {
        String text = get(message);
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private Object word(Object value) {
        if (value instanceof Message message) {
            return get(message);
        }
        if (value instanceof Tray tray) {
            return get("disk." + tray.colour().id(), tray.size());
        }
        if (value instanceof List<?> list) {
            return list.stream().map(item -> word(item).toString()).collect(Collectors.joining(get("list.separator")));
        }
        return value instanceof Number ? value : value.toString();
    }
}
