package typein.runner.scan;

import boofcv.struct.image.GrayU8;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import typein.machine.InputException;
import typein.runner.files.Format;
import typein.runner.files.HostFiles;

/** Turns a picture file into grey pages, in little memory whatever its size. */
final class Pictures {
    private static final int MOST_BYTES = 200 << 20;
    private static final int MOST_MEGAPIXELS = 120;
    private static final int MOST_PAGES = 50;

    /** A larger picture is thinned out as it is decoded: its letters have pixels to spare. */
    private static final double MOST_PIXELS_DECODED = 36e6;

    /** Beyond this, neighbouring pixels are averaged. */
    private static final double MOST_PIXELS_KEPT = 17e6;

    /** Each band is decoded from the picture's start, so they are few: a photograph of 12 million pixels is one. */
    private static final double MOST_BAND_BYTES = 38e6;

    private interface Decoding<T> {
        T by(ImageReader reader) throws IOException;
    }

    private Pictures() {}

    /** Tells the number of pages in the file, since a TIFF may have several, and then hands on each in turn. */
    static void read(Path file, IntConsumer count, Consumer<GrayU8> pages) {
        String name = file.toString();
        try (ImageInputStream in = open(file)) {
            int images = decoded(
                    name, in, reader -> reader.getFormatName().startsWith("tif") ? reader.getNumImages(true) : 1);
            count.accept(images);
            for (int i = 0; i < images; i++) {
                int index = i;
                pages.accept(decoded(name, in, reader -> grey(name, reader, index)));
            }
        } catch (IOException e) {
            throw new InputException(name + ": cannot be read (" + HostFiles.reason(e) + "); check its permissions", e);
        }
    }

    /** Only a pipe has to be kept in memory. */
    private static ImageInputStream open(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return new MemoryCacheImageInputStream(new ByteArrayInputStream(HostFiles.read(file, MOST_BYTES)));
        }
        HostFiles.requireSize(file.toString(), Files.size(file), MOST_BYTES);
        return new FileImageInputStream(file.toFile());
    }

    private static ImageReader reader(String name, ImageInputStream in) throws IOException {
        in.seek(0);
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {
            byte[] start = new byte[Format.SNIFFED_BYTES];
            throw new InputException(name
                    + (in.read(start) > 0 && Format.of(start) == Format.PDF
                            ? ": is a PDF; save its pages as pictures first, as with pdftoppm -r 300 -png"
                            : ": is not a PNG, JPEG or TIFF picture; save the page as one of these"));
        }
        ImageReader reader = readers.next();
        reader.setInput(in, false, true);
        // The JPEG reader only warns, and gives the rest of the page as grey.
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warning.contains("premature end")) {
                throw new InputException(name + ": part of the picture is missing; copy or download it again");
            }
        });
        return reader;
    }

    static void checkCount(Path file, int pages) {
        if (pages > MOST_PAGES) {
            throw new InputException(file + ": more than " + MOST_PAGES + " pages; scan one listing at a time");
        }
    }

    /** A reader holds on to the last image that it gave, so each use has a new one. */
    private static <T> T decoded(String name, ImageInputStream in, Decoding<T> decoding) throws IOException {
        ImageReader reader = reader(name, in);
        try {
            return decoding.by(reader);
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // ImageIO's readers throw all kinds of unchecked exception at a damaged file.
            throw new InputException(
                    name + ": the picture is damaged, or of a rare kind; save it again as a plain PNG or JPEG", e);
        } finally {
            reader.dispose();
        }
    }

    private static GrayU8 grey(String name, ImageReader reader, int index) throws IOException {
        int width = reader.getWidth(index);
        int height = reader.getHeight(index);
        double pixels = (double) width * height;
        if (pixels > MOST_MEGAPIXELS * 1e6) {
            throw new InputException(name + ": has " + width + " by " + height + " pixels, and the limit is "
                    + MOST_MEGAPIXELS + " million; scan the page at 300 dpi");
        }
        int step = (int) Math.ceil(Math.sqrt(pixels / MOST_PIXELS_DECODED));
        int factor = (int) Math.ceil(Math.sqrt(pixels / MOST_PIXELS_KEPT) / step);
        int side = step * factor;
        GrayU8 grey = new GrayU8(width / side, height / side);
        int bits = reader.getImageTypes(index).next().getColorModel().getPixelSize();
        int bandRows = (int) Math.max(1, MOST_BAND_BYTES * 8 / bits / factor / factor / Math.max(1, grey.width));
        ImageReadParam band = reader.getDefaultReadParam();
        band.setSourceSubsampling(step, step, 0, 0);
        for (int top = 0; top < grey.height; top += bandRows) {
            int rows = Math.min(bandRows, grey.height - top);
            band.setSourceRegion(new Rectangle(0, top * side, width, rows * side));

            band.setDestination(reader.read(index, band));
            average(band.getDestination(), factor, grey.subimage(0, top, grey.width, top + rows));
        }
        return grey;
    }

    private static void average(BufferedImage band, int factor, GrayU8 grey) {
        int[] light = new int[band.getWidth()];
        for (int y = 0; y < grey.height; y++) {
            int[] sums = new int[grey.width];
            for (int row = y * factor; row < (y + 1) * factor; row++) {
                light(band, row, light);
                for (int offset = 0; offset < factor; offset++) {
                    for (int x = 0; x < sums.length; x++) {
                        sums[x] += light[x * factor + offset];
                    }
                }
            }
            for (int x = 0; x < sums.length; x++) {
                grey.unsafe_set(x, y, sums[x] / (factor * factor));
            }
        }
    }

    /** From 0 to 255, for each pixel of a row. Whatever is transparent lies on white paper. */
    private static void light(BufferedImage image, int y, int[] row) {
        if (image.getType() == BufferedImage.TYPE_BYTE_GRAY) {
            image.getRaster().getSamples(0, y, row.length, 1, 0, row);
        } else if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
            // A camera's JPEG, which getRGB would take a second over.
            byte[] rgb = (byte[]) image.getRaster().getDataElements(0, y, row.length, 1, null);
            for (int x = 0; x < row.length; x++) {
                row[x] = light(rgb[3 * x], rgb[3 * x + 1], rgb[3 * x + 2]);
            }
        } else {
            image.getRGB(0, y, row.length, 1, row, 0, row.length);
            for (int x = 0; x < row.length; x++) {
                row[x] = 255 - (255 - light(row[x] >> 16, row[x] >> 8, row[x])) * (row[x] >>> 24) / 255;
            }
        }
    }

    private static int light(int red, int green, int blue) {
        return (77 * (red & 255) + 150 * (green & 255) + 29 * (blue & 255)) >> 8;
    }
}
