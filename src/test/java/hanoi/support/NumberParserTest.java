package hanoi.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberParserTest {
    private static final BigInteger SEVEN = BigInteger.valueOf(7);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0           | 0
            " 12 "      | 12
            -3          | -3
            1,023       | 1023
            1_000_000   | 1000000
            1 023       | 1023
            1'023       | 1023
            １，０２３  | 1023
            2^63        | 9223372036854775808
            2^64-1      | 18446744073709551615
            2 ^ 10 + 1  | 1025
            2⁶⁴−1       | 18446744073709551615
            ２＾３      | 8
            2……3        | 8
            """)
    void readsNumbersAsPeopleTypeThem(String text, BigInteger value) {
        assertThat(NumberParser.parse(text)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ten", "1,5", "1.5", "1,0234", "1e3", "2^", "2^-1", "2^3^4", "5-1", "end"})
    void refusesWhatItWouldHaveToGuessAt(String text) {
        assertThatThrownBy(() -> NumberParser.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("error.number [");
    }

    @Test
    void refusesAPowerTooLargeToWorkOut() {
        assertThatThrownBy(() -> NumberParser.parse("9^99999999999")).hasMessageStartingWith("error.number.huge");
    }

    @Test
    void aMoveLiesBetweenTheStartAndTheEnd() {
        assertThat(NumberParser.parseMove("0", SEVEN)).isZero();
        assertThat(NumberParser.parseMove("7", SEVEN)).isEqualTo(SEVEN);
        assertThat(NumberParser.parseMove("End", SEVEN)).isEqualTo(SEVEN);
        assertThatThrownBy(() -> NumberParser.parseMove("8", SEVEN)).hasMessage("error.move.range [8, 7]");
        assertThatThrownBy(() -> NumberParser.parseMove("-1", SEVEN)).hasMessage("error.move.range [-1, 7]");
    }
}
