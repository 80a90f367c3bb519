package typein.runner.host;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import typein.machine.Picture;

/** A machine's picture as an image with square pixels. */
public final class Png {
    private Png() {}

    static byte[] encode(Picture picture) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            ImageIO.setUseCache(false);
            ImageIO.write(image(picture), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    public static BufferedImage image(Picture picture) {
        int[] palette = picture.palette();
        IndexColorModel colours = new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        int width = picture.width();
        int height = picture.height() * picture.rowHeight();
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, colours);
        for (int y = 0; y < height; y++) {
            int start = y / picture.rowHeight() * width;
            image.getRaster()
                    .setDataElements(0, y, width, 1, Arrays.copyOfRange(picture.pixels(), start, start + width));
        }
        return image;
    }
}
