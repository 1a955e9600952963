package hanoi.lesson.words;

import java.util.Set;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Text;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;

/**
 * Keeps Markdown from reading arithmetic as emphasis. The asterisks of {@code 2*2*2} and {@code 2**n} and the underscores
 * of {@code __init__} stay text, and what stands between dollar signs becomes a {@link FormulaNode}.
 */
final class Arithmetic implements InlineContentParserFactory, InlineContentParser {
    /** A formula as it was written. It is displayed if it had two dollar signs on each side. */
    static final class FormulaNode extends CustomNode {
        final String source;
        final boolean isDisplayed;

        FormulaNode(String source, boolean isDisplayed) {
            this.source = source;
            this.isDisplayed = isDisplayed;
        }
    }

    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('*', '_', '$');
    }

    @Override
    public InlineContentParser create() {
        return this;
    }

    @Override
    public ParsedInline tryParse(InlineParserState state) {
        Scanner scanner = state.scanner();
        org.commonmark.parser.beta.Position start = scanner.position();
        if (scanner.peek() == '$') {
            return formula(scanner);
        }
        boolean isText = scanner.peek() == '*'
                ? isOperand(scanner.peekPreviousCodePoint(), ")]}")
                        && scanner.matchMultiple('*') > 0
                        && isOperand(scanner.peekCodePoint(), "([{")
                : scanner.next("__")
                        && scanner.match(letter -> letter >= 'a' && letter <= 'z') > 0
                        && scanner.next("__");
        return isText
                ? ParsedInline.of(
                        new Text(scanner.getSource(start, scanner.position()).getContent()), scanner.position())
                : ParsedInline.none();
    }

    /** Chinese has no spaces, so there an asterisk between two characters is emphasis. */
    private static boolean isOperand(int character, String brackets) {
        return (Character.isLetterOrDigit(character) && !Character.isIdeographic(character))
                || brackets.indexOf(character) >= 0;
    }

    /** As in Pandoc, "$5 and $6" is no formula: one touches both its signs, and no digit follows it. */
    private static ParsedInline formula(Scanner scanner) {
        boolean isDisplayed = scanner.matchMultiple('$') == 2;
        org.commonmark.parser.beta.Position start = scanner.position();
        if (scanner.find('$') <= 0) {
            return ParsedInline.none();
        }
        String source = scanner.getSource(start, scanner.position()).getContent();
        boolean isClosed = isDisplayed
                ? scanner.next("$$")
                : scanner.next('$')
                        && source.equals(source.strip())
                        && !source.contains("`")
                        && !Character.isDigit(scanner.peek());
        return isClosed
                ? ParsedInline.of(new FormulaNode(source, isDisplayed), scanner.position())
                : ParsedInline.none();
    }
}
