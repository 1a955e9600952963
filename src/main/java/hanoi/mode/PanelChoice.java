package hanoi.mode;

import hanoi.support.BadInputException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Remembers which panel is shown beside the board. If the current mode does not offer the chosen panel, its first panel
 * is shown, and the choice returns in a mode that does offer it.
 */
public final class PanelChoice {
    private final Supplier<Mode> mode;

    /** By the button of the mode. Predict begins with the code, since the plan and the tree show what it is about to ask. */
    private final Map<ModeId, PanelId> chosen = new EnumMap<>(
            Map.of(ModeId.WATCH, PanelId.PLAN, ModeId.PREDICT, PanelId.CODE, ModeId.CHECK, PanelId.FILES));

    private boolean open = true;

    PanelChoice(Supplier<Mode> mode) {
        this.mode = mode;
    }

    public List<PanelId> offered() {
        return mode.get().panels();
    }

    /** The panel whose tab is in front, even while the side panel is closed. */
    public PanelId front() {
        PanelId wanted = Objects.requireNonNull(chosen.get(owner()));
        List<PanelId> offered = offered();
        return offered.contains(wanted) ? wanted : offered.get(0);
    }

    /** The panel that can be seen, or {@link PanelId#NONE}. */
    public PanelId visible() {
        return open ? front() : PanelId.NONE;
    }

    public boolean isOpen() {
        return visible() != PanelId.NONE;
    }

    public void setOpen(boolean wanted) {
        open = wanted;
    }

    /** Opens the side panel with {@code panel} in front, or closes it for {@link PanelId#NONE}. */
    public void choose(PanelId panel) {
        open = panel != PanelId.NONE;
        if (open) {
            chosen.put(owner(), panel);
        }
    }

    private ModeId owner() {
        ModeId id = mode.get().id();
        return id.hasOwnPanels() ? id.button() : ModeId.WATCH;
    }

    /** Restores the panel saved in the preferences, for the modes that share one choice. */
    public void prefer(PanelId panel) {
        chosen.put(ModeId.WATCH, panel);
    }

    /** Like {@link #choose}, but throws {@link BadInputException} if the mode does not offer the panel. */
    void require(PanelId panel) {
        if (panel != PanelId.NONE && !offered().contains(panel)) {
            throw new BadInputException(
                    "error.panel",
                    panel.id(),
                    offered().stream().map(PanelId::id).toList());
        }
        choose(panel);
    }
}
