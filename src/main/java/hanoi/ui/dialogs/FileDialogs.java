package hanoi.ui.dialogs;

import hanoi.text.Messages;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** Asks the user to choose a file or a folder. Tests use a fake, since the system's dialogs need a display. */
public interface FileDialogs {
    Optional<Path> toSave(Node owner, String name);

    Optional<Path> toOpen(Node owner);

    Optional<Path> folder(Node owner);

    /** The system's dialogs, each of which opens in the folder last used. */
    final class Native implements FileDialogs {
        private final Supplier<Messages> messages;
        private @Nullable File folder;

        public Native(Supplier<Messages> messages) {
            this.messages = messages;
        }

        @Override
        public Optional<Path> toSave(Node owner, String name) {
            FileChooser chooser = chooser();
            chooser.setTitle(messages.get().get("file.save"));
            chooser.setInitialFileName(name);
            // Windows takes the file's ending from the filter.
            String ending = name.substring(name.lastIndexOf('.') + 1);
            chooser.getExtensionFilters()
                    .add(new FileChooser.ExtensionFilter(
                            messages.get().get("file.filter", ending.toUpperCase(Locale.ROOT)), "*." + ending));
            return remembered(chooser.showSaveDialog(owner.getScene().getWindow()));
        }

        @Override
        public Optional<Path> toOpen(Node owner) {
            return remembered(chooser().showOpenDialog(owner.getScene().getWindow()));
        }

        @Override
        public Optional<Path> folder(Node owner) {
            DirectoryChooser chooser = new DirectoryChooser();
            chooser.setTitle(chooser().getTitle());
            chooser.setInitialDirectory(chooser().getInitialDirectory());
            return remembered(chooser.showDialog(owner.getScene().getWindow()));
        }

        private FileChooser chooser() {
            FileChooser chooser = new FileChooser();
            chooser.setTitle(messages.get().get("file.open"));
            if (folder != null && folder.isDirectory()) {
                chooser.setInitialDirectory(folder);
            }
            return chooser;
        }

        private Optional<Path> remembered(@Nullable File chosen) {
            if (chosen != null) {
                folder = chosen.getParentFile();
            }
            return Optional.ofNullable(chosen).map(File::toPath);
        }
    }
}
