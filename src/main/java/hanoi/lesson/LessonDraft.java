package hanoi.lesson;

import hanoi.mode.Bookmark;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * A lesson that is being edited, with every earlier version of it. An edit that would not give a lesson throws
 * {@link BadInputException} and changes nothing. Slides count from 0.
 *
 * <pre>{@code
 * LessonDraft draft = new LessonDraft("# Mine\n\n## One\n\n## Two\n");
 * draft.delete(0);
 * draft.undoable();    // "deleting slide 1"
 * draft.undo();        // both slides are back
 * }</pre>
 */
public final class LessonDraft {
    private record Version(LessonText text, Lesson lesson) {}

    /** An edit, with the slide to show when it has been undone, and when it has been made. */
    private record Edit(Message name, Version before, int slideBefore, Version after, int slideAfter) {}

    private final Deque<Edit> done = new ArrayDeque<>();
    private final Deque<Edit> undone = new ArrayDeque<>();
    private Version current;
    private LessonParser parser;
    private String saved;

    /** Whether more typing in the same field belongs to the last edit. */
    private boolean typing;

    /** A lesson that has no folder yet, and so no pictures. */
    public LessonDraft(String file) {
        this(file, Optional.empty());
    }

    public LessonDraft(String file, Optional<Path> folder) {
        parser = new LessonParser(folder);
        saved = file;
        Lesson lesson = parser.read(file);
        current = new Version(LessonText.of(file), lesson);
    }

    /** Looks for the pictures in {@code folder} from now on. */
    public void setFolder(Path folder) {
        parser = new LessonParser(Optional.of(folder));
        current = read(current.text());
    }

    /** The lesson's title as it is written in the file. */
    public String lessonTitle() {
        return current.text().lessonTitle();
    }

    public String titleOf(int slide) {
        return SlideText.shown(current.text().slide(slide).title());
    }

    public String wordsOf(int slide) {
        return SlideText.shown(current.text().slide(slide).words());
    }

    public String notesOf(int slide) {
        return current.text().slide(slide).shownNotes();
    }

    public Lesson lesson() {
        return current.lesson();
    }

    /** The whole file. */
    public String text() {
        return current.text().text();
    }

    public boolean hasUnsavedChanges() {
        return !text().equals(saved);
    }

    public void markSaved() {
        saved = text();
        typing = false;
    }

    /** Undoing this comes back to {@code shownSlide}. */
    public void setLessonTitle(int shownSlide, String title) {
        type(Message.of("change.lesson-title"), shownSlide, () -> current.text().withLessonTitle(title));
    }

    public void setTitle(int slide, String title) {
        type(Message.of("change.title", slide + 1), slide, () -> current.text().withTitle(slide, title));
    }

    public void setWords(int slide, String words) {
        type(Message.of("change.words", slide + 1), slide, () -> current.text().withWords(slide, words));
    }

    public void setNotes(int slide, String notes) {
        type(Message.of("change.notes", slide + 1), slide, () -> current.text().withNotes(slide, notes));
    }

    /** Inserts a slide, which becomes number {@code slide}. Without a moment, it shows only its words. */
    public void add(int slide, String title, Optional<Bookmark> moment) {
        if (lesson().slides().size() == Lesson.MAX_SLIDES) {
            throw new BadInputException("error.lesson.slides", Lesson.MAX_SLIDES);
        }
        Version next = read(current.text().withSlide(slide, title, moment));
        moment.ifPresent(wanted -> requireMoment(next, slide, wanted));
        apply(Message.of("change.add", slide + 1), slide - 1, next, slide);
    }

    public void setMoment(int slide, Bookmark moment) {
        Version next = read(current.text().withMoment(slide, moment));
        requireMoment(next, slide, moment);
        apply(Message.of("change.moment", slide + 1), slide, next, slide);
    }

    /** Sets how many clicks the slide takes, or lets it run to the end. */
    public void setSteps(int slide, OptionalInt steps) {
        apply(Message.of("change.end", slide + 1), slide, read(current.text().withSteps(slide, steps)), slide);
    }

    public void move(int from, int to) {
        apply(Message.of("change.move", from + 1), from, read(current.text().withSlideMoved(from, to)), to);
    }

    public void delete(int slide) {
        apply(Message.of("change.delete", slide + 1), slide, read(current.text().withoutSlide(slide)), slide);
    }

    /** The name of the edit that {@link #undo} would take back. */
    public Optional<Message> undoable() {
        return Optional.ofNullable(done.peek()).map(Edit::name);
    }

    public Optional<Message> redoable() {
        return Optional.ofNullable(undone.peek()).map(Edit::name);
    }

    /** Takes back the last edit, which must exist. Returns where it was made, which may be just outside the slides. */
    public int undo() {
        Edit edit = done.pop();
        undone.push(edit);
        current = read(edit.before().text());
        typing = false;
        return edit.slideBefore();
    }

    /** The reverse of {@link #undo}. */
    public int redo() {
        Edit edit = undone.pop();
        done.push(edit);
        current = read(edit.after().text());
        return edit.slideAfter();
    }

    private void type(Message name, int slide, Supplier<LessonText> edit) {
        LessonText text = withoutLine(edit);
        if (text.text().equals(text())) {
            return;
        }
        Version next = read(text);
        if (next.lesson().slides().size() != lesson().slides().size()) {
            throw new BadInputException("error.draft.count");
        }
        if (typing && undoable().equals(Optional.of(name))) {
            current = done.pop().before();
        }
        typing = apply(name, slide, next, slide);
    }

    /** Returns whether anything changed. */
    private boolean apply(Message name, int slideBefore, Version next, int slideAfter) {
        boolean changes = !next.text().text().equals(text());
        if (changes) {
            done.push(new Edit(name, current, slideBefore, next, slideAfter));
            undone.clear();
            current = next;
        }
        typing = false;
        return changes;
    }

    private Version read(LessonText text) {
        return new Version(text, withoutLine(() -> parser.read(text.text())));
    }

    /** The number of a line means nothing to someone who is editing in the window, so a refusal leaves it out. */
    private static <T> T withoutLine(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException e) {
            throw e.message().key().equals("error.lesson.line")
                    ? new BadInputException(
                            "error.draft.refused", e.message().values().get(1))
                    : e;
        }
    }

    /** Options before the first slide apply to every slide, and can turn a moment into another. */
    private static void requireMoment(Version version, int slide, Bookmark wanted) {
        Bookmark read = version.lesson().slides().get(slide).start().orElseThrow();
        if (read.mode() != wanted.mode()
                || read.stepSize() != wanted.stepSize()
                || !read.setup().puzzle().start().equals(wanted.setup().puzzle().start())
                || (read.place().isPresent() && !read.place().equals(wanted.place()))) {
            throw new BadInputException("error.draft.shared");
        }
    }
}
