package hanoi.ui.controls;

import hanoi.model.Peg;
import hanoi.text.Messages;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Every action that the user can perform, with its keyboard shortcuts. The buttons, their tooltips, the key filter and
 * the keyboard help all use this table. A key is either a typed character or the name of a {@link KeyCode}, and may
 * follow "Ctrl+", which means Command on a Mac. Save, undo, redo and the digits each have two actions: the key goes to the first
 * that is available.
 */
public enum Action {
    PLAY("SPACE"),
    FORWARD("RIGHT", "DOWN", "PAGE_DOWN"),
    BACK("LEFT", "UP", "PAGE_UP"),
    START("HOME"),
    END("END"),
    FASTER("+", "="),
    SLOWER("-"),
    GO_TO("G"),
    MODE("M"),
    PUZZLE("P"),
    MORE_DISKS("]"),
    FEWER_DISKS("["),
    DISKS("D"),
    SOLVER("S"),
    STEP_SIZE("E"),
    INTO("I"),
    OVER("O"),
    OUT("U"),
    STEP_BACK("BACK_SPACE"),
    CODE_LANGUAGE("K"),
    NOTATION("F7"),
    COPY_CODE("Ctrl+C"),
    ANSWER_1("1"),
    ANSWER_2("2"),
    ANSWER_3("3"),
    ANSWER_4("4"),
    PEG_A("A", "1"),
    PEG_B("B", "2"),
    PEG_C("C", "3"),
    PEG_D("4"),
    UNDO("Ctrl+Z"),
    REDO("Ctrl+Y"),
    HINT("H"),
    FINISH("F"),
    RESTART("Z"),
    FROM_WATCHED("W"),
    SAVE_LESSON("Ctrl+S"),
    SAVE("Ctrl+S"),
    ARRANGE("R"),
    OTHER_END("Q"),
    SHUFFLE("X"),
    RESET("J"),
    CANCEL("DELETE"),
    PASTE("Ctrl+V"),
    OPEN("Ctrl+O"),
    OPEN_FOLDER("Ctrl+D"),
    EXAMPLES("F3"),
    EDIT("F2"),
    READING("F4"),
    INFER("Y"),
    MISTAKE("!"),
    RUN,
    PROGRAM,
    RECHECK,
    TARGET,
    SAVE_MARKS,
    SAVE_FEEDBACK,
    NEXT_FILE("Ctrl+DOWN"),
    PREVIOUS_FILE("Ctrl+UP"),
    RUN_ALL,
    EXPORT("Ctrl+E"),
    COPY_PICTURE("Ctrl+P"),
    COPY_COMMAND("Ctrl+L"),
    LESSONS("F8"),
    LESSON_MENU("Ctrl+F10"),
    NEW_LESSON("Ctrl+N"),
    OPEN_LESSON,
    SAVE_LESSON_AS("F12"),
    CLOSE_LESSON("Ctrl+W"),
    NEXT_SLIDE("Ctrl+RIGHT"),
    PREVIOUS_SLIDE("Ctrl+LEFT"),
    ADD_MOMENT("Ctrl+ENTER"),
    ADD_WORDS("Ctrl+T"),
    REPLACE_MOMENT("Ctrl+R"),
    END_HERE("Ctrl+J"),
    END_LATER("Ctrl+K"),
    RUN_TO_END("Ctrl+END"),
    SLIDE_UP("Ctrl+U"),
    SLIDE_DOWN("Ctrl+B"),
    DELETE_SLIDE("Ctrl+DELETE"),
    UNDO_EDIT("Ctrl+Z"),
    REDO_EDIT("Ctrl+Y"),
    PANEL("N"),
    SIDE_PANEL("V"),
    WIDER("<"),
    NARROWER(">"),
    START_PRESENTING("F5"),
    PRESENT("F11"),
    PRESENT_IN_WINDOW("Ctrl+F9"),
    SWAP_SCREENS("F9"),
    LEAVE("ESCAPE"),
    BLANK("."),
    THEME("T"),
    MOTION("F6"),
    LANGUAGE("L"),
    MENU("F10"),
    ABOUT,
    KEYS("?", "F1");

    /** The actions that take from or put on a peg, from left to right. */
    public static final List<Action> PEGS = List.of(PEG_A, PEG_B, PEG_C, PEG_D);

    /** The actions that give a question's choices, in order. */
    public static final List<Action> ANSWERS = List.of(ANSWER_1, ANSWER_2, ANSWER_3, ANSWER_4);

    /** What a teacher needs first. */
    public static final List<Action> ESSENTIAL =
            List.of(FORWARD, BACK, PLAY, START, MORE_DISKS, FEWER_DISKS, PANEL, START_PRESENTING, BLANK, LEAVE);

    private static final Map<String, String> KEY_LABELS = Map.of(
            "RIGHT",
            "→",
            "LEFT",
            "←",
            "PAGE_DOWN",
            "PageDown",
            "PAGE_UP",
            "PageUp",
            "ESCAPE",
            "Esc",
            "BACK_SPACE",
            "Backspace",
            "DOWN",
            "↓",
            "UP",
            "↑");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> keys;

    Action(String... keys) {
        this.keys = List.of(keys);
    }

    static List<Action> forKey(String key) {
        return Arrays.stream(values())
                .filter(action -> action.keys.contains(key))
                .toList();
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String name(Messages messages) {
        if (ANSWERS.contains(this)) {
            return messages.get("action.answer", ANSWERS.indexOf(this) + 1);
        }
        return PEGS.contains(this)
                ? messages.get("action.peg", new Peg(PEGS.indexOf(this)))
                : messages.get("action." + id());
    }

    /** The keys as they are printed on a keyboard. */
    public List<String> keyLabels() {
        return keys.stream().map(Action::label).toList();
    }

    private static String label(String key) {
        if (key.startsWith("Ctrl+")) {
            return (Keyboards.isMac() ? "⌘" : "Ctrl+") + label(key.substring("Ctrl+".length()));
        }
        return KEY_LABELS.getOrDefault(
                key, key.matches("[A-Z]+") ? key.charAt(0) + key.substring(1).toLowerCase(Locale.ROOT) : key);
    }
}
