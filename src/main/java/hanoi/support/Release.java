package hanoi.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** What the build records about this copy of Hanoi. Classes that were compiled by other means have none of it. */
public final class Release {
    private Release() {}

    /** The version, from the app's module or the jar's manifest. */
    public static Optional<String> version() {
        Module module = Release.class.getModule();
        return module.isNamed()
                ? module.getDescriptor().rawVersion()
                : Optional.ofNullable(Release.class.getPackage().getImplementationVersion());
    }

    /** Each bundled library, its licence and where its source is. */
    public static Optional<String> thirdPartyNotice() {
        try (InputStream in = Release.class.getResourceAsStream("/META-INF/THIRD-PARTY.txt")) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
