package hanoi.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private static final Position SMALL_LEFT_LARGE_RIGHT =
            Position.of(Tower.EMPTY.push(Tray.plain(1)), Tower.EMPTY, Tower.EMPTY.push(Tray.plain(2)));

    @ParameterizedTest
    @CsvSource({
        "true,  BA, EMPTY_PEG,    refusal.empty,   [B]",
        "true,  AA, SAME_PEG,     refusal.same,    '[1, A]'",
        "true,  CA, ONTO_SMALLER, refusal.smaller, '[2, 1]'",
        "false, AC, NOT_JOINED,   refusal.apart,   '[A, C]'"
    })
    void anIllegalMoveIsRefusedWithItsReason(
            boolean free, String move, RuleViolation.Kind kind, String key, String values) {
        Rules rules = free ? Rules.allLinked(3) : Rules.neighboursLinked(3);

        RuleViolation refusal = rules.violation(
                        SMALL_LEFT_LARGE_RIGHT, Move.parseAll(move).get(0))
                .orElseThrow();

        assertThat(refusal.kind()).isEqualTo(kind);
        assertThat(refusal.reason().key()).isEqualTo(key);
        assertThat(refusal.reason().values()).hasToString(values);
    }

    @Test
    void neighboursMayNotJumpTheMiddlePeg() {
        assertThat(Rules.allLinked(3).legalMoves(SMALL_LEFT_LARGE_RIGHT)).isEqualTo(Move.parseAll("AB AC CB"));
        assertThat(Rules.neighboursLinked(3).legalMoves(SMALL_LEFT_LARGE_RIGHT)).isEqualTo(Move.parseAll("AB CB"));
        assertThat(Rules.allLinked(4).linksAllPegs()).isTrue();
        assertThat(Rules.neighboursLinked(3).linksAllPegs()).isFalse();
    }

    @Test
    void equalSizesStackInEitherOrder() {
        Position pair = Position.of(
                Tower.EMPTY.push(new Tray(2, Colour.BLUE)), Tower.EMPTY.push(new Tray(2, Colour.RED)), Tower.EMPTY);

        assertThat(Rules.allLinked(3).legalMoves(pair)).containsAll(Move.parseAll("AB BA"));
    }
}
