package hanoi.support;

import java.util.Base64;

/**
 * The bytes of a PNG or JPEG file, with its size in pixels. Only its header has been read, so the rest may be damaged.
 *
 * @param mediaType {@code image/png} or {@code image/jpeg}
 */
public record Bitmap(String mediaType, int width, int height, String base64) {
    public byte[] bytes() {
        return Base64.getDecoder().decode(base64);
    }

    /** The whole picture as an address, for HTML and SVG. */
    public String dataUrl() {
        return "data:" + mediaType + ";base64," + base64;
    }
}
