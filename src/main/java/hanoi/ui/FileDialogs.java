package hanoi.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** Asks the user for files. Tests answer in the user's place, since the system's own dialogs need a display. */
interface FileDialogs {
    Optional<Path> toSave(Node owner, String name);

    /** The system's dialogs, each of which opens in the folder last used. */
    final class Native implements FileDialogs {
        private @Nullable File folder;

        @Override
        public Optional<Path> toSave(Node owner, String name) {
            FileChooser chooser = chooser();
            chooser.setInitialFileName(name);
            return remembered(chooser.showSaveDialog(owner.getScene().getWindow()));
        }

        private FileChooser chooser() {
            FileChooser chooser = new FileChooser();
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
