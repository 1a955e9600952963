package hanoi.picture;

import hanoi.lesson.Handwork;
import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.text.Caption;
import hanoi.timeline.Flight;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** The main picture: the caption and the goal above, the towers in the middle, the rule below. */
public final class Board {
    /** Lengths on the board are pixels at this size, and scale from there. */
    private static final double USUAL_WIDTH = 888;

    private static final double USUAL_HEIGHT = 582;
    private static final double MARGIN = 26;
    private static final double HEADER = 120;
    private static final double FOOTER = 92;
    private static final double CLEARANCE = 30;

    private Board() {}

    public static Picture draw(Lesson lesson, Look look, double width, double height) {
        Sheet sheet = new Sheet(width, height, unit(width, height), look);
        Rack rack = rack(lesson.puzzle(), width, height);
        Caption caption = Caption.of(lesson, look.words());
        new Header(sheet, lesson).draw(caption, MARGIN * sheet.unit);
        Stand stand = new Stand(sheet, rack);
        Spotlight spotlight = Spotlight.on(lesson);
        spotlight.drawRoles(sheet, stand);
        stand.draw(lesson.isSolved());
        Flight flight = lesson.player().flight();
        Optional<HeldTray> held = lesson.hand()
                .grip()
                .map(grip -> new HeldTray(sheet, rack, grip, flight.to().position()));
        new Towers(sheet, rack, spotlight).draw(flight, held, () -> {
            Optional<HeldTray> inHand = held.filter(tray -> tray.grip().isHeld());
            if (inHand.isPresent() && lesson.activity() instanceof Handwork work) {
                inHand.get().drawSigns(work, stand);
            }
            if (inHand.isEmpty() && !caption.banner().isEmpty()) {
                new Banner(sheet, rack).draw(caption.banner(), caption.tone());
            } else {
                trail(new Trail(sheet, rack), lesson);
            }
        });
        footer(sheet, caption.footer());
        return sheet.on(look.palette().paper());
    }

    /** Where the towers are on a board of this size. */
    public static Rack rack(Puzzle puzzle, double width, double height) {
        double unit = unit(width, height);
        double used = Math.min(width - 2 * MARGIN * unit, 1300 * unit);
        return Rack.withLane(
                puzzle,
                new Box((width - used) / 2, HEADER * unit, used, height - (HEADER + FOOTER) * unit),
                CLEARANCE * unit);
    }

    /** How much of the foot of a board of this size is taken by the rule. */
    public static double ruleHeight(double width, double height) {
        return 38 * unit(width, height);
    }

    private static double unit(double width, double height) {
        // A narrow board has height to spare, and its text need not shrink quite as far as its width.
        return Math.min(width / USUAL_WIDTH * 1.1, height / USUAL_HEIGHT);
    }

    /** A hint stands out; the way of the last move is drawn finely, and only if the board flew it. */
    private static void trail(Trail trail, Lesson lesson) {
        Flight flight = lesson.player().flight();
        Position position = flight.to().position();
        Optional<Move> hint = lesson.activity().suggestion();
        if (hint.isPresent()) {
            trail.propose(hint.get(), position, lesson.mode() == Mode.CHECK);
        } else if (lesson.hand().grip().isEmpty()
                && !lesson.player().isHurrying()
                && flight.moves().compareTo(BigInteger.ONE) <= 0) {
            flight.to().turn().ifPresent(turn -> trail.draw(turn.move(), position.without(turn.tray())));
        }
    }

    private static void footer(Sheet sheet, List<String> sentences) {
        double room = sheet.width - 2 * MARGIN * sheet.unit;
        Type type = sheet.type(Face.REGULAR, 15, sheet.palette.muted());
        String all = String.join("  ", sentences);
        List<String> lines = type.width(all) * 0.92 <= room ? List.of(all) : sentences;
        for (int i = 0; i < lines.size(); i++) {
            double y = sheet.height + (-20 + 18 * (i - (lines.size() - 1) / 2.0)) * sheet.unit;
            sheet.centred(lines.get(i), new Point(sheet.width / 2, y), type.fitting(lines.get(i), room));
        }
    }
}
