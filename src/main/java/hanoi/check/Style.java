package hanoi.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a text writes its moves, as learnt from a sample of its lines.
 *
 * @param forms the commonest first. There are often two, since a base case has a print statement of its own.
 * @param asides the wordings of lines that accompany the moves, such as a trace of the calls
 * @param rival another form that fits the same lines just as well
 */
record Style(List<Form> forms, Set<List<String>> asides, Optional<Form> rival) {
    /** One move proves little: it may be a comment in a program. */
    private static final int MAX_AROUND_ONE_MOVE = 8;

    /** One with this many moves may have been cut anywhere, even between two lines about the same move. */
    static final int LONG_SAMPLE = 100;

    /** The style of lines of which none is empty, if they hold moves. */
    static Optional<Style> of(List<Line> sample, Optional<List<String>> pegs) {
        List<PegColumns> guesses = Table.of(sample, Line::shape).stream()
                .flatMap(table -> PegColumns.in(table, pegs).stream().limit(1))
                .filter(guess -> guess.furtherPegs().size() <= (guess.isNumbered() ? 2 : 1))
                .toList();
        long codeLines = sample.stream()
                .filter(line -> Cue.CODE.isIn(line.tokens()))
                .map(Line::wording)
                .distinct()
                .count();
        return guesses.stream()
                .filter(guess -> convinces(guess, sample.size(), codeLines, pegs.isPresent()))
                .max(Comparator.comparingDouble(Style::weight))
                .map(main -> around(main, guesses, sample, pegs));
    }

    /** The style that a template lays down. */
    static Style of(List<Form> forms, List<Line> sample) {
        return new Style(forms, companions(forms, sample), Optional.empty());
    }

    Optional<Form> formOf(List<Token> tokens) {
        return Form.firstFitting(forms, tokens);
    }

    /** The source and the target of each move in {@code lines}, in turn. */
    List<Token> pegsIn(List<Line> lines) {
        return lines.stream()
                .flatMap(line -> formOf(line.tokens()).stream()
                        .flatMap(form -> Stream.of(form.from(), form.to()))
                        .map(line.tokens()::get))
                .toList();
    }

    private static boolean convinces(PegColumns guess, int lines, long codeLines, boolean named) {
        int rows = guess.table().rows();
        boolean bare = guess.table().first().stream().allMatch(Token::isValue);
        boolean familiar = named || guess.isFamiliar();
        // A program's own text mentions pegs here and there.
        if (rows <= 2 * codeLines) {
            return false;
        }
        if (rows > 2) {
            return guess.isDirected()
                    ? guess.varying() > 0 || familiar
                    : !guess.namesAllPegs() && (guess.varying() + (familiar ? 1 : 0) + (bare ? 1 : 0) >= 2);
        }
        boolean alone = lines <= 2 * rows - 1;
        boolean garbled = guess.table()
                .lines()
                .get(0)
                .text()
                .chars()
                .anyMatch(letter -> letter == '\uFFFD' || (Character.isISOControl(letter) && letter != '\t'));
        return familiar
                && !garbled
                && !isTrace(guess)
                && (rows == 2 || lines <= MAX_AROUND_ONE_MOVE)
                && (guess.isDirected() || bare || alone);
    }

    /** Moves are usually the commonest lines, but a trace or a drawing can outnumber them. */
    private static double weight(PegColumns guess) {
        int rows = guess.table().rows();
        return (rows - 0.5)
                * (isTrace(guess) ? 0.1 : 1)
                * (guess.isDirected() ? 1 : guess.isNumbered() ? 0.3 : 0.5)
                * (guess.varying() == 0 && rows > 2 ? 0.2 : 1);
    }

    private static boolean isTrace(PegColumns guess) {
        List<Token> tokens = guess.table().first();
        boolean oneDisk = guess.isDirected() && Cue.DISK.isIn(tokens);
        return Cue.ASIDE.isIn(tokens) || (guess.namesAllPegs() && !oneDisk) || descends(guess);
    }

    /** Calls begin with n, n − 1 and so on from one peg, where moves begin with the smallest disk. */
    private static boolean descends(PegColumns guess) {
        Form form = guess.form(List.of());
        if (guess.table().rows() < 2 || form.disk() == Form.ABSENT) {
            return false;
        }
        List<Token> first = guess.table().first();
        List<Token> second = guess.table().lines().get(1).tokens();
        return first.get(form.disk()).number() == second.get(form.disk()).number() + 1
                && first.get(form.from()).key().equals(second.get(form.from()).key())
                && guess.table().lines().stream()
                        .allMatch(line -> line.tokens().get(form.disk()).number()
                                <= first.get(form.disk()).number());
    }

    private static Style around(
            PegColumns main, List<PegColumns> guesses, List<Line> sample, Optional<List<String>> pegs) {
        int start = sample.indexOf(main.table().lines().get(0));
        Form form = main.form(start == 0 ? List.of() : sample.get(start - 1).tokens());
        List<Form> forms = new ArrayList<>(List.of(form));
        Set<List<String>> asides = new HashSet<>();
        List<PegColumns> others = guesses.stream()
                .filter(guess -> !guess.equals(main) && guess.isNumbered() == main.isNumbered())
                .filter(guess -> Stream.concat(main.names().stream(), guess.names().stream())
                                .distinct()
                                .count()
                        <= PegOrder.PEGS)
                .toList();
        for (PegColumns other : others) {
            if (isAnotherWording(other, main, form)) {
                forms.add(other.form(List.of()));
            } else if (other.table().rows() > 1 && (isTrace(other) || echoes(other, main))) {
                asides.add(other.table().lines().get(0).wording());
            }
        }
        asides.addAll(companions(forms, sample));
        forms.forEach(known -> asides.remove(known.wording()));
        Optional<Form> rival = PegColumns.in(main.table(), pegs).stream()
                .skip(1)
                .filter(main::tiesWith)
                .findFirst()
                .map(tied -> tied.form(List.of()));
        return new Style(forms, asides, rival);
    }

    private static boolean isAnotherWording(PegColumns other, PegColumns main, Form form) {
        List<Line> lines = other.table().lines();
        List<Line> moves = main.table().lines();
        List<Token> tokens = other.table().first();
        if (Cue.REFUSAL.isIn(tokens) || echoes(other, main)) {
            return false;
        }
        // The smallest disk makes every other move, so a base case and the case above it take turns.
        if (lines.size() == moves.size() - 1
                && takeTurns(moves, lines)
                && (other.isDirected() || !other.namesAllPegs())) {
            return lines.size() > 1 || other.isDirected() || !main.isDirected();
        }
        boolean among = lines.stream()
                .anyMatch(line -> line.number() > moves.get(0).number()
                        && line.number() < moves.get(moves.size() - 1).number());
        boolean trace = isTrace(other) && !(isTrace(main) && main.namesAllPegs() == other.namesAllPegs());
        if (trace || (main.isDirected() && !other.isDirected())) {
            return false;
        }
        return lines.size() > 1 || (other.isDirected() && allowsOnce(form, other.form(List.of()), tokens, among));
    }

    /** How a line that the sample did not have words a move, if it says which way and nothing speaks against it. */
    Optional<Form> wordingOf(Line line, List<String> pegs) {
        return Table.of(List.of(line), Line::shape).stream()
                .flatMap(table ->
                        PegColumns.in(table, Optional.of(pegs)).stream().limit(1))
                .filter(guess -> guess.isDirected()
                        && guess.furtherPegs().isEmpty()
                        && !isTrace(guess)
                        && !Cue.REFUSAL.isIn(line.tokens()))
                .map(guess -> guess.form(List.of()))
                .findFirst();
    }

    /** @param among whether moves come before it and after */
    boolean allowsOnce(Form other, List<Token> tokens, boolean among) {
        return allowsOnce(forms.get(0), other, tokens, among);
    }

    /** A wording that is used only once must say all that the usual one does, or else it is a damaged line. */
    private static boolean allowsOnce(Form usual, Form other, List<Token> tokens, boolean among) {
        boolean complete = usual.disk() == Form.ABSENT || other.disk() != Form.ABSENT;
        return usual.isNearly(tokens)
                ? complete && (among || tokens.size() == usual.size())
                : among && Cue.DISK.isIn(tokens);
    }

    private static boolean takeTurns(List<Line> first, List<Line> second) {
        return IntStream.range(0, second.size())
                .allMatch(i -> first.get(i).number() <= second.get(i).number()
                        && second.get(i).number() <= first.get(i + 1).number());
    }

    /** Whether each move is told twice, as by "Moving…" and then "Moved…". A sample may end between the two. */
    private static boolean echoes(PegColumns other, PegColumns main) {
        int rows = other.table().rows();
        int moves = main.table().rows();
        if (rows != moves && (rows < LONG_SAMPLE || Math.abs(rows - moves) > 1)) {
            return false;
        }
        Form one = other.form(List.of());
        Form two = main.form(List.of());
        int compared =
                Math.min(other.table().column(0).size(), main.table().column(0).size());
        return IntStream.range(0, compared)
                .allMatch(row -> other.table()
                                .column(one.from())
                                .get(row)
                                .equals(main.table().column(two.from()).get(row))
                        && other.table()
                                .column(one.to())
                                .get(row)
                                .equals(main.table().column(two.to()).get(row)));
    }

    /** The wordings that come with every move, and are not merely a move with something missing. */
    private static Set<List<String>> companions(List<Form> forms, List<Line> sample) {
        Map<Boolean, List<Line>> lines = sample.stream()
                .collect(Collectors.partitioningBy(line -> forms.stream().anyMatch(form -> form.fits(line.tokens()))));
        int moves = lines.getOrDefault(true, List.of()).size();
        // One fewer than the moves would be a damaged recursive case, unless the sample was merely cut short.
        int least = Math.max(2, moves < LONG_SAMPLE ? moves : moves - 1);
        return lines.getOrDefault(false, List.of()).stream()
                .collect(Collectors.groupingBy(Line::wording))
                .entrySet()
                .stream()
                .filter(group -> group.getValue().size() >= least)
                .filter(group -> forms.stream()
                        .noneMatch(form -> form.wording().equals(group.getKey())
                                || (!form.wording().isEmpty()
                                        && form.isNearly(group.getValue().get(0).tokens()))))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }
}
