package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.input.HtmlText;
import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionReader;
import hanoi.support.ProgressListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers that were typed into a web page, and so arrive as HTML. */
class TypedAnswersTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "A -&gt; B<br>A -&gt; C<br />\nB -&gt; C",
                "<p dir=\"ltr\">A&nbsp;-&gt;&nbsp;B</p>\n<p><b>A</b> -&#62;\n C</p><p>B -> C</p>",
                "<div>A -> B<div>A -> C</div>B -> C</div>",
                "<ol><li>A -> B<li><p>A -> C</p><li>B -> C</ol>",
                "<pre><code>A -> B\nA -> C\nB -> C</code></pre>",
                "<span style=\"white-space: pre-wrap\">A -> B\nA -> C\nB -> C</span>",
                "<!DOCTYPE html><title>C -> A</title><p>A -> B<!-- C -> A --><script>C -> A</script>"
                        + "<p hidden>C -> A<p>A -> C<p>B -> C"
            })
    void htmlIsShownAndCheckedAsABrowserShowsIt(String html) {
        assertThat(Checker.text(html)).isEqualTo("A -> B\nA -> C\nB -> C");
        assertThat(Checks.summary(Checks.check(html, ""))).isEqualTo("shortest 3");
    }

    @Test
    void aTablesRowIsALine() {
        assertThat(Checker.text("<table><tr><td><p>A</p></td>\n<td><p>B</p></td><tr><td>A<td>C</table>"))
                .isEqualTo("A\tB\nA\tC");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<A> -> <B>\n<A> -> <C>\n<B> -> <C>\n",
                "<P> -> <Q>\n<P> -> <R>\n<Q> -> <R>\n",
                "B <- A\nC <- A\nC <- B\n",
                "<a,b>\n<a,c>\n<b,c>\n"
            })
    void angleBracketsAloneAreNotHtml(String text) {
        assertThat(Checker.text(text)).isEqualTo(text);
    }

    @Test
    void aFaultIsOnTheLineThatIsShown(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.html"), "<p>A &rarr; B<br>A &rarr; B<br>B &rarr; C</p>");

        assertThat(Checker.text(Submission.of(file), new SubmissionReader(), Assignment.OPEN, 100))
                .isEqualTo("A → B\nA → B\nB → C");
        assertThat(Checks.summary(Checker.check(file, Assignment.OPEN, ProgressListener.NONE)))
                .isEqualTo("illegal 1 line 2");
    }

    @Test
    void htmlHasASizeLimit() {
        Report report = Checks.check("<pre>" + " ".repeat(HtmlText.MAX_CHARACTERS), "");

        assertThat(report.verdict()).isEqualTo(Verdict.UNREADABLE);
        assertThat(Checks.explained(report)).contains("2,000,000 characters");
    }
}
