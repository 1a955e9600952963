package hanoi.lesson;

import hanoi.mode.Bookmark;
import hanoi.options.SlideOptions;
import hanoi.support.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A lesson's Markdown, cut into its slides. An edit gives a new text in which only the characters that it concerns have
 * changed, so that whatever else was written by hand stays. Slides count from 0.
 *
 * <pre>{@code
 * LessonText text = LessonText.of("# Mine\n").withSlide(0, "Start", Optional.of(workspace.bookmark()));
 * text.withWords(0, "How **many** moves?").text();    // the same file, with that line in it
 * }</pre>
 */
public final class LessonText {
    private static final Pattern STATED_TITLE =
            Pattern.compile("(?m)\\A\uFEFF?---\\h*\\R(?:(?!---).*\\R)*?title:\\h?(.*)$");

    /** The opening, and then the slides after it. */
    private final List<SlideText> parts;

    private final String newline;

    private LessonText(List<SlideText> parts, String newline) {
        this.parts = List.copyOf(parts);
        this.newline = newline;
    }

    public static LessonText of(String file) {
        return new LessonText(SlideCutter.cut(file), file.contains("\r\n") ? "\r\n" : "\n");
    }

    /** The whole file. */
    public String text() {
        return parts.stream().map(SlideText::text).collect(Collectors.joining());
    }

    int slides() {
        return parts.size() - partOf(0);
    }

    /** An opening that has words is the title slide. */
    private int partOf(int slide) {
        return parts.get(0).words().isEmpty() ? slide + 1 : slide;
    }

    SlideText slide(int index) {
        return parts.get(partOf(index));
    }

    String lessonTitle() {
        Matcher stated = STATED_TITLE.matcher(parts.get(0).beforeTitle());
        return stated.find() ? stated.group(1) : SlideText.shown(parts.get(0).title());
    }

    public LessonText withLessonTitle(String title) {
        SlideText opening = parts.get(0);
        String before = opening.beforeTitle();
        Matcher stated = STATED_TITLE.matcher(before);
        return with(
                0,
                stated.find()
                        ? opening.withBeforeTitle(
                                before.substring(0, stated.start(1)) + title + before.substring(stated.end(1)))
                        : opening.withTitle(title, "#", newline));
    }

    public LessonText withTitle(int index, String title) {
        return with(partOf(index), slide(index).withTitle(title, partOf(index) == 0 ? "#" : "##", newline));
    }

    public LessonText withWords(int index, String words) {
        return with(partOf(index), slide(index).withWords(words, newline));
    }

    public LessonText withNotes(int index, String notes) {
        return with(partOf(index), slide(index).withNotes(notes, newline));
    }

    private LessonText with(int part, SlideText edited) {
        List<SlideText> changed = new ArrayList<>(parts);
        changed.set(part, edited);
        return new LessonText(changed, newline);
    }

    /** Inserts a slide, which becomes number {@code index}. */
    public LessonText withSlide(int index, String title, Optional<Bookmark> moment) {
        List<String> texts = texts();
        texts.add(afterOpening(index), "## " + title + newline);
        LessonText added = rearranged(texts);
        return moment.map(bookmark -> added.withMoment(index, bookmark)).orElse(added);
    }

    /** The title slide leaves the lesson's title and options behind. */
    public LessonText withoutSlide(int index) {
        if (partOf(index) == 0 && optionsIn(slide(index).words()).isEmpty()) {
            return of(withNotes(index, "").withWords(index, "").text());
        }
        List<String> texts = texts();
        texts.remove(afterOpening(index));
        return rearranged(texts);
    }

    public LessonText withSlideMoved(int from, int to) {
        List<String> texts = texts();
        texts.add(afterOpening(to), texts.remove(afterOpening(from)));
        return rearranged(texts);
    }

    /** Makes the slide open at {@code moment}, and run to the end from there. */
    public LessonText withMoment(int index, Bookmark moment) {
        return withOptions(index, SlideOptions.write(moment));
    }

    /** Sets how many clicks the slide takes, or lets it run to the end. A slide of words alone stays as it is. */
    public LessonText withSteps(int index, OptionalInt steps) {
        return optionsIn(slide(index).text())
                .filter(block -> partOf(index) > 0)
                .map(block -> block.text().replaceAll("\\h*[-–—－]{1,2}steps[\\h=]+\\S+", ""))
                .map(line -> withOptions(
                        index,
                        (line.isEmpty() ? "hanoi" : line) + (steps.isPresent() ? " --steps " + steps.getAsInt() : "")))
                .orElse(this);
    }

    private LessonText withOptions(int index, String options) {
        int part = afterOpening(index);
        SlideText slide = parts.get(part);
        String text = slide.text();
        List<String> lines = List.of(text.split("(?<=\n)|(?<=\r)(?!\n)", -1));
        Optional<SortedLines.Options> old = optionsIn(text);
        // New options go under the heading, which ends with its own line or with the one that underlines it.
        int headLines = (int) (slide.beforeTitle() + slide.title()).lines().count()
                + (slide.afterTitle().matches("(?s)\\R {0,3}[-=]+\\h*(\\R.*)?") ? 1 : 0);
        String above = String.join(
                "", lines.subList(0, old.map(SortedLines.Options::first).orElse(headLines)));
        String below =
                String.join("", lines.subList(old.map(block -> block.last() + 1).orElse(headLines), lines.size()));
        List<String> texts = texts();
        texts.set(
                part,
                above + SlideText.gapAfter(above, newline) + "    " + options + newline
                        + (below.isEmpty() || below.matches("(?s)\\h*\\R.*") ? "" : newline) + below);
        return of(String.join("", texts));
    }

    private static Optional<SortedLines.Options> optionsIn(String text) {
        return new SortedLines(text.lines().toList()).options.stream().findFirst();
    }

    private int afterOpening(int slide) {
        if (partOf(slide) == 0) {
            throw new BadInputException("error.draft.title-slide");
        }
        return partOf(slide);
    }

    private List<String> texts() {
        return parts.stream().map(SlideText::text).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Puts a blank line before each slide, whose heading would otherwise join the paragraph above if it is underlined. */
    private LessonText rearranged(List<String> texts) {
        List<String> old = texts();
        StringBuilder file = new StringBuilder(texts.get(0));
        for (int i = 1; i < texts.size(); i++) {
            boolean wereNeighbours = Collections.indexOfSubList(old, texts.subList(i - 1, i + 1)) >= 0;
            file.append(wereNeighbours ? "" : SlideText.gapAfter(texts.get(i - 1), newline))
                    .append(texts.get(i));
        }
        LessonText cut = of(file.toString());
        if (cut.parts.size() != texts.size()) {
            throw new BadInputException("error.draft.unclosed");
        }
        return cut;
    }
}
