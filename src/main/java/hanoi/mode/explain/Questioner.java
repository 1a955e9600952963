package hanoi.mode.explain;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Rules;
import hanoi.solver.Setup;
import hanoi.solver.listing.Listing;
import hanoi.solver.listing.NamedArguments;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Event;
import hanoi.timeline.Frame;
import hanoi.timeline.FrameState;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Makes the questions about a solution: which move comes next, what a call's arguments are, and where a caller goes on. */
public record Questioner(Setup setup, Timeline timeline, Notation notation) {
    /** Asks for the move after {@code moment}, unless there is none. The wrong choices are the other legal moves. */
    public Optional<Question> aboutMove(Moment moment) {
        if (moment.moves().equals(timeline.length())) {
            return Optional.empty();
        }
        Moment next = timeline.at(moment.moves().add(BigInteger.ONE));
        Move right = next.trayMove().orElseThrow().move();
        Position position = moment.position();
        Rules rules = setup.puzzle().rules();
        List<Question.Choice> wrong = rules.legalMoves(position).stream()
                .filter(move -> !move.equals(right))
                .map(move -> choice(
                        move,
                        Message.of(
                                "question.move.wrong",
                                position.tower(move.from()).top(),
                                move.to())))
                .toList();
        // Where only one move is legal, its reverse is the other choice.
        List<Question.Choice> others = !wrong.isEmpty()
                ? wrong
                : List.of(choice(
                        right.reversed(),
                        Message.of(
                                "refusal.said",
                                rules.violation(position, right.reversed())
                                        .orElseThrow()
                                        .reason())));
        return Optional.of(mixed(
                Message.of("predict.question"),
                choice(right, MoveExplainer.of(next, timeline, setup.puzzle())),
                others,
                next));
    }

    private static Question.Choice choice(Move move, Message reply) {
        return new Question.Choice(Message.of("question.move", move.from(), move.to()), false, reply);
    }

    /** Whether the line after {@code moment} enters a call or returns from one. */
    public static boolean asksAboutLine(Moment moment) {
        return moment.event() instanceof Event.Calling calling
                ? calling.callee().signature().hasPegs()
                : moment.stack().size() > 1
                        && moment.innermost().orElseThrow().exitLine().equals(moment.lines());
    }

    public Optional<Question> aboutLine(Moment moment) {
        return Optional.of(moment)
                .filter(Questioner::asksAboutLine)
                .map(at -> at.event() instanceof Event.Calling calling
                        ? aboutArguments(at, calling.callee().signature())
                        : aboutReturn(at));
    }

    /** The wrong choices are the usual slips: the same size, the pegs not swapped, and the pegs swapped wrongly. */
    private Question aboutArguments(Moment moment, CallSignature callee) {
        CallSignature caller = moment.innermost().orElseThrow().signature();
        List<Peg> pegs = callee.pegs();
        int last = pegs.size() - 1;
        Stream<List<Peg>> otherPegs =
                Stream.of(caller.pegs(), swapped(pegs, 1, last), swapped(pegs, 0, 1), swapped(pegs, 0, last));
        List<Question.Choice> wrong = Stream.concat(
                        Stream.of(new CallSignature(callee.name(), caller.sizes(), pegs, caller.smallest())),
                        otherPegs
                                .filter(other -> other.size() == pegs.size())
                                .map(other ->
                                        new CallSignature(callee.name(), callee.sizes(), other, callee.smallest())))
                .filter(call -> !notation.call(call).equals(notation.call(callee)))
                .distinct()
                .map(call -> choice(call, false))
                .toList();
        return mixed(Message.of("question.call", lineOf(moment.tag(), caller)), choice(callee, true), wrong, moment);
    }

    private static List<Peg> swapped(List<Peg> pegs, int one, int other) {
        List<Peg> copy = new ArrayList<>(pegs);
        Collections.swap(copy, one, other);
        return copy;
    }

    private Question.Choice choice(CallSignature call, boolean isRight) {
        Message reply = call.sizes() == 0
                ? Message.of(
                        isRight ? "question.call.right.empty" : "question.call.wrong.empty", new NamedArguments(call))
                : Message.of(
                        isRight ? "question.call.right" : "question.call.wrong",
                        Narrator.task(call, setup.puzzle()),
                        new NamedArguments(call));
        return new Question.Choice(Message.of("question.code", call), true, reply);
    }

    private Question aboutReturn(Moment moment) {
        Frame caller = moment.stack().get(moment.stack().size() - 2);
        CallSignature name = caller.signature();
        FrameState state = FrameState.of(timeline, moment, caller);
        int callLine = lineOf(state.tag(), name);
        List<Question.Choice> wrong = new ArrayList<>(List.of(
                new Question.Choice(
                        Message.of("question.first-line"), false, Message.of("question.first-line.wrong", name)),
                new Question.Choice(
                        Message.of("question.line", callLine), false, Message.of("question.line.wrong", callLine))));
        Question.Choice right;
        if (state.nextTag().isPresent()) {
            int next = lineOf(state.nextTag().get(), name);
            right = new Question.Choice(
                    Message.of("question.line", next), false, Message.of("question.line.right", name, callLine, next));
            wrong.add(new Question.Choice(Message.of("question.end"), false, Message.of("question.end.wrong", name)));
            // A loop may make the same call again.
            wrong.removeIf(choice -> choice.label().equals(Message.of("question.line", next)));
        } else {
            right = new Question.Choice(
                    Message.of("question.end"), false, Message.of("question.end.right", name, callLine));
        }
        return mixed(Message.of("question.return", name), right, wrong, moment);
    }

    private int lineOf(String tag, CallSignature call) {
        return Listing.numberOf(tag, setup.listing(notation).lines(call.name(), notation, Message::key));
    }

    /** The order depends only on the moment, so it is the same on every run. */
    private static Question mixed(Message prompt, Question.Choice right, List<Question.Choice> wrong, Moment moment) {
        List<Question.Choice> choices =
                new ArrayList<>(wrong.subList(0, Math.min(wrong.size(), Question.MAX_CHOICES - 1)));
        int place = new SplittableRandom(moment.lines().longValue()).nextInt(choices.size() + 1);
        choices.add(place, right);
        return new Question(prompt, List.copyOf(choices), place);
    }
}
