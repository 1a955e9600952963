package hanoi.mode;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.SetupParser;
import hanoi.solver.Solver;
import hanoi.solver.listing.Notation;
import hanoi.text.Caption;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Flight;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class WorkspaceTest {
    private static final Messages MESSAGES = Messages.in(Language.ENGLISH);

    private record Command(String name, Consumer<Workspace> effect) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static Command of(String name, Consumer<Player> effect) {
        return new Command(name, workspace -> effect.accept(workspace.player()));
    }

    @Provide
    Arbitrary<List<Command>> commands() {
        return Arbitraries.oneOf(
                        Arbitraries.of(
                                of("forward", Player::forward),
                                of("back", Player::back),
                                of("play", Player::play),
                                of("pause", Player::pause)),
                        Arbitraries.of(
                                of("forward", Player::forward), of("start", Player::toStart), of("end", Player::toEnd)),
                        Arbitraries.doubles()
                                .between(0, 3)
                                .map(seconds -> of("tick " + seconds, player -> player.tick(seconds))),
                        Arbitraries.integers()
                                .between(-9, 9)
                                .map(by -> of("speed " + by, player -> player.changeSpeed(by))),
                        Arbitraries.integers()
                                .between(-2, 70)
                                .map(to -> of("seek " + to, player -> player.seek(BigInteger.valueOf(to)))),
                        Arbitraries.integers()
                                .between(1, 4)
                                .map(sizes -> new Command("sizes " + sizes, workspace -> workspace.chooseSizes(sizes))),
                        Arbitraries.of("classic", "adjacent", "cyclic", "four-peg", "two-colour", "three-colour")
                                .map(Catalogue::named)
                                .map(type -> new Command(type.name(), workspace -> workspace.choose(type))))
                .list()
                .ofMaxSize(60);
    }

    @Property(seed = "20261225", tries = 300)
    void positionCounterAndCaptionAgree(@ForAll("commands") List<Command> commands) {
        Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 3));
        for (Command command : commands) {
            command.effect().accept(workspace);
            Flight flight = workspace.player().flight();
            int counter = flight.to().moves().intValueExact();

            Position replayed = workspace.puzzle().start();
            String said = "Move 0 of";
            Iterator<Move> moves = workspace.setup().timeline().movesAfter(BigInteger.ZERO);
            for (int i = 0; i < counter; i++) {
                Move move = moves.next();
                said = "disk " + replayed.tower(move.from()).top().size() + " goes from " + move.from() + " to "
                        + move.to();
                replayed = replayed.after(move);
            }

            assertThat(flight.to().position()).isEqualTo(replayed);
            assertThat(flight.progress()).isBetween(0.0, 1.0);
            assertThat(flight.moves().intValueExact()).isBetween(flight.landed() ? 0 : 1, 1);
            assertThat(Caption.of(workspace, MESSAGES).counter()).startsWith("Move " + counter + " of ");
            assertThat(Caption.of(workspace, MESSAGES).counter()).contains(said);
        }
    }

    @Test
    void aSettingChangedOnASlideLeavesTheSlidesOthersItsOwn() {
        Setup setup = Setup.of(Catalogue.named("classic"), 3);
        Workspace workspace = new Workspace(setup);
        workspace.open(Bookmark.of(setup).withNotation(Map.of(Notation.Setting.BASE, "0")));

        workspace.setNotation(workspace.notation().with(Notation.Setting.PEGS, "x,y,z"));

        assertThat(workspace.notation().base()).isZero();
        assertThat(workspace.ownNotation()).isEqualTo(Notation.DEFAULT.with(Notation.Setting.PEGS, "x,y,z"));
    }

    @Test
    void aSolutionIsBuiltOnceAndOnlyForAModeThatShowsIt() {
        List<Integer> built = new ArrayList<>();
        Solver counting = new Solver() {
            @Override
            public String name() {
                return "counting";
            }

            @Override
            public Timeline solve(Puzzle puzzle) {
                built.add(puzzle.sizes());
                return Solver.ROUTE_FINDING.solve(puzzle);
            }
        };
        PuzzleType classic = Catalogue.named("classic");
        Workspace workspace = new Workspace(Setup.of(classic, 3).with(counting));
        workspace.enter(ModeId.TRY);
        workspace.choose(Setup.of(classic, 4).with(counting));
        workspace.choose(Setup.of(classic, 5).with(counting));
        workspace.enter(ModeId.PREDICT);
        workspace.enter(ModeId.WATCH);

        assertThat(built).containsExactly(3, 5);
    }

    @Test
    void aGoalOfOnesOwnIsNotCalledSeparatingTheColours() {
        Workspace workspace = new Workspace(SetupParser.parse("two-colour", null, "1b 1y/-/-", "-/-/1y 1b", null));

        assertThat(Caption.of(workspace, MESSAGES).detail())
                .isEqualTo("Move one disk at a time, never onto a smaller one.");
    }
}
