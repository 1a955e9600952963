package hanoi.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The move count of an algorithm that parks k disks, carries the rest on three pegs, and brings the k back. There is no
 * simple closed form, so it gives the cost of every k.
 *
 * @param chosen gives the k that the algorithm takes for n disks
 */
public record BestSplit(IntUnaryOperator chosen) implements MoveCount {
    public static final String PARKING = "2·T(k)";
    public static final String CARRYING = "2^(n−k) − 1";

    /** The moves that it takes to park {@code k} disks and bring them back, and to carry the others. */
    public record Split(int k, BigInteger parking, BigInteger carrying) {
        public BigInteger moves() {
            return parking.add(carrying);
        }
    }

    /** The splits of n disks, from k = 0 to n − 1. The parked disks are themselves split in the best way. */
    public List<Split> splits(int n) {
        List<BigInteger> fewest = new ArrayList<>(List.of(BigInteger.ZERO));
        for (int disks = 1; disks < n; disks++) {
            fewest.add(splits(disks, fewest).stream()
                    .map(Split::moves)
                    .min(Comparator.naturalOrder())
                    .orElseThrow());
        }
        return splits(n, fewest);
    }

    private static List<Split> splits(int n, List<BigInteger> fewest) {
        return IntStream.range(0, n)
                .mapToObj(k -> new Split(
                        k,
                        fewest.get(k).shiftLeft(1),
                        BigInteger.ONE.shiftLeft(n - k).subtract(BigInteger.ONE)))
                .toList();
    }
}
