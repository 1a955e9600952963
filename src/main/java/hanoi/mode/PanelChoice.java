package hanoi.mode;

import hanoi.support.BadInputException;
import java.util.List;
import java.util.function.Supplier;

/** Which panel is beside the board. A choice that the current mode does not offer is kept until a mode offers it again. */
public final class PanelChoice {
    private final Supplier<Mode> mode;
    private PanelId sharedChoice = PanelId.NONE;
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
        PanelId chosen = mode.get().hasOwnPanels() ? ownChoice : sharedChoice;
        List<PanelId> offered = offered();
        return offered.contains(chosen) ? chosen : offered.get(0);
    }

    /** The panel that can be seen, or {@link PanelId#NONE}. */
    public PanelId visible() {
        return open ? front() : PanelId.NONE;
    }

    public boolean isOpen() {
        return open;
    }

    public void setOpen(boolean wanted) {
        open = wanted;
    }

    /** Opens the side panel with {@code panel} in front, or closes it for {@link PanelId#NONE}. */
    public void choose(PanelId panel) {
        open = panel != PanelId.NONE;
        if (open && mode.get().hasOwnPanels()) {
            ownChoice = panel;
        } else if (open) {
            sharedChoice = panel;
        }
    }

    /** Sets the panel that the user had last time, for the modes that share one. */
    public void prefer(PanelId panel) {
        sharedChoice = panel;
    }

    /** As {@link #choose}, but a panel that the mode does not offer is a {@link BadInputException}. */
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
