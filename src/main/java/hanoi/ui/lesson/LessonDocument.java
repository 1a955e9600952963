package hanoi.ui.lesson;

import hanoi.export.AtomicFiles;
import hanoi.lesson.Lesson;
import hanoi.lesson.LessonDetector;
import hanoi.lesson.LessonDraft;
import hanoi.lesson.LessonFiles;
import hanoi.lesson.LessonText;
import hanoi.lesson.PictureCopies;
import hanoi.lesson.Presentation;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.ui.controls.Controls;
import hanoi.ui.dialogs.QuestionDialog;
import hanoi.ui.dialogs.QuestionDialog.Answer;
import hanoi.ui.dialogs.Saving;
import hanoi.ui.state.Settings;
import hanoi.ui.state.SlideShow;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The lesson that is open, and the file that it came from. Nothing here loses a change without asking first. */
public final class LessonDocument {
    /** A file, and what it held when it was last read or written. */
    private record Stored(Path file, String text) {
        /** Saving writes a new file beside the old one, so the folder must allow it too. */
        boolean isWritable() {
            return Files.isWritable(folderOf(AtomicFiles.realPath(file)))
                    && (Files.isWritable(file) || !Files.exists(file));
        }

        boolean hasChangedOnDisk() {
            try {
                return Files.exists(file) && !LessonFiles.read(file).equals(text);
            } catch (BadInputException e) {
                return true;
            }
        }
    }

    private final Saving saving;
    private final SlideShow slideShow;
    private final Controls controls;
    private final QuestionDialog question;
    private Optional<LessonDraft> draft = Optional.empty();
    private Optional<Stored> stored = Optional.empty();
    private Optional<String> builtIn = Optional.empty();

    public LessonDocument(Controls controls, Settings settings, SlideShow slideShow, Saving saving) {
        this.saving = saving;
        this.slideShow = slideShow;
        this.controls = controls;
        question = saving.question();
        settings.text(messages -> messages.language().code()).addListener((code, was, now) -> followLanguage());
    }

    /** Opens a built-in lesson or a file, as named after {@code --lesson}. */
    public void open(String name, int slide) {
        Optional<String> known = LessonFiles.builtInNamed(name);
        if (known.isEmpty()) {
            open(Path.of(name), slide);
            return;
        }
        afterAsking(() -> {
            start(readBuiltIn(known.get()), Optional.empty(), slide);
            builtIn = known;
        });
    }

    public void open(Path file) {
        open(file, 0);
    }

    /** Whether a lesson is open, with its editor in view. */
    public boolean isEditing() {
        return draft.isPresent() && !slideShow.isPresenting();
    }

    /** Copies pictures beside the lesson, which must be open, and puts them under the words of the slide in view. */
    public void addPictures(List<Path> pictures) {
        pictures.forEach(PictureCopies::requireUsable);
        if (stored.isEmpty()) {
            question.ask(
                    Message.of("question.save-first"), new Answer("save", () -> saveAs(() -> addPictures(pictures))));
            return;
        }
        LessonDraft edited = draft.orElseThrow();
        if (slide() < 0) {
            edited.add(0, controls.messages().get("editor.new-slide"), Optional.empty());
            show(0);
        }
        for (Path picture : pictures) {
            String markdown = PictureCopies.add(picture, folderOf(stored.get().file()));
            String words = edited.wordsOf(slide());
            edited.setWords(slide(), words.isBlank() ? markdown : words + "\n\n" + markdown);
            show(slide());
        }
    }

    public boolean hasUnsavedChanges() {
        return draft.filter(LessonDraft::hasUnsavedChanges).isPresent();
    }

    /** Runs {@code next}, which leaves the lesson, once any changes have been saved or given up. */
    public void afterAsking(Runnable next) {
        if (hasUnsavedChanges()) {
            question.ask(
                    Message.of("question.unsaved", title()),
                    new Answer("save", () -> save(next)),
                    new Answer("discard", next));
        } else {
            next.run();
        }
    }

    SlideShow slideShow() {
        return slideShow;
    }

    Optional<Presentation> presentation() {
        return slideShow.presentation();
    }

    Optional<LessonDraft> draft() {
        return draft;
    }

    void chooseAndOpen() {
        saving.files().toOpen().ifPresent(this::open);
    }

    void create() {
        String text = LessonText.of("")
                .withLessonTitle(controls.messages().get("editor.untitled"))
                .text();
        afterAsking(() -> start(new LessonDraft(text), Optional.empty(), 0));
    }

    void close() {
        afterAsking(() -> {
            draft = Optional.empty();
            builtIn = Optional.empty();
            slideShow.close();
        });
    }

    /** Shows the draft as it now is, at the slide nearest to {@code slide}. */
    void show(int slide) {
        Lesson lesson = draft.orElseThrow().lesson();
        int nearest = Math.max(0, Math.min(slide, lesson.slides().size() - 1));
        if (lesson.slides().isEmpty()) {
            slideShow.close();
        } else {
            slideShow
                    .presentation()
                    .ifPresentOrElse(talk -> talk.revise(lesson, nearest), () -> slideShow.show(lesson, nearest));
        }
    }

    /** The number of the slide in view, from 0, or -1 if there is none. */
    int slide() {
        return slideShow.presentation().map(Presentation::index).orElse(-1);
    }

    /** Runs {@code then} only if the lesson does get saved. */
    void save(Runnable then) {
        if (stored.isEmpty()) {
            saveAs(then);
            return;
        }
        Path file = stored.get().file();
        if (!stored.get().isWritable()) {
            question.ask(
                    Message.of("question.read-only", file.getFileName()), new Answer("save-as", () -> saveAs(then)));
        } else if (stored.get().hasChangedOnDisk()) {
            askToReplace(Message.of("question.changed", file.getFileName()), file, then);
        } else {
            write(file, then);
        }
    }

    void saveAs(Runnable then) {
        String offered = stored.map(old -> old.file().getFileName().toString())
                .orElseGet(() -> title().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", " ")
                                .replaceFirst("(.{60}).+", "$1")
                                .strip()
                        + LessonFiles.ENDING);
        saving.files().toSave(offered).ifPresent(chosen -> {
            Path file = LessonDetector.hasEnding(chosen)
                    ? chosen
                    : chosen.resolveSibling(chosen.getFileName().toString().replaceFirst("(?i)(\\.hanoi|\\.md)$", "")
                            + LessonFiles.ENDING);
            // The system's dialog has asked only about the name that was typed.
            if (!file.equals(chosen) && Files.exists(file)) {
                askToReplace(Message.of("question.replace", file.getFileName()), file, then);
            } else {
                write(file, then);
            }
        });
    }

    private void askToReplace(Message reason, Path file, Runnable then) {
        question.ask(reason, new Answer("save-as", () -> saveAs(then)), new Answer("replace", () -> write(file, then)));
    }

    private void write(Path file, Runnable then) {
        String text = draft.orElseThrow().text();
        stored.ifPresent(old -> PictureCopies.takeAlong(text, folderOf(old.file()), folderOf(file)));
        AtomicFiles.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        draft.orElseThrow().markSaved();
        draft.orElseThrow().setFolder(folderOf(file));
        show(slide());
        stored = Optional.of(new Stored(file, text));
        builtIn = Optional.empty();
        controls.notice().showInfo(controls.messages().get("editor.saved", file.getFileName()), null);
        then.run();
    }

    /** Reads the file before it asks, so that a refused one leaves the open lesson alone. */
    private void open(Path file, int slide) {
        String text = LessonFiles.read(file);
        LessonDraft read = new LessonDraft(text, Optional.of(folderOf(file)));
        if (read.lesson().slides().isEmpty() && !LessonDetector.hasEnding(file)) {
            throw new BadInputException("error.lesson.empty");
        }
        Stored source = new Stored(file, text);
        afterAsking(() -> {
            // The answer may have been to save over this very file.
            if (source.hasChangedOnDisk() && Files.isRegularFile(file) && !hasUnsavedChanges()) {
                open(file, slide);
            } else {
                start(read, Optional.of(source), slide);
            }
        });
    }

    private void start(LessonDraft opened, Optional<Stored> source, int slide) {
        slideShow.close();
        draft = Optional.of(opened);
        stored = source;
        builtIn = Optional.empty();
        show(slide);
    }

    private void followLanguage() {
        if (builtIn.isPresent() && !hasUnsavedChanges()) {
            draft = builtIn.map(this::readBuiltIn);
            show(slide());
        }
    }

    private LessonDraft readBuiltIn(String name) {
        return new LessonDraft(
                LessonFiles.read(name, controls.messages().language().code()));
    }

    private String title() {
        String title = draft.orElseThrow().lesson().title();
        return title.isBlank() ? controls.messages().get("editor.untitled") : title;
    }

    private static Path folderOf(Path file) {
        return file.toAbsolutePath().resolveSibling("");
    }
}
