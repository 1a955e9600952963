package hanoi.lesson.words;

import hanoi.solver.listing.CodeLanguage;
import hanoi.support.Bitmap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** One part of a slide's words, from top to bottom. */
public sealed interface Block {
    /** Its lines without their styles, for a screen reader and for the notes. */
    List<String> plain();

    record Paragraph(List<Span> spans) implements Block {
        @Override
        public List<String> plain() {
            return List.of(Span.textOf(spans));
        }
    }

    /** A heading inside a slide. */
    record Subheading(List<Span> spans) implements Block {
        @Override
        public List<String> plain() {
            return List.of(Span.textOf(spans));
        }
    }

    /** Code, with its indentation as spaces. It is coloured if its fence names a language that Hanoi knows. */
    record CodeLines(Optional<CodeLanguage> language, List<String> lines) implements Block {
        @Override
        public List<String> plain() {
            return lines;
        }
    }

    /** A formula on a line of its own, cut before its first "=". Those that follow each other align there, also across a pause. */
    record Formula(List<Span> left, List<Span> right) implements Block {
        @Override
        public List<String> plain() {
            return List.of(Span.textOf(left) + Span.textOf(right));
        }
    }

    /** A list, which has bullets unless it has a first number. */
    record Items(OptionalInt firstNumber, List<List<Block>> items) implements Block {
        @Override
        public List<String> plain() {
            List<String> lines = new ArrayList<>();
            for (int i = 0; i < items.size(); i++) {
                String marker = firstNumber.isPresent() ? firstNumber.getAsInt() + i + ". " : "• ";
                for (String line : Block.plain(items.get(i))) {
                    lines.add(marker + line);
                    marker = "";
                }
            }
            return lines;
        }
    }

    /** Rows of cells, the headings first. Each row has a cell for every alignment. */
    record Table(List<Alignment> alignments, List<List<List<Span>>> rows) implements Block {
        /** Where a column's text stands. */
        public enum Alignment {
            LEFT,
            CENTRE,
            RIGHT
        }

        @Override
        public List<String> plain() {
            return rows.stream()
                    .map(row -> row.stream().map(Span::textOf).collect(Collectors.joining(" | ")))
                    .toList();
        }
    }

    /** A picture. If its file cannot be used, the description stands in its place. */
    record Figure(String description, Optional<Bitmap> bitmap) implements Block {
        @Override
        public List<String> plain() {
            return List.of(description);
        }
    }

    /** What follows comes with a click. It is never inside a list. */
    record Pause() implements Block {
        @Override
        public List<String> plain() {
            return List.of();
        }
    }

    static List<String> plain(List<Block> blocks) {
        return blocks.stream().flatMap(block -> block.plain().stream()).toList();
    }
}
