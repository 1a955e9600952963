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
 * All the text that users see, in one language.
 *
 * <pre>{@code
 * Messages english = Messages.in(Language.ENGLISH);
 * english.get("caption.move", 1023);             // "Move 1,023"
 * english.get(Message.of("caption.move", 1023)); // the same
 * }</pre>
 *
 * <p>Each key names a {@link MessageFormat} pattern in {@code hanoi/text/LANGUAGE/TOPIC.properties}.
 */
public final class Messages {
    static final List<String> TOPICS =
            List.of("puzzles", "plans", "listings", "window", "commands", "checking", "export");

    private static final Map<Language, Messages> LOADED = new ConcurrentHashMap<>();

    private final Language language;
    private final Properties patterns = new Properties();

    private Messages(Language language) {
        this.language = language;
        for (String topic : TOPICS) {
            InputStream stream = Messages.class.getResourceAsStream(language.code() + "/" + topic + ".properties");
            try (Reader reader = new InputStreamReader(Objects.requireNonNull(stream, topic), StandardCharsets.UTF_8)) {
                patterns.load(reader);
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
        return patterns.stringPropertyNames();
    }

    /**
     * The text for {@code key}, with {@code values} in its placeholders as {@link Message} describes. A list is written
     * as its items with separators.
     */
    public String get(String key, Object... values) {
        String pattern = Objects.requireNonNull(patterns.getProperty(key), key);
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
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private Object localise(Object value) {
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
}
