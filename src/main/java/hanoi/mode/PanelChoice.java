package hanoi.mode;

import hanoi.support.BadInputException;
import java.util.List;
import java.util.function.Supplier;

/**
 * Remembers which panel is shown beside the board. If the current mode does not offer the chosen panel, its first panel
 * is shown, and the choice returns in a mode that does offer it.
 */
public final class PanelChoice {
    private final Supplier<Mode> mode;
    private PanelId sharedChoice = PanelId.PLAN;
    private PanelId ownChoice = PanelId.FILES;
    private boolean open = true;

    PanelChoice(Supplier<Mode> mode) {
        this.mode = mode;
    }

    public List<PanelId> offered() {
        return mode.get().panels();
    }

    /** The panel whose tab is in front, even while the side panel is closed. */
    public PanelId front() {
        PanelId chosen = mode.get().id().hasOwnPanels() ? ownChoice : sharedChoice;
        List<PanelId> offered = offered();
        return offered.contains(chosen) ? chosen : offered.get(0);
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
        if (open && mode.get().id().hasOwnPanels()) {
            ownChoice = panel;
        } else if (open) {
            sharedChoice = panel;
        }
    }

    /** Restores the panel saved in the preferences, for the modes that share one choice. */
    public void prefer(PanelId panel) {
        sharedChoice = panel;
    }

    /** Like {@link #choose}, but throws {@link BadInputException} if the mode does not offer the panel. */
    void require(PanelId panel) {
        List<PanelId> known = mode.get() instanceof PredictMode predicting ? predicting.watchedPanels() : offered();
if (panel != PanelId.NONE && !known.contains(panel)) {
            throw new BadInputException(
                    "error.panel",
                    panel.id(),
                    known.stream().map(PanelId::id).toList());
        }
        choose(panel);
    }
}
