package typein.runner.scan;

import boofcv.struct.image.GrayU8;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import typein.machine.InputException;
import typein.runner.files.Format;

/** Turns a picture file into grey pages. */
final class Pictures {
    static final int MOST_MEGAPIXELS = 120;
    static final int MOST_PAGES = 50;

    /** A larger picture is thinned out as it is read: its letters have pixels to spare. */
    private static final double MOST_PIXELS_KEPT = 36e6;

    private Pictures() {}

    /** Hands on each page in turn, with the number of pages in the file: a TIFF may have several. */
    static void read(String name, byte[] file, Consumer<Integer> count, Consumer<GrayU8> pages) {
        ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file));
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {

            throw new InputException(name
                    + (Format.of(file) == Format.PDF
                            ? ": is a PDF; save its pages as pictures first, as with pdftoppm -r 300 -png"
                            : ": is not a PNG, JPEG or TIFF picture; save the page as one of these"));
        }
        ImageReader reader = readers.next();
        try {
            reader.setInput(in, false, true);
            // The JPEG reader only warns, and gives the rest of the page as grey.
            reader.addIIOReadWarningListener((source, warning) -> {
                if (warning.contains("premature end")) {
                    throw new InputException(name + ": part of the picture is missing; copy or download it again");
                }
            });
            int images = decoded(name, () -> reader.getFormatName().startsWith("tif") ? reader.getNumImages(true) : 1);
            checkCount(name, images);
            count.accept(images);
            for (int i = 0; i < images; i++) {
                int index = i;
                pages.accept(grey(decoded(name, () -> image(name, reader, index))));
            }
        } finally {
            reader.dispose();
        }
    }

    static void checkCount(String name, int pages) {
        if (pages > MOST_PAGES) {
            throw new InputException(name + ": more than " + MOST_PAGES + " pages; scan one listing at a time");
        }
    }

    private interface Decoding<T> {
        T get() throws IOException;
    }

    /** ImageIO's readers throw all kinds of unchecked exception at a damaged file. */
    private static <T> T decoded(String name, Decoding<T> decoding) {
        try {
            return decoding.get();
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new InputException(
                    name + ": the picture is damaged, or of a rare kind; save it again as a plain PNG or JPEG");
        }
    }

    private static BufferedImage image(String name, ImageReader reader, int index) throws IOException {
        double pixels = (double) reader.getWidth(index) * reader.getHeight(index);
        if (pixels > MOST_MEGAPIXELS * 1e6) {
            throw new InputException(name + ": has " + reader.getWidth(index) + " by " + reader.getHeight(index)
                    + " pixels, and the limit is " + MOST_MEGAPIXELS + " million; scan the page at 300 dpi");
        }
        ImageReadParam thinning = reader.getDefaultReadParam();
        int step = (int) Math.ceil(Math.sqrt(pixels / MOST_PIXELS_KEPT));
        thinning.setSourceSubsampling(step, step, 0, 0);
        return reader.read(index, thinning);
    }

    /** Whatever is transparent lies on white paper. */
    private static GrayU8 grey(BufferedImage image) {
        int width = image.getWidth();
        GrayU8 grey = new GrayU8(width, image.getHeight());
        if (image.getType() == BufferedImage.TYPE_BYTE_GRAY) {
            image.getRaster().getDataElements(0, 0, width, grey.height, grey.data);
            return grey;
        }
        int[] row = new int[width];
        byte[] rgb = new byte[3 * width];
        for (int y = 0; y < grey.height; y++) {
            if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
                // A camera's JPEG, which getRGB would take a second over.
                image.getRaster().getDataElements(0, y, width, 1, rgb);
                for (int x = 0; x < width; x++) {
                    row[x] = 0xFF << 24 | (rgb[3 * x] & 255) << 16 | (rgb[3 * x + 1] & 255) << 8 | rgb[3 * x + 2] & 255;
                }
            } else {
                image.getRGB(0, y, width, 1, row, 0, width);
            }
            for (int x = 0; x < width; x++) {
                int light = (77 * (row[x] >> 16 & 255) + 150 * (row[x] >> 8 & 255) + 29 * (row[x] & 255)) >> 8;
                grey.data[y * width + x] = (byte) (255 - (255 - light) * (row[x] >>> 24) / 255);
            }
        }
        return grey;
    }
}
