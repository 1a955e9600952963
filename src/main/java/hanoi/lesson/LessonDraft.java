package hanoi.lesson;

import hanoi.mode.Bookmark;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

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
    private LessonText saved;

    /** Whether more typing in the same field belongs to the last edit. */
    private boolean typing;

    public LessonDraft(String file) {
        Lesson lesson = LessonParser.parse(file);
        saved = LessonText.of(file);
        current = new Version(saved, lesson);
    }

    public Lesson lesson() {
        return current.lesson();
    }

    /** The whole file. */
    public String text() {
        return current.text().text();
    }

    public boolean hasUnsavedChanges() {
        return !current.text().equals(saved);
    }

    public void markSaved() {
        saved = current.text();
        typing = false;
    }

    /** Undoing this comes back to {@code shownSlide}. */
    public void setLessonTitle(int shownSlide, String title) {
        type(Message.of("change.lesson-title"), shownSlide, current.text().withLessonTitle(title));
    }

    public void setTitle(int slide, String title) {
        type(Message.of("change.title", slide + 1), slide, current.text().withTitle(slide, title));
    }

    public void setWords(int slide, String words) {
        type(Message.of("change.words", slide + 1), slide, current.text().withWords(slide, words));
    }

    public void setNotes(int slide, String notes) {
        type(Message.of("change.notes", slide + 1), slide, current.text().withNotes(slide, notes));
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
        current = edit.before();
        typing = false;
        return edit.slideBefore();
    }

    /** The reverse of {@link #undo}. */
    public int redo() {
        Edit edit = undone.pop();
        done.push(edit);
        current = edit.after();
        return edit.slideAfter();
    }

    private void type(Message name, int slide, LessonText text) {
        if (text.equals(current.text())) {
            return;
        }
        Version next = read(text);
        if (typing && undoable().equals(Optional.of(name))) {
            current = done.pop().before();
        }
        typing = apply(name, slide, next, slide);
    }

    /** Returns whether anything changed. */
    private boolean apply(Message name, int slideBefore, Version next, int slideAfter) {
        boolean changes = !next.text().equals(current.text());
        if (changes) {
            done.push(new Edit(name, current, slideBefore, next, slideAfter));
            undone.clear();
            current = next;
        }
        typing = false;
        return changes;
    }

    /** Parses only the slides that are new, since opening the moments of 500 is too slow for every letter typed. */
    private Version read(LessonText text) {
        String file = text.text();
        if (file.getBytes(StandardCharsets.UTF_8).length > LessonFiles.MAX_BYTES) {
            throw new BadInputException("error.lesson.large");
        }
        if (LessonText.of(file).slides().size() != text.slides().size()) {
            throw new BadInputException("error.draft.unclosed");
        }
        Map<String, Slide> known = new HashMap<>();
        for (int i = 0; i < lesson().slides().size(); i++) {
            known.put(current.text().slides().get(i), lesson().slides().get(i));
        }
        List<Slide> slides = text.slides().stream()
                .map(part -> known.computeIfAbsent(part, changed -> readSlide(text.opening(), changed)))
                .toList();
        return new Version(text, new Lesson(LessonParser.parse(text.opening()).title(), slides));
    }

    private static Slide readSlide(String opening, String part) {
        try {
            return LessonParser.parse(opening + part).slides().get(0);
        } catch (BadInputException e) {
            // The number of a line means nothing to someone who is editing in the window.
            throw e.message().values().stream()
                    .filter(Message.class::isInstance)
                    .findFirst()
                    .map(cause -> new BadInputException("error.draft.refused", cause))
                    .orElse(e);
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
