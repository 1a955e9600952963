package hanoi.check.parse;

import hanoi.check.format.FormatDetector;
import hanoi.check.format.PrintedMove;
import hanoi.check.parse.ParsedOutput.Crash;
import hanoi.check.parse.ParsedOutput.Damage;
import hanoi.check.parse.ParsedOutput.Doubts;
import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.support.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads moves such as {@code 1 left}. The disk goes to the next peg that way, and from the last peg round to the first. */
final class DirectionParser extends OutputParser {

    private final List<Peg> pegs;
    private final Map<Integer, Peg> pegOfDisk = new HashMap<>();

    /** A line that passes for a total, unless a move follows it. */
    private Optional<Damage> suspect = Optional.empty();

    DirectionParser(Position start) {
        pegs = start.pegs();
        pegs.forEach(peg -> start.tower(peg).trays().forEach(tray -> pegOfDisk.put(tray.size(), peg)));
    }

    /** Whether the sample is written in directions. Beside "middle", the words "left" and "right" are pegs. */
    static boolean canRead(FormatDetector format) {
        List<TokenLine> lines = format.moveLines();
        return lines.stream().filter(DirectionParser::isMove).count() > 2L * format.moveCount()
                && lines.stream().noneMatch(line -> Keyword.MIDWAY.isIn(line.tokens()));
    }

    /** Whether the line has a disk, perhaps after a step's number, and names one direction and no peg. */
    private static boolean isMove(TokenLine line) {
        int numbers = line.indicesOf(Token::isNumber).size();
        return numbers >= 1 && numbers <= 2 && line.indicesOf(Token::isName).size() == 1 && hasDirection(line);
    }

    private static boolean hasDirection(TokenLine line) {
        return Keyword.LEFTWARDS.isIn(line.tokens()) || Keyword.RIGHTWARDS.isIn(line.tokens());
    }

    @Override
    void accept(TokenLine line) {

        List<Token> tokens = line.tokens();
        int disk =
                tokens.stream().filter(Token::isNumber).mapToInt(Token::number).reduce(-1, (earlier, later) -> later);
        if (isMove(line) && suspect.isPresent()) {
            damage = suspect;
        } else if (isMove(line) && PrintedMove.isDiskNumber(disk)) {
            Peg from = pegOfDisk.getOrDefault(disk, Peg.A);
            Peg to = pegs.get(Math.floorMod(from.index() + (Keyword.LEFTWARDS.isIn(tokens) ? -1 : 1), pegs.size()));
            pegOfDisk.put(disk, to);
            moves.add(line.number(), new PrintedMove(new Move(from, to), disk, Colour.PLAIN));
        } else if (moves.size() == 0 && !hasDirection(line)) {
            moves.headings().add(line, 0);
        } else if (hasDirection(line) || (disk >= 0 && !isTotal(line))) {
            damage = Optional.of(Damage.at(line, false));
        } else if (disk >= 0) {
            suspect = Optional.of(Damage.at(line, false));
        }
    }

    private static boolean isTotal(TokenLine line) {
        return Keyword.MOVE_COUNT.isIn(line.tokens()) || Keyword.COMMENTARY.isIn(line.tokens());
    }

    @Override
    ParsedOutput finish(int lineCount, Optional<Crash> crash) {
        List<List<String>> names = List.of(pegs.stream().map(Peg::toString).toList());
        Message layout = Message.of("reading.directions");
        return new ParsedOutput(
                moves,
                layout,
                names,
                lineCount - moves.size(),
                moves.headings().firstCount(),
                damage,
                crash,
                Doubts.NONE);
    }
}
