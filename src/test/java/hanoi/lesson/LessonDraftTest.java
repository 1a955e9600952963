package hanoi.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.lesson.words.Block;
import hanoi.mode.Workspace;
import hanoi.options.SlideOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonDraftTest {
    private static final String FILE =
            "# Mine\r\n\r\n## One\r\n\r\n    hanoi -n 3\r\n\r\n<!-- keep -->\r\n\r\n## Two\r\n\r\nWords.\r\n";

    private final LessonDraft draft = new LessonDraft(FILE);
    private final Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 4));

    @Test
    void anyRunOfEditsAgreesWithItsFileAndCanBeUndoneAndRedone() {
        Random random = new Random(16);
        for (int edit = 0; edit < 80; edit++) {
            int count = draft.lesson().slides().size();
            int slide = random.nextInt(Math.max(1, count));
            String text = List.of("a *b*", "### c", "> d\n\ne", "`hanoi -n 3`", "```py", "递归 ", "")
                    .get(random.nextInt(7));
            switch (count == 0 ? 0 : random.nextInt(8)) {
                case 0, 1 ->
                    draft.add(
                            slide, "New", Optional.of(SlideStart.of(workspace)).filter(any -> random.nextBoolean()));
                case 2 -> draft.setLessonTitle(slide, text.replace('\n', ' '));
                case 3 -> draft.setWords(slide, text);
                case 4 -> draft.setNotes(slide, text);
                case 5 -> draft.move(slide, random.nextInt(count));
                case 6 -> draft.setSteps(slide, OptionalInt.of(edit));
                default -> draft.delete(slide);
            }
            assertThat(draft.lesson()).isEqualTo(LessonParser.parse(draft.text()));
        }
        String edited = draft.text();
        while (draft.undoable().isPresent()) {
            draft.undo();
        }
        assertThat(draft.text()).isEqualTo(FILE);
        assertThat(draft.hasUnsavedChanges()).isFalse();
        while (draft.redoable().isPresent()) {
            draft.redo();
        }
        assertThat(draft.text()).isEqualTo(edited);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hanoi -n 3", "＃＃ 4", "a\n\n## b", "a\n\n---\n\nb"})
    void wordsThatWouldBecomeOptionsOrASlideAreRefused(String typed) {
        assertThatThrownBy(() -> draft.setWords(0, typed)).isInstanceOf(BadInputException.class);
        assertThat(draft.text()).isEqualTo(FILE);
    }

    @ParameterizedTest
    @CsvSource({
        "rich, false",
        "rich, true",
        "format-2, false",
        "format-1, true",
        "notes-leak, false",
        "rule-separators, true"
    })
    void aKeystrokeChangesOneCharacterOfTheFile(String name, boolean mixedEndings) {
        Random random = new Random(23);
        String clean = LessonFiles.read(Path.of("src/test/resources/hanoi/lesson", name + LessonFiles.ENDING));
        LessonDraft rich = new LessonDraft(
                mixedEndings
                        ? "\uFEFF"
                                + Pattern.compile("\n")
                                        .matcher(clean.stripTrailing())
                                        .replaceAll(end -> random.nextBoolean() ? "\r\n" : "\n")
                        : clean);
        List<IntFunction<String>> fields = List.of(rich::titleOf, rich::wordsOf, rich::notesOf);
        List<BiConsumer<Integer, String>> setters = List.of(rich::setTitle, rich::setWords, rich::setNotes);
        int made = 0;
        for (int edit = 0; edit < 300; edit++) {
            int slide = random.nextInt(rich.lesson().slides().size());
            int field = random.nextInt(fields.size());
            String old = fields.get(field).apply(slide);
            // Inside a word, so that no mark is made or broken.
            List<MatchResult> places = Pattern.compile("(?<=[a-z]{2})(?<!notes?|not|no)[a-z](?=[a-z])")
                    .matcher(old)
                    .results()
                    .toList();
            if (places.isEmpty() || old.contains("hanoi -")) {
                continue;
            }
            int at = places.get(random.nextInt(places.size())).start();
            boolean deletes = random.nextInt(3) == 0;
            String typed = old.substring(0, at) + (deletes ? old.substring(at + 1) : "q" + old.substring(at));
            String before = rich.text();

            setters.get(field).accept(slide, typed);

            String longer = deletes ? before : rich.text();
            String shorter = deletes ? rich.text() : before;
            int changed = Arrays.mismatch(longer.toCharArray(), shorter.toCharArray());
            assertThat(longer.substring(0, changed) + longer.substring(changed + 1))
                    .isEqualTo(shorter);
            assertThat(fields.get(field).apply(slide)).isEqualTo(typed);
            made++;
        }
        assertThat(made).isGreaterThan(100);
    }

    @Test
    void whateverIsTypedAsANoteStaysOne() {
        Random random = new Random(5);
        LessonDraft noted = new LessonDraft("## A\n\nSeen\n\n<!-- one -->\n\n::: notes\ntwo\n:::\n> three\n\n## B\n");
        String original = noted.notesOf(0);
        for (int edit = 0; edit < 200; edit++) {
            int from = random.nextInt(original.length());
            int to = Math.min(original.length(), from + random.nextInt(4));
            noted.setNotes(0, original);
            noted.setNotes(
                    0,
                    original.substring(0, from)
                            + List.of("x", "\n", "\n\n## y", "").get(random.nextInt(4))
                            + original.substring(to));

            assertThat(noted.lesson().slides())
                    .extracting(slide -> Block.plain(slide.words()))
                    .containsExactly(List.of("Seen"), List.of());
            noted.undoable().ifPresent(any -> noted.undo());
        }
    }

    @Test
    void aListingThatIsStillBeingTypedLeavesTheLaterSlides() {
        draft.setWords(0, "```python\ndef f(n):\n    return n");

        assertThat(Block.plain(draft.lesson().slides().get(0).words())).containsExactly("def f(n):", "    return n");
        assertThat(draft.lesson().slides()).hasSize(2);
    }

    @Test
    void typingIsOneEditUntilTheFieldChangesOrTheLessonIsSaved() {
        draft.setWords(0, "a");
        draft.setWords(0, "ab");
        draft.setWords(1, "c");
        draft.markSaved();
        draft.setWords(1, "cd");
        assertThat(draft.undo()).isEqualTo(1);
        assertThat(draft.hasUnsavedChanges()).isFalse();
        draft.undo();
        assertThat(draft.undoable()).contains(Message.of("change.words", 1));
        draft.undo();
        assertThat(draft.text()).isEqualTo(FILE);
    }

    @Test
    void anEditThatWouldSpoilTheFileChangesNothing() {
        LessonDraft unclosed = new LessonDraft("## One\n\n```py\nx\n```\n\n## Two\n\n```\nhanoi -n 3\n");
        assertThatThrownBy(() -> unclosed.move(1, 0)).hasMessageStartingWith("error.draft.unclosed");
        LessonDraft full = new LessonDraft("## Slide\n".repeat(Lesson.MAX_SLIDES));
        assertThatThrownBy(() -> full.add(0, "", Optional.empty())).hasMessageStartingWith("error.lesson.slides");
        LessonDraft shared = new LessonDraft("    hanoi --step call\n");
        assertThatThrownBy(() -> shared.add(0, "", Optional.of(SlideStart.of(workspace))))
                .hasMessageStartingWith("error.draft.shared");
        assertThatThrownBy(() -> draft.setNotes(0, "x".repeat(LessonFiles.MAX_BYTES)))
                .hasMessageStartingWith("error.lesson.large");
        assertThat(List.of(unclosed, full, shared, draft)).noneMatch(LessonDraft::hasUnsavedChanges);
    }

    @Test
    void aMomentLeavesOutTheTeachersOwnNotation() {
        workspace.setNotation(Notation.DEFAULT.with(
                Map.of(Notation.Setting.PEGS, "x,y,z", Notation.Setting.TARGET, "B", Notation.Setting.BASE, "0")));
        draft.setMoment(0, SlideStart.of(workspace));
        assertThat(draft.text()).contains("--disks 4", "<!-- keep -->").doesNotContain("--pegs", "--target", "--base");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-n 3 --target C --pegs p,q,r --at 2",
                "-n 3 --line end",
                "-n 4 --mode try --at 5",
                "-n 3 --mode predict --at 2",
                "--puzzle two-colour -n 6 --compare --at 4",
                "-n 5 --step call --panel tree",
                "-n 2 --step line --line 7"
            })
    void aSlideOpensAtTheMomentThatWasAdded(String options) {
        workspace.setNotation(Notation.DEFAULT.with(Map.of(Notation.Setting.TARGET, "B", Notation.Setting.BASE, "0")));
        workspace.open(SlideOptions.parse(List.of(), options).moment());
        draft.add(0, "", Optional.of(SlideStart.of(workspace)));
        assertThat(Presentation.apart(draft.lesson(), workspace.ownNotation())
                        .workspace()
                        .bookmark())
                .isEqualTo(workspace.bookmark());
    }
}
