package hanoi.timeline;

import java.math.BigInteger;

/**
 * A call at its place in a timeline.
 *
 * @param first the number of its first move
 * @param last the number of its last move
 * @param entry the count of lines executed once it has been entered
 * @param exit the count of lines executed once its own last line has been
 */
public record Frame(Call call, BigInteger first, BigInteger last, BigInteger entry, BigInteger exit) {
    public CallSignature signature() {
        return call.signature();
    }
}
