package hanoi.solver.listing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.mode.explain.Narrator;
import hanoi.model.Move;
import hanoi.model.PegNames;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.Setups;
import hanoi.solver.listing.Notation.Setting;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ListingTest {
    private static final String SPARE_FIRST = Notation.Order.SPARE_FIRST.id();
    private static final String TARGET_FIRST = Notation.Order.TARGET_FIRST.id();
    private static final List<Notation> NOTATIONS = List.of(
            Notation.DEFAULT,
            notation("甲,1号塔,🗼,\\é", "0", TARGET_FIRST, "起点,终点,辅助"),
            notation("\"'\\,%s%n%d $call {0},???/ */ \\u000a,`${x}` #", "0", SPARE_FIRST, "C,A,B"),
            notation("C,n,A,B", "1", TARGET_FIRST, "via2,src,via"));

    @TempDir
    Path folder;

    /** Five sizes reach every line but the base cases, which one and two sizes reach. */
    static Stream<Named<Setup>> setups() {
        return Setups.at(1, 2, 5);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PSEUDOCODE")
    void everyProgramPrintsTheSolversMoves(CodeLanguage language) throws Exception {
        List<String> programs = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (Setup setup : setups().map(Named::getPayload).toList()) {
            for (Notation book : NOTATIONS) {
                Notation notation = book.with(Setting.LANGUAGE, language.id());
                programs.add(setup.program(notation, Messages.in(Language.ENGLISH)::get));
                expected.add(moves(
                        setup, notation.pegs().forPegs(setup.puzzle().rules().pegs())));
            }
        }
        List<String> printed = new ProgramBatch(folder, programs).run(language);
        assertThat(printed).hasSameSizeAs(programs);
        for (int i = 0; i < programs.size(); i++) {
            assertThat(printed.get(i)).as(programs.get(i)).isEqualTo(expected.get(i));
        }
    }

    @Test
    void aJavaProgramIsAsciiWhateverThePegsAreCalled() {
        Notation notation = notation("甲,乙,🗼", "1", SPARE_FIRST, "").with(Setting.LANGUAGE, "java");
        assertThat(Setup.of(Catalogue.named("two-colour"), 2).program(notation, Messages.in(Language.ENGLISH)::get))
                .isASCII();
    }

    @Test
    void orderAndNamesReachTheHeadTheCallsTheMovesAndTheComments() {
        Notation notation = notation("x,y,z", "1", TARGET_FIRST, "from,to,aux").with(Setting.LANGUAGE, "pseudocode");
        assertThat(texts("classic", "hanoi", notation))
                .containsSubsequence(
                        "procedure hanoi(n, from, to, aux)",
                        "if n = 1 then",
                        "// Park the smaller disks on aux",
                        "hanoi(n - 1, from, aux, to)",
                        "move(from, to)",
                        "hanoi(n - 1, aux, to, from)");
        assertThat(texts("two-colour", "separate", notation))
                .contains(
                        "for i ← n downto 2 do", "pile(i - 1, \"x\", \"z\", \"y\")", "// Move the smaller disks off z");
    }

    @ParameterizedTest
    @CsvSource({
        "python, from, keyword",
        "java, goto, keyword",
        "c, auto, keyword",
        "cpp, and, keyword",
        "javascript, in, keyword",
        "pseudocode, then, keyword",
        "python, 1st, identifier",
        "python, a$, identifier",
        "java, a-b, identifier",
        "python, ｎ, identifier",
        "c, n, taken",
        "c, EOF, taken",
        "c, Peg, taken",
        "cpp, string, taken",
        "cpp, errno, taken",
        "javascript, eval, taken",
        "python, move, taken"
    })
    void aNameThatWouldBreakTheProgramIsRefusedWithItsReason(String language, String name, String reason) {
        Notation notation = Notation.DEFAULT.with(Setting.LANGUAGE, language);
        assertThatThrownBy(() -> notation.with(Setting.PARAMS, "a,b," + name))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        e -> assertThat(e.message().key()).isEqualTo("error.params." + reason));
    }

    /** Holds the list in {@link ParameterNames} to the catalogue. */
    @ParameterizedTest
    @MethodSource("setups")
    void noParameterCanHideANameThatItsFunctionUses(Setup setup) {
        for (Notation book : NOTATIONS) {
            Notation notation = book.with(Map.of(Setting.PARAMS, "", Setting.LANGUAGE, "python"));
            Pattern.compile("(?m)^def \\w+\\(n, src.*\\n( .*\\n)+")
                    .matcher(setup.program(notation, comment -> ""))
                    .results()
                    .flatMap(function -> Pattern.compile("[A-Za-z_]\\w*")
                            .matcher(function.group())
                            .results())
                    .map(word -> word.group())
                    .filter(word -> !notation.parametersByRole(4).contains(word))
                    .forEach(word -> assertThat(CodeLanguage.PYTHON.allowsParameter(word))
                            .as(word)
                            .isFalse());
        }
    }

    @ParameterizedTest
    @MethodSource("setups")
    void everyStepLightsALineOfItsKindAndCanBeSaid(Setup setup) {
        Timeline timeline = setup.timeline();
        for (CodeLanguage codeLanguage : CodeLanguage.values()) {
            Listing listing = setup.listing(Notation.DEFAULT);
            for (int line = 1; line <= timeline.length(StepUnit.LINE).intValueExact(); line++) {
                Moment moment = timeline.at(StepUnit.LINE, BigInteger.valueOf(line));
                List<Listing.Line> lines = listing.lines(
                        moment.innermost().orElseThrow().signature().name(),
                        Notation.DEFAULT.with(Notation.Setting.LANGUAGE, codeLanguage.id()),
                        Message::key);
                String code = lines.get(
                                lines.stream().map(Listing.Line::tag).toList().indexOf(moment.tag()))
                        .text();
                if (code.matches("move\\([ABC], [ABC]\\);?")) {
                    Move move = moment.trayMove().orElseThrow().move();
                    assertThat(code).startsWith("move(" + move.from() + ", " + move.to() + ")");
                }
                if (moment.event() instanceof Event.Calling calling) {
                    assertThat(code).startsWith(calling.callee().signature().name() + "(");
                }
                assertThat(code.startsWith("move")).isEqualTo(moment.trayMove().isPresent());
                assertThat(Messages.in(Language.CHINESE).get(Narrator.of(moment, setup.puzzle())))
                        .doesNotContain("{");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("setups")
    void commentsAreAsciiInEnglishAndTheCodeIsTheSameInChinese(Setup setup) {
        String english = setup.program(Notation.DEFAULT, Messages.in(Language.ENGLISH)::get);
        String chinese = setup.program(Notation.DEFAULT, Messages.in(Language.CHINESE)::get);
        assertThat(english).isASCII().isNotEqualTo(chinese);
        assertThat(chinese.replaceAll("#.*", "")).isEqualTo(english.replaceAll("#.*", ""));
    }

    private static Notation notation(String pegs, String base, String order, String parameters) {
        return Notation.DEFAULT.with(Map.of(
                Setting.PEGS,
                pegs,
                Setting.BASE,
                base,
                Setting.ORDER,
                order,
                Setting.PARAMS,
                parameters,
                Setting.LANGUAGE,
                "c"));
    }

    private static List<String> texts(String puzzle, String function, Notation notation) {
        Listing listing = Setup.of(Catalogue.named(puzzle), 2).listing(notation);
        return listing.lines(function, notation, Messages.in(Language.ENGLISH)::get).stream()
                .map(Listing.Line::text)
                .toList();
    }

    private static String moves(Setup setup, PegNames pegs) {
        StringBuilder text = new StringBuilder();
        setup.timeline()
                .movesAfter(BigInteger.ZERO)
                .forEachRemaining(move ->
                        text.append("Move disk from %s to %s\n".formatted(pegs.of(move.from()), pegs.of(move.to()))));
        return text.toString();
    }
}
