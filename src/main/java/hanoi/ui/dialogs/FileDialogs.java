package hanoi.ui.dialogs;

import hanoi.text.Messages;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the user to choose a file or a folder. Tests use a fake, since the system's dialogs need a display. */
public interface FileDialogs {
    Optional<Path> toSave(String name);

    Optional<Path> toOpen();

    Optional<Path> folder();

    /** The system's dialogs, each of which opens in the folder last used. */
    final class Native implements FileDialogs {
        private final Window owner;
        private final Supplier<Messages> messages;
        private @Nullable File folder;

        public Native(Window owner, Supplier<Messages> messages) {
            this.owner = owner;
            this.messages = messages;
        }

        @Override
        public Optional<Path> toSave(String name) {
            FileChooser chooser = chooser();
            chooser.setTitle(messages.get().get("file.save"));
            chooser.setInitialFileName(name);
            // Windows takes the file's ending from the filter.
            String ending = name.substring(name.lastIndexOf('.') + 1);
            chooser.getExtensionFilters()
                    .add(new FileChooser.ExtensionFilter(
                            messages.get().get("file.filter", ending.toUpperCase(Locale.ROOT)), "*." + ending));
            return remembered(chooser.showSaveDialog(owner));
        }

        @Override
        public Optional<Path> toOpen() {
            return remembered(chooser().showOpenDialog(owner));
        }

        @Override
        public Optional<Path> folder() {
            DirectoryChooser chooser = new DirectoryChooser();
            chooser.setTitle(chooser().getTitle());
            chooser.setInitialDirectory(chooser().getInitialDirectory());
            return remembered(chooser.showDialog(owner));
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
