package hanoi.ui.dialogs;

import hanoi.mode.Workspace;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.picture.page.NotationPreview;
import hanoi.solver.listing.Notation;
import hanoi.solver.listing.Notation.Setting;
import hanoi.support.BadInputException;
import hanoi.ui.canvas.PictureView;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.CodeLanguageMenu;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Fonts;
import hanoi.ui.state.Settings;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Lets a teacher match the textbook's notation. Each change applies at once, and shows in a preview. */
public final class NotationDialog extends FormDialog {
    private final Settings settings;
    private final Workspace workspace;
    private final TextField pegs = new TextField();
    private final TextField parameters = new TextField();
    private final Label refusal = new Label();
    private Notation opened = Notation.DEFAULT;

    /** True while the code fills the fields, so that their listeners do not take that for typing. */
    private boolean filling;

    public NotationDialog(Controls controls, Workspace workspace, Settings settings) {
        super(controls, Action.NOTATION, "notation-dialog");
        this.settings = settings;
        this.workspace = workspace;
    }

    @Override
    void build() {
        addRow("notation.pegs", pegsRow(), () -> true);
        addRow("notation.target.label", targetRow(), () -> true);
        addRow(
                "notation.language",
                new HBox(CodeLanguageMenu.create(
                        controls, "notation-language", language -> change(Setting.LANGUAGE, language.id()))),
                () -> true);
        addChoiceRow(
                "notation.base.",
                List.of(1, 0),
                String::valueOf,
                () -> notation().base(),
                base -> change(Setting.BASE, base.toString()),
                () -> true);
        addChoiceRow(
                "notation.order.",
                List.of(Notation.Order.values()),
                Notation.Order::id,
                () -> notation().order(),
                order -> change(Setting.ORDER, order.id()),
                () -> true);
        addRow("notation.params", new HBox(settingField(parameters, Setting.PARAMS)), () -> true);
        refusal.setId("notation-refusal");
        refusal.setWrapText(true);
        PictureView preview = new PictureView(
                controls,
                workspace,
                (width, height) -> NotationPreview.draw(notation(), controls.appearance(), width, height));
        preview.setId("notation-preview");
        preview.accessibleTextProperty().bind(controls.text("notation.preview"));
        onChange(preview::redraw);
        onChange(() -> parameters.setPromptText(
                String.join(", ", notation().order().arrange(Notation.DEFAULT.parametersByRole(3)))));
        HBox.setHgrow(preview, Priority.ALWAYS);
        HBox body = new HBox(new VBox(grid, refusal), preview);
        body.getStyleClass().add("columns");

        Button reset = controls.describe(new Button(), Action.NOTATION, "notation.reset");
        reset.setId("notation-reset");
        reset.textProperty().bind(controls.text("notation.reset"));
        reset.setOnAction(event -> controls.update(() -> {
            settings.choose(Notation.DEFAULT);
            onOpen();
        }));
        Button done = controls.textButton(Action.LEAVE);
        done.textProperty().bind(controls.text("button.done"));
        done.getStyleClass().add("accent");
        assemble("notation.title", body, reset, Controls.spacer(), done);
    }

    @Override
    void onOpen() {
        opened = notation();
        filling = true;
        pegs.requestFocus();
        pegs.setText(String.join(", ", notation().pegs().names()));
        parameters.setText(String.join(", ", notation().parameters()));
        refusal.setText("");
        filling = false;
    }

    private HBox pegsRow() {
        MenuButton common = controls.describe(new MenuButton(), Action.NOTATION, "notation.common");
        common.setId("notation-common");
        for (PegNames names : PegNames.COMMON) {
            MenuItem item = new MenuItem(String.join(", ", names.names().subList(0, 3)));
            item.setStyle(Fonts.style(item.getText()));
            item.setOnAction(event -> pegs.setText(item.getText()));
            common.getItems().add(item);
        }
        HBox row = new HBox(settingField(pegs, Setting.PEGS), common);
        row.getStyleClass().add("group");
        return row;
    }

    /** A button for each peg but the first. Choosing the last stores no target, so that it holds for four pegs too. */
    private HBox targetRow() {
        HBox buttons = new HBox();
        buttons.getStyleClass().add("segments");
        for (Peg peg : Peg.firstPegs(PegNames.MAX_PEGS).subList(1, PegNames.MAX_PEGS)) {
            ToggleButton button = controls.describe(new ToggleButton(), Action.NOTATION, "notation.target.label");
            button.setId("notation-target-" + peg);
            button.accessibleTextProperty().unbind();
            button.setAccessibleText(null);
            button.setMnemonicParsing(false);
            button.setMinWidth(0);
            button.setOnAction(event ->
                    controls.update(() -> change(Setting.TARGET, peg.equals(lastPeg()) ? "" : peg.toString())));
            buttons.getChildren().add(button);
            onChange(() -> {
                Controls.setShown(button, peg.index() <= lastPeg().index());
                button.setText(controls.messages().name(peg));
                button.setStyle(Fonts.style(button.getText()));
                button.setSelected(peg.equals(notation()
                        .target()
                        .filter(target -> target.index() < lastPeg().index())
                        .orElse(lastPeg())));
            });
        }
        return new HBox(buttons);
    }

    private Peg lastPeg() {
        return new Peg(workspace.puzzle().rules().pegs() - 1);
    }

    private TextField settingField(TextField field, Setting setting) {
        field.textProperty().addListener((property, old, text) -> {
            field.setStyle(Fonts.style(text));
            if (!filling) {
                controls.update(() -> apply(notation()));
            }
        });
        return field(field, "notation." + setting.id());
    }

    /** The text fields are tried again with every change, since another language may allow or refuse their names. */
    private void change(Setting setting, String value) {
        apply(notation().with(Setting.PARAMS, "").with(setting, value));
    }

    private void apply(Notation chosen) {
        refusal.setText("");
        Notation next = withTyped(chosen.with(Setting.PARAMS, ""), Setting.PEGS, pegs.getText());
        settings.choose(withTyped(next, Setting.PARAMS, parameters.getText()));
    }

    /** A text that cannot be used, such as one half typed, leaves its setting as it was when the dialog opened. */
    private Notation withTyped(Notation notation, Setting setting, String text) {
        for (String value : List.of(text, opened.get(setting))) {
            try {
                return notation.with(setting, value);
            } catch (BadInputException e) {
                if (refusal.getText().isEmpty()) {
                    refusal.setText(controls.messages().capitalised(e.message()));
                    refusal.setStyle(Fonts.style(refusal.getText()));
                }
            }
        }
        return notation;
    }

    private Notation notation() {
        return workspace.notation();
    }
}
