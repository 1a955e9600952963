package hanoi.export;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.Lesson;
import hanoi.lesson.LessonFiles;
import hanoi.lesson.LessonParser;
import hanoi.lesson.Slide;
import hanoi.lesson.words.Block;
import hanoi.lesson.words.Span;
import hanoi.mode.Bookmark;
import hanoi.mode.ModeId;
import hanoi.mode.PanelId;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.picture.Pictures;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.page.BoardWithPanel;
import hanoi.picture.panel.Panel;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.BackgroundTasks;
import hanoi.support.ProgressListener;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The exported page, in a real browser. */
class WebPageTest {
    /** A monitor, a phone held upright, two held sideways, and a laptop at 200% zoom. */
    private static final List<Dimension> SCREENS = List.of(
            new Dimension(1280, 720),
            new Dimension(390, 720),
            new Dimension(844, 340),
            new Dimension(932, 380),
            new Dimension(683, 328));

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    private Path page(Deck deck, Language language) {
        Path file = folder.resolve("page.html");
        deck.write(file, new Appearance(Palette.LIGHT, Messages.in(language)), ProgressListener.NONE);
        return file;
    }

    private Path threeDisks(StepSize stepSize) {
        Bookmark bookmark = Bookmark.of(Setup.of(Catalogue.named("classic"), 3))
                .withPanel(PanelId.CODE)
                .withStepSize(stepSize);
        return page(new RangeDeck(bookmark, BigInteger.ZERO, BigInteger.valueOf(7)), Language.ENGLISH);
    }

    @Test
    void stepsBothWaysByKeysButtonsAndTaps() {
        browser.open(threeDisks(StepSize.MOVE), 1280, 720, false);
        String start = browser.find("main").getDomProperty("innerHTML");
        browser.press(Keys.PAGE_DOWN, Keys.ARROW_RIGHT);
        browser.find("#forward").click();
        browser.tap(700, 400);
        assertThat(browser.text("[aria-live]")).contains("Move 4 of 7");
        assertThat(browser.text("#panel")).contains("CALL STACK");
        browser.press(Keys.PAGE_UP, Keys.ARROW_LEFT);
        browser.find("#back").click();
        assertThat(browser.text("#counter")).startsWith("Move 1 of 7");
        browser.tap(100, 400);
        browser.press(Keys.PAGE_UP);
        assertThat(browser.find("main").getDomProperty("innerHTML")).isEqualTo(start);
        browser.press(Keys.END, Keys.PAGE_DOWN);
        assertThat(browser.text("#place")).isEqualTo("7 / 7");
        assertThat(browser.run("return performance.getEntriesByType('resource').length"))
                .isEqualTo(0L);
    }

    /** Presses a key, and gives where the label of disk 1 was in each frame. The test is the page's clock. */
    private static List<Object> flightAfter(String key) {
        return new ArrayList<>((List<?>) browser.run("""
                let now = 0, next = null;
                performance.now = () => now;
                window.requestAnimationFrame = callback => { next = callback; };
                document.body.dispatchEvent(new KeyboardEvent('keydown', {key: '%s', bubbles: true}));
                const places = [];
                for (now = 1; ; now += 1000 / 30) {
                  const label = [...document.querySelectorAll('#board text')].find(text => text.textContent === '1');
                  const place = label.getAttribute('x') + ',' + label.getAttribute('y');
                  if (place !== places.at(-1)) places.push(place);
                  if (!next) return places;
                  const frame = next;
                  next = null;
                  frame();
                }
                """.formatted(key)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"MOVE", "CALL"})
    void disksAndPilesFlyThereAndBackUnlessMotionIsReduced(StepSize stepSize) {
        Path page = threeDisks(stepSize);
        browser.open(page, 1280, 720, true);
        List<Object> there = flightAfter("PageDown");
        List<Object> back = flightAfter("PageUp");
        Collections.reverse(back);
        assertThat(there).hasSizeGreaterThan(20);
        assertThat(back).containsSequence(there);
        browser.open(page, 1280, 720, false);
        assertThat(flightAfter("PageDown")).containsExactly(there.get(there.size() - 1));
    }

    @Test
    void playsToTheEndAndStops() {
        browser.open(threeDisks(StepSize.CALL), 1280, 720, false);
        browser.find("#play").click();

        browser.find("#play[aria-pressed=false]");
        assertThat(browser.text("#place")).isEqualTo("3 / 3");
    }

    /** Clicks to the end, and lists any text that is cut off, lies on other text, or is too small, and any picture that is off a screen that is wider than tall. */
    private static final String FAULTS = """
            const faults = new Set();
            const forward = document.getElementById('forward');
            for (let step = 0; ; step++) {
              if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.add(step + ' too wide');
              for (const svg of document.querySelectorAll('main svg')) {
                const frame = svg.getBoundingClientRect();
                const seen = [];
                const floor = document.querySelector('footer').getBoundingClientRect().top;
                if (innerWidth > innerHeight && (frame.top < 0 || frame.bottom > floor + 1 || frame.right > innerWidth + 1)) {
                  faults.add(step + ' ' + svg.id + ' is off the screen');
                }
                for (const text of svg.querySelectorAll('text')) {
                  const box = text.getBoundingClientRect();
                  const size = parseFloat(text.style.fontSize) * text.getScreenCTM().a;
                  const middle = (box.top + box.bottom) / 2;
                  const name = step + ' ' + text.textContent;
                  if (size < 8.5) faults.add(name + ' is small: ' + size);
                  if (box.left < frame.left - 1 || box.right > frame.right + 1 || middle - size / 2 < frame.top
                      || middle + size / 2 > frame.bottom) faults.add(name + ' is cut off');
                  for (const other of seen) {
                    if (Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left) > 1.5
                        && Math.abs(middle - other.middle) < 0.4 * (size + other.size)) faults.add(name + ' overlaps ' + other.name);
                  }
                  seen.push({box, middle, size, name});
                }
              }
              if (forward.getAttribute('aria-disabled') === 'true') return [...faults];
              forward.click();
            }
            """;

    @ParameterizedTest
    @CsvSource({"recursion, ENGLISH", "recursion, CHINESE", "colours, ENGLISH", "colours, CHINESE"})
    void aBuiltInLessonIsSmallAndReadableOnAMonitorAndAPhone(String name, Language language) throws IOException {
        Lesson lesson = LessonParser.parse(LessonFiles.read(name, language.code()));
        Path page = page(new LessonDeck(lesson, Notation.DEFAULT), language);
        assertThat(Files.size(page)).isLessThan(3_000_000);
        SoftAssertions softly = new SoftAssertions();
        for (Dimension screen : SCREENS) {
            browser.open(page, screen.width, screen.height, false);
            assertThat(browser.find("html").getDomAttribute("lang")).isEqualTo(language.code());
            softly.assertThat((List<?>) browser.run(FAULTS)).as("at %s", screen).isEmpty();
            assertThat(browser.text("#slides"))
                    .contains(lesson.slides().get(lesson.slides().size() - 1).title());
            browser.find("#contents").click();
            browser.find("#list li:nth-child(3) button").click();
            assertThat(browser.text("#slides"))
                    .startsWith(lesson.slides().get(2).title());
            assertThat(browser.find("#spoken-slide").getDomProperty("textContent"))
                    .contains(Block.plain(lesson.slides().get(2).revealing(0).shownWords()));
        }
        softly.assertAll();
    }

    @Test
    void aSlidesWordsAreRealTextAndALinkDoesNotStep() {
        Lesson lesson = LessonParser.parse("""
                ## *Styled*

                **b** `<c>` [link](https://school.example/?a=1&b=2)

                $$x^2 = 1$$
                $$y_n + z = 2$$

                3. three
                   - inner

                | head |
                |------|
                | cell |

                ```python
                if a < b:
                    pass
                ```

                ## Next
                """);
        browser.open(page(new LessonDeck(lesson, Notation.DEFAULT), Language.ENGLISH), 1280, 720, false);

        assertThat(List.of(
                        "h1 em",
                        "section strong",
                        "p code",
                        "sup",
                        "sub",
                        "ol[start='3'] ul li",
                        "th",
                        "td",
                        "pre span"))
                .map(browser::text)
                .containsExactly("Styled", "b", "<c>", "2", "n", "inner", "head", "cell", "if");
        assertThat(browser.find("pre").getDomProperty("textContent")).isEqualTo("if a < b:\n    pass");
        assertThat(browser.find(".formulas p:first-child span + span").getRect().x)
                .isEqualTo(browser.find(".formulas p + p span + span").getRect().x);
        assertThat(browser.find("a").getDomAttribute("href")).isEqualTo("https://school.example/?a=1&b=2");
        // The test must not leave the page. The link is moved to where any other click would step forward.
        browser.run("const a = document.links[0]; a.onclick = () => false; a.style.marginLeft = '50%'");
        browser.find("a").click();
        assertThat(browser.text("#place")).isEqualTo("Slide 1 / 2");
    }

    @Test
    void pausesComeWithAClickAndOneVoiceSpeaksAboveABoard() {
        Lesson lesson = LessonParser.parse(
                "## A\n\none\n\n. . .\n\ntwo\n\n## B\n    hanoi -n 2 --steps 1\n\nask\n\n. . .\n\ntell\n");
        browser.open(page(new LessonDeck(lesson, Notation.DEFAULT), Language.ENGLISH), 1280, 720, false);
        List<String> shown = new ArrayList<>();
        List<Integer> boardTops = new ArrayList<>();
        for (int step = 0; step < 5; step++) {
            shown.add(browser.text("#slides") + (browser.text("#idea").isEmpty() ? "" : " and an idea"));
            boardTops.add(browser.find("#board").getRect().y);
            browser.press(Keys.PAGE_DOWN);
        }

        assertThat(shown).containsExactly("A\none", "A\none\ntwo", "B\nask", "B and an idea", "B\ntell");
        assertThat(boardTops.subList(2, 5)).containsOnly(boardTops.get(2));
    }

    private void openLesson(String text, int width, int height) {
        Deck deck = new LessonDeck(LessonParser.parse(text), Notation.DEFAULT);
        browser.open(page(deck, Language.ENGLISH), width, height, false);
    }

    private static String numberOf(String label) {
        return (String) browser.run("""
                return [...document.querySelectorAll('#choices button')].find(b => b.textContent === '%s').dataset.number
                """.formatted(label));
    }

    @ParameterizedTest
    @ValueSource(strings = {"predict", "try"})
    void aWrongAnswerStaysOnTheQuestionAndARightOneGoesToItsAnswer(String mode) {
        openLesson("## One\n\n## Ask\n    hanoi -n 3 --mode " + mode + "\n\nYour turn\n", 1280, 720);
        browser.press(Keys.PAGE_DOWN);
        assertThat(browser.text("#stage")).contains("Your turn", "Which move comes next?");
        browser.tap(200, 400);
        browser.tap(900, 400);
        browser.press("4", numberOf("A → B"));
        assertThat(browser.text("#stage")).contains("That would take disk 1 to B", "Not quite");
        assertThat(browser.text(".mistaken")).isEqualTo("A → B");
        assertThat(browser.find("#slider").getDomProperty("value")).isEqualTo("1");

        browser.find("[data-number='" + numberOf("A → C") + "']").click();
        assertThat(browser.text("#stage")).contains("Right!", "Move 1 of 7");
        assertThat(browser.text(".correct:disabled")).isEqualTo("A → C");
        browser.press(Keys.PAGE_DOWN);
        assertThat(browser.text("#stage")).contains("press its number").doesNotContain("on the board", "Right!");
    }

    @Test
    void aTrySlideAsksFromItsOwnPosition() {
        openLesson("## Ask\n    hanoi -n 3 --at 3 --mode try\n", 1280, 720);
        browser.press(numberOf("A → C"));
        assertThat(browser.text("#stage")).contains("Right!", "Move 4 of 7");
    }

    @Test
    void aQuestionThatEndsItsSlideIsAnsweredThere() {
        openLesson("## Ask\n    hanoi -n 3 --mode predict --steps 0\n\n## Next\n", 1280, 720);
        browser.press(numberOf("A → C"));
        assertThat(browser.text("#prompt")).isEqualTo("Right!");
        assertThat(browser.text("#place")).isEqualTo("Slide 1 / 2");
    }

    @Test
    void theAddressKeepsThePlace() {
        openLesson("## A\n\n## B\n\none\n\n. . .\n\ntwo\n\n## C\n", 1280, 720);
        String address = browser.driver.getCurrentUrl();
        browser.driver.get("about:blank");
        browser.driver.get(address + "#2");
        assertThat(browser.text("#place")).isEqualTo("Slide 2 / 3");
        browser.press(Keys.PAGE_DOWN);
        browser.driver.navigate().refresh();
        assertThat(browser.text("#slides")).isEqualTo("B\none\ntwo");
        browser.press(Keys.PAGE_DOWN);
        assertThat(browser.driver.getCurrentUrl()).endsWith("#3");
        browser.driver.navigate().back();
        assertThat(browser.text("#slides")).isEqualTo("B\none\ntwo");
        browser.driver.get(address + "#99");
        assertThat(browser.text("#place")).isEqualTo("Slide 1 / 3");
    }

    @Test
    void spacePlaysWithTimeToReadAndStopsAtAQuestion() {
        String words = "word ".repeat(40);
        openLesson("## A\n\n## B\n\n" + words + "\n\n## C\n    hanoi -n 3 --mode predict\n", 1280, 720);
        browser.run("""
                window.setTimeout = (action, delay) => { window.waiting = {action, delay}; };
                document.getElementById('contents').focus();
                """);
        browser.press(Keys.SPACE);
        assertThat(browser.find("#list").isDisplayed()).isFalse();
        assertThat((Long) browser.run("return waiting.delay")).isGreaterThanOrEqualTo(10_000);
        browser.run("waiting.action()");
        assertThat(browser.text("#prompt")).isEqualTo("Which move comes next?");
        assertThat(browser.find("#play").getDomAttribute("aria-pressed")).isEqualTo("false");
    }

    @Test
    void theArrowsChooseFromTheListAndScrollALongSlide() {
        openLesson("## A\n\n## B\n\n## C\n\n" + "line\n\n".repeat(30) + "## D\n", 844, 340);
        browser.find("#contents").click();
        browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_UP);
        assertThat(browser.text("#place")).isEqualTo("Slide 1 / 4");
        browser.press(Keys.ENTER, Keys.ARROW_DOWN);
        assertThat(browser.text("#place")).isEqualTo("Slide 3 / 4");
        assertThat(browser.run("return scrollY > 0")).isEqualTo(true);
    }

    @Test
    void nothingInvitesAClickThatWouldDoNothing() {
        Bookmark plan = Bookmark.of(Setup.of(Catalogue.named("classic"), 3)).withPanel(PanelId.PLAN);
        Workspace workspace = new Workspace(plan, new BackgroundTasks());
        Appearance appearance = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));
        Panel panel = Panel.create(PanelId.PLAN);
        assertThat(Pictures.strings(panel.draw(workspace, appearance, 420, 720)))
                .contains("Open ›");
        assertThat(Pictures.strings(new BoardWithPanel(appearance, Optional.of(panel), 1280, 720).draw(workspace)))
                .doesNotContain("Open ›");
        assertThat(page(new RangeDeck(plan, BigInteger.ZERO, BigInteger.ONE), Language.ENGLISH))
                .content(StandardCharsets.UTF_8)
                .doesNotContain("Open ›");

        Workspace asking = new Workspace(plan.withMode(ModeId.PREDICT), new BackgroundTasks());
        assertThat(Pictures.strings(new BoardWithPanel(appearance, Optional.empty(), 1280, 720).draw(asking)))
                .contains("Which move comes next?", "A → C")
                .noneMatch(text -> text.contains("on the board"));

        openLesson("## Alone\n", 1280, 720);
        assertThat(browser.driver.findElements(By.cssSelector("button, input"))).noneMatch(WebElement::isDisplayed);
    }

    @Test
    void withScriptsOffTheWordsAreAllThere() {
        browser.driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        try {
            openLesson("## A\n\none\n\n## B\n    hanoi -n 2\n\nask\n\n. . .\n\ntell\n", 390, 844);
            assertThat(browser.text("body")).startsWith("Scripts are off").endsWith("\nA\none\nB\nask\ntell");
            assertThat(browser.find("#play").isDisplayed()).isFalse();
        } finally {
            browser.driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
        }
    }

    @Test
    void findingWordsOpensTheirSlide() {
        Lesson lesson = LessonParser.parse("## One\n\n## Two\n\nA needle\n");
        Path page = page(new LessonDeck(lesson, Notation.DEFAULT), Language.ENGLISH);
        browser.open(page, 1280, 720, false);
        // A link to a piece of text is searched for in the same way as with Ctrl+F.
        browser.driver.get(page.toUri() + "#:~:text=needle");
        browser.find("#forward[aria-disabled=true]");
        assertThat(browser.text("#slides")).isEqualTo("Two\nA needle");
    }

    @Test
    void thePanelIsBesideTheBoardOrOnAPhoneUnderIt() {
        Path page = threeDisks(StepSize.MOVE);
        browser.open(page, 1280, 720, false);
        assertThat(browser.find("#panel").getRect().x)
                .isGreaterThanOrEqualTo(browser.find("#board").getRect().width);
        browser.open(page, 390, 844, false);
        assertThat(browser.find("#panel").getRect().y)
                .isGreaterThan(browser.find("#board").getRect().y + 250);
        assertThat(browser.find("#panel").getRect().width).isEqualTo(390);
    }

    @Test
    void aLessonsWordsStayText() {
        String words = "</script><img src=x onerror=\"document.title='run'\"> &amp; <!-- {{script}} $1 a\u2028b 汉诺塔";
        Bookmark moment = Bookmark.of(Setup.of(Catalogue.named("classic"), 1))
                .withNotation(Map.of(Notation.Setting.PEGS, "</script>,b,c"));
        Slide slide = new Slide(
                List.of(Span.plain(words)),
                List.of(new Block.Paragraph(List.of(Span.plain(words)))),
                List.of("private"),
                Optional.of(moment),
                OptionalInt.empty(),
                0);
        Path page = page(
                new LessonDeck(new Lesson(words, List.of(slide), List.of(1), List.of()), Notation.DEFAULT),
                Language.ENGLISH);
        browser.open(page, 1280, 720, false);
        browser.press(Keys.PAGE_DOWN);
        for (String selector : List.of("title", "h1", "#slides p", "#list button")) {
            assertThat(browser.find(selector).getDomProperty("textContent")).isEqualTo(words);
        }
        assertThat(browser.text("#board")).contains("</script>");
        assertThat(browser.run("return document.images.length")).isEqualTo(0L);
        assertThat(page).content(StandardCharsets.UTF_8).doesNotContain("private");
    }
}
