package hanoi.text;

import java.util.stream.Stream;

/** Escapes a text as one cell of a CSV file, so that a spreadsheet shows it as text. */
public final class CsvCell {
    /** Spreadsheets treat a cell that starts with one of these as a formula, even when it is quoted. */
    private static final String FORMULA_SIGNS = "=+-@＝＋－＠\t\r";

    private CsvCell() {}

    public static String of(String value) {
        boolean formula = Stream.of(value, value.strip())
                .anyMatch(start -> !start.isEmpty() && FORMULA_SIGNS.indexOf(start.charAt(0)) >= 0);
        String text = formula ? "'" + value : value;
        // Spreadsheets in much of Europe split cells at semicolons.
        boolean special = text.chars().anyMatch(letter -> "\",;\t\r\n".indexOf(letter) >= 0);
        return special ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
