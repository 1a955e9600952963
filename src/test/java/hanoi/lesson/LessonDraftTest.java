package hanoi.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.mode.Workspace;
import hanoi.options.SlideOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
            String text = List.of("a *b*", "## c", "> d\n\ne", "hanoi -n 3", "```", "递归 ", "")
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

    @Test
    void wordsThatLookLikeOptionsStayWords() {
        draft.setWords(0, "hanoi -n 3\n＃＃ 4");
        assertThat(draft.lesson().slides().get(0).words()).containsExactly("hanoi -n 3", "＃＃ 4");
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
        LessonDraft unclosed = new LessonDraft("## One\n\n## Two\n\n```\nhanoi -n 3\n");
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
