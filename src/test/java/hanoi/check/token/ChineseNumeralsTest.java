package hanoi.check.token;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChineseNumeralsTest {
    @ParameterizedTest
    @CsvSource({
        "一, 1",
        "十, 10",
        "十四, 14",
        "二十, 20",
        "一百零二, 102",
        "一〇二, 102",
        "两千零四十八, 2048",
        "一万六千三百八十三, 16383",
        "一百零四萬八千五百七十五, 1048575"
    })
    void aNumeralHasItsValueAndEndsBeforeTheNextWord(String numeral, long value) {
        assertThat(ChineseNumerals.value(numeral)).isEqualTo(value);
        assertThat(ChineseNumerals.end("第" + numeral + "步", 1)).isEqualTo(1 + numeral.length());
    }
}
