package hanoi.picture.panel;

import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.submission.Submission;
import hanoi.check.submission.UniqueNames;
import hanoi.mode.HandedIn;
import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.mode.checking.ClassList;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.program.CheckedProgram;
import hanoi.program.ProgramRemarks;
import hanoi.support.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists each file of a folder with its verdict. Clicking a file opens it on the board. */
public final class FilesPanel extends Panel {
    private static final double NAME_HEIGHT = 30;
    private static final double REMARK_HEIGHT = 16;

    /** The rest is for the report on the text that is picked. */
    private static final double LIST_SHARE = 0.58;

    private final ScrollPosition scroll = new ScrollPosition();

    @Override
    public void scroll(int rows, Point at) {
        scroll.scrollBy(rows);
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        double unit = picture.unit;
        ClassList classList = workspace.checkMode().classList();
        List<Submission> entries = classList.submissions();
        picture.heading(tally(picture, classList), area.x(), area.y() + 6 * unit);
        Box below = area.below(area.y() + 22 * unit);
        Optional<Report> picked = workspace
                .checkMode()
                .report()
                .filter(report -> workspace.mode().id() == ModeId.CHECK
                        && workspace.checkMode().chosenIndex() >= 0);
        Box list = new Box(below.x(), below.y(), below.width(), (picked.isPresent() ? LIST_SHARE : 1) * below.height());
        picked.ifPresent(report -> VerdictCard.draw(
                picture,
                Message.of("check-mode.verdict." + report.verdict().id()),
                report,
                Optional.empty(),
                below.below(list.bottom() + 4 * unit)));
        double height = (classList.hasPrograms() ? NAME_HEIGHT + REMARK_HEIGHT : NAME_HEIGHT) * unit;
        int visible = Math.max(1, (int) (list.height() / height));
        int current = workspace.checkMode().chosenIndex();
        int first = scroll.first(Math.max(0, current), entries.size(), visible);
        for (int i = first; i < Math.min(entries.size(), first + visible); i++) {
            Submission entry = entries.get(i);
            Box box = new Box(list.x(), list.y() + (i - first) * height, list.width(), height);
            if (i == current) {
                picture.highlightedRow(box, picture.palette.highlight(), picture.palette.accent());
            }
            drawRow(picture, classList, entry, box);
            picture.hotspot(box, () -> tip(picture, classList, entry), clicked -> new HandedIn(clicked).open(entry));
        }
        scroll.drawThumb(picture, list, BigInteger.valueOf(entries.size()), visible);
    }

    /** A program that has not been run has neither passed nor failed. */
    private static String tally(PictureBuilder picture, ClassList classList) {
        if (classList.lacksMarks()) {
            return picture.messages.get("check-mode.unchecked");
        }
        int waiting = classList.notRun().size();
        int marked = classList.submissions().size() - waiting;
        if (waiting == 0) {
            return picture.messages.get("check-mode.tally", classList.passes(), marked);
        }
        return marked == 0
                ? picture.messages.get("check-mode.tally.none", waiting)
                : picture.messages.get("check-mode.tally.some", classList.passes(), marked, waiting);
    }

    /** Draws an icon, the name and the verdict. In a class with programs, a second line says what each row is. */
    private static void drawRow(PictureBuilder picture, ClassList classList, Submission entry, Box row) {
        double unit = picture.unit;
        double y = row.y() + NAME_HEIGHT * unit / 2;
        Optional<Verdict> verdict = classList.markOf(entry).map(ClassList.Mark::verdict);
        String word = verdict.map(given -> "check-mode.verdict." + given.id())
                .or(() -> classList.programOf(entry).map(program -> "check-mode.not-run"))
                .map(picture.messages::get)
                .orElse("");
        TextStyle bold = picture.style(
                Typeface.BOLD,
                13.5,
                verdict.map(given -> picture.verdictColour(given.passes())).orElse(picture.palette.muted()));
        TextStyle plain = picture.style(Typeface.REGULAR, 15, picture.palette.text());
        double left = row.x() + 34 * unit;
        picture.text(
                plain.clip(UniqueNames.printable(entry.shortName()), row.width() - bold.width(word) - 52 * unit),
                left,
                y,
                plain);
        verdict.ifPresent(given -> picture.verdictIcon(new Point(row.x() + 18 * unit, y), 8.5 * unit, given.passes()));
        if (!word.isEmpty()) {
            picture.text(word, new Point(row.right() - 8 * unit, y), Shape.Align.RIGHT, bold);
        }
        if (classList.hasPrograms()) {
            Optional<ProgramRemarks> remarks = classList.resultOf(entry).map(ProgramRemarks::new);
            boolean standsOut =
                    remarks.filter(ProgramRemarks::isPlainlyNotRecursive).isPresent();
            TextStyle small = standsOut
                    ? picture.style(Typeface.BOLD, 13, picture.palette.text())
                    : picture.style(Typeface.REGULAR, 13, picture.palette.muted());
            String remark = remarks.map(FilesPanel::remarksOn)
                    .orElseGet(() -> kindOf(classList, entry))
                    .map(picture.messages::capitalised)
                    .collect(Collectors.joining(" · "));
            picture.text(
                    small.clip(UniqueNames.printable(remark), row.width() - 42 * unit),
                    left,
                    y + (REMARK_HEIGHT + 2) * unit,
                    small);
        }
    }

    private static Stream<Message> kindOf(ClassList classList, Submission entry) {
        return classList
                .programOf(entry)
                .map(program -> program.language().label())
                .or(() -> classList.markOf(entry).map(ClassList.Mark::message))
                .stream();
    }

    /** The faulty line and whether it is recursive, and then why it failed if no line is to blame. */
    private static Stream<Message> remarksOn(ProgramRemarks remarks) {
        CheckedProgram checked = remarks.checked();
        Stream.Builder<Message> parts = Stream.builder();
        checked.fault()
                .ifPresent(fault -> parts.add(remarks.faultyFile()
                        .map(file -> Message.of(
                                "check-mode.faulty-line.in", fault.line().number(), file))
                        .orElse(Message.of(
                                "check-mode.faulty-line", fault.line().number()))));
        if (remarks.showsWhetherRecursive()) {
            parts.add(Message.of(checked.isRecursive() ? "check-mode.recursive" : "check-mode.not-recursive"));
        }
        if (checked.fault().isEmpty() && !checked.report().verdict().passes()) {
            parts.add(checked.report().lead());
        }
        return parts.build();
    }

    private static String tip(PictureBuilder picture, ClassList classList, Submission entry) {
        Optional<CheckedProgram> result = classList.resultOf(entry);
        Stream<Message> sentences = Stream.of(
                        result.map(checked -> checked.report().lead())
                                .or(() -> classList.markOf(entry).map(ClassList.Mark::message)),
                        result.flatMap(checked -> new ProgramRemarks(checked).fault()),
                        entry.warning())
                .flatMap(Optional::stream);
        return Stream.concat(Stream.of(entry.shortName()), sentences.map(picture.messages::capitalised))
                .map(UniqueNames::printable)
                .collect(Collectors.joining("\n"));
    }
}
