package hanoi.options;

import hanoi.solver.PuzzleOptions;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.solver.listing.Notation.Setting;
import hanoi.support.ShellWords;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that change the {@link Notation}. The target is part of the puzzle, and so a {@link PuzzleOptions}. */
public final class NotationOptions {
    @Mixin
    public PegOption pegs;

    @Option(names = "--base", paramLabel = "1|0")
    private @Nullable String base;

    @Option(names = "--order", paramLabel = "ORDER")
    private @Nullable String order;

    @Option(names = "--params", paramLabel = "a,b,c")
    private @Nullable String parameters;

    @Option(names = "--language", paramLabel = "NAME")
    private @Nullable String language;

    /** The settings that were given. */
    public Map<Setting, String> settings(PuzzleOptions puzzle) {
        Map<Setting, String> settings = new EnumMap<>(Setting.class);
        pegs.text().ifPresent(text -> settings.put(Setting.PEGS, text));
        puzzle.statedTarget().ifPresent(peg -> settings.put(Setting.TARGET, peg.toString()));
        Optional.ofNullable(base).ifPresent(text -> settings.put(Setting.BASE, text));
        Optional.ofNullable(order).ifPresent(text -> settings.put(Setting.ORDER, text));
        Optional.ofNullable(parameters).ifPresent(text -> settings.put(Setting.PARAMS, text));
        Optional.ofNullable(language).ifPresent(text -> settings.put(Setting.LANGUAGE, text));
        return settings;
    }

    /** The notation of a command's output. It never depends on the preferences, so that scripts can rely on it. */
    public Notation notation(PuzzleOptions puzzle) {
        Setup setup = puzzle.setup();
        Map<Setting, String> settings = settings(puzzle);
        pegs.namesFor(setup).ifPresent(names -> settings.put(Setting.PEGS, names.toString()));
        return Notation.DEFAULT.with(settings).forPegs(setup.puzzle().rules().pegs());
    }

    /** The options for {@code settings}, each preceded by a space. */
    static String write(Map<Setting, String> settings) {
        return Arrays.stream(Setting.values())
                .filter(setting -> setting != Setting.TARGET)
                .map(setting -> ShellWords.option("--" + setting.id(), Optional.ofNullable(settings.get(setting))))
                .collect(Collectors.joining());
    }
}
