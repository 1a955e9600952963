package hanoi.tracer;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Chooses a method's breakpoints. Returns are found in its bytecode, because asking to hear of every method's exit
 * would slow the library's methods too.
 */
final class Stops {
    private static final int GOTO = 167;
    private static final int TABLE_SWITCH = 170;
    private static final int LOOKUP_SWITCH = 171;
    private static final int FIRST_RETURN = 172;
    private static final int LAST_RETURN = 177;
    private static final int THROW = 191;
    private static final Set<Integer> STORES_OF_OBJECTS = Set.of(58, 75, 76, 77, 78);
    private static final int WIDE = 196;
    private static final int INCREMENT = 132;
    /** The length of each instruction, by its opcode, twenty to a line. Those of no fixed length have 0. */
    private static final String LENGTHS = "11111111111111112323"
            + "32222211111111111111"
            + "11111111111111222221"
            + "11111111111111111111"
            + "11111111111111111111"
            + "11111111111111111111"
            + "11111111111131111111"
            + "11111111111113333333"
            + "33333333320011111133"
            + "33333553231133110433"
            + "55";

    final Map<Long, Stop> byIndex = new HashMap<>();
    private final DeclaredFunction function;

    Stops(Method method, Source source, DeclaredFunction function) throws AbsentInformationException {
        this.function = function;
        at(0);
        int previous = 0;
        for (Location location : method.allLineLocations()) {
            int line = source.statements.getOrDefault(location.lineNumber(), location.lineNumber());
            if (!source.isClosingBrace(location.lineNumber())) {
                if (line != previous) {
                    at(location.codeIndex()).line = line;
                }
                previous = line;
            }
        }
        ByteBuffer code = ByteBuffer.wrap(method.bytecodes());
        boolean followsJump = false;
        for (int index = 0; index < code.limit(); index += length(code, index)) {
            int opcode = code.get(index) & 0xFF;
            boolean isReturn = opcode >= FIRST_RETURN && opcode <= LAST_RETURN;
            if (isReturn) {
                at(index).isReturn = true;
            } else if (followsJump && STORES_OF_OBJECTS.contains(opcode)) {
                // Only a catch begins so. Stopping there shows that the exception has left the calls above.
                at(index).line = method.locationOfCodeIndex(index).lineNumber();
            } else if (opcode == GOTO && code.getShort(index + 1) < 0) {
                // Each turn of a loop that is all on one line is a step too.
                int target = index + code.getShort(index + 1);
                int line = method.locationOfCodeIndex(index).lineNumber();
                if (!byIndex.containsKey((long) target) && !hasLineBetween(target, index)) {
                    at(index).line = line;
                }
            }
            followsJump = isReturn || opcode == GOTO || opcode == THROW;
        }
    }

    private boolean hasLineBetween(int from, int to) {
        return byIndex.keySet().stream().anyMatch(index -> from < index && index <= to && at(index).line > 0);
    }

    private Stop at(long index) {
        return byIndex.computeIfAbsent(index, missing -> new Stop(function));
    }

    private static int length(ByteBuffer code, int index) {
        int opcode = code.get(index) & 0xFF;
        int table = (index + 4) / 4 * 4;
        switch (opcode) {
            case TABLE_SWITCH:
                return table + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1) - index;
            case LOOKUP_SWITCH:
                return table + 8 + 8 * code.getInt(table + 4) - index;
            case WIDE:
                return (code.get(index + 1) & 0xFF) == INCREMENT ? 6 : 4;
            default:
                return LENGTHS.charAt(opcode) - '0';
        }
    }
}
