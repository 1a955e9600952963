package hanoi.program.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.TreeMap;

/** A program's output as text. The tracers count it in bytes, and a trace counts it in characters. */
final class PrintedText {
    private final byte[] bytes;
    private final int length;
    private final String text;
    private final TreeMap<Integer, Integer> charactersByBytes = new TreeMap<>(Map.of(0, 0));

    /** The text of the first {@code length} bytes. */
    PrintedText(byte[] bytes, int length) {
        this.bytes = bytes;
        this.length = length;
        text = decode(0, length);
    }

    String text() {
        return text;
    }

    /** How many characters the first {@code byteCount} bytes make. */
    int charactersIn(int byteCount) {
        int end = Math.max(0, Math.min(byteCount, length));
        while (end > 0 && end < length && continuesCharacter(end)) {
            end--;
        }
        Map.Entry<Integer, Integer> known = charactersByBytes.floorEntry(end);
        int characters = known.getValue() + decode(known.getKey(), end).length();
        charactersByBytes.put(end, characters);
        return Math.min(characters, text.length());
    }

    private boolean continuesCharacter(int index) {
        return (bytes[index] & 0xC0) == 0x80 || (bytes[index] == '\n' && bytes[index - 1] == '\r');
    }

    private String decode(int from, int to) {
        return new String(bytes, from, to - from, UTF_8).replace("\r\n", "\n").replace('\r', '\n');
    }
}
