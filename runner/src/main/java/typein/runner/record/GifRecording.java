package typein.runner.record;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Supplier;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import typein.machine.Picture;
import typein.runner.files.HostWriter;
import typein.runner.host.Png;

/** A looping GIF of up to 25 frames a second. A frame holds only what changed, and lasts until the next change. */
final class GifRecording extends Recording {
    private static final long FRAME_MICROS = 40_000;
    private static final long MICROS_PER_TICK = 10_000;
    /** Browsers stretch a shorter delay to a tenth of a second. */
    private static final int MIN_TICKS = 2;

    private static final int MAX_TICKS = 0xFFFF;
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private static final int TRAILER = 0x3B;

    private final Supplier<Picture> source;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();

    /** The frame on show, which is written when its length is known. */
    private Picture shown;

    private Rectangle changed;
    private long shownAtTicks;
    private long nowMicros;

    /** The file holds a still picture until the first frame is written. */
    GifRecording(Path path, HostWriter hostWriter, Supplier<Picture> source) throws IOException {
        super(path, still(source.get()), hostWriter);
        this.source = source;
        shown = source.get().copy();
        changed = new Rectangle(shown.width(), shown.height());
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    private static byte[] still(Picture picture) throws IOException {
        ByteArrayOutputStream gif = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(gif)) {
            ImageIO.write(Png.image(picture), "gif", out);
        }
        return gif.toByteArray();
    }

    @Override
    void add(long micros, short[] samples, int count) throws IOException {
        long before = nowMicros;
        nowMicros += micros;
        if (nowMicros / FRAME_MICROS != before / FRAME_MICROS) {
            look();
        }
    }

    @Override
    void finish() throws IOException {
        look();
        writeShown();
        writer.dispose();
    }

    private void look() throws IOException {
        Picture next = source.get();
        Rectangle difference = difference(shown, next);
        if (!difference.isEmpty()) {
            writeShown();
            shown = next.copy();
            changed = difference;
        }
    }

    private void writeShown() throws IOException {
        int rowHeight = shown.rowHeight();
        BufferedImage image = Png.image(crop(shown, changed));
        long ticks = nowMicros / MICROS_PER_TICK - shownAtTicks;
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                "imageLeftPosition=" + changed.x,
                "imageTopPosition=" + changed.y * rowHeight,
                "imageWidth=" + image.getWidth(),
                "imageHeight=" + image.getHeight(),
                "interlaceFlag=FALSE"));
        root.appendChild(node(
                "GraphicControlExtension",
                "disposalMethod=doNotDispose",
                "userInputFlag=FALSE",
                "transparentColorFlag=FALSE",
                "transparentColorIndex=0",
                "delayTime=" + Math.max(MIN_TICKS, Math.min(ticks, MAX_TICKS))));
        if (out.getStreamPosition() == 0) {
            IIOMetadataNode loop = node("ApplicationExtension", "applicationID=NETSCAPE", "authenticationCode=2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions")).appendChild(loop);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(image, null, metadata), null);
        out.flush();
        shownAtTicks += ticks;
        appendFrame();
    }

    /** Each frame is followed by a trailer, which the next one writes over. */
    private void appendFrame() throws IOException {
        bytes.write(TRAILER);
        bytes.writeTo(Channels.newOutputStream(file));
        bytes.reset();
        file.truncate(file.position()).position(file.position() - 1);
    }

    private static IIOMetadataNode node(String name, String... attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        for (String attribute : attributes) {
            String[] pair = attribute.split("=");
            node.setAttribute(pair[0], pair[1]);
        }
        return node;
    }

    /** The smallest rectangle outside which the two look the same. */
    private static Rectangle difference(Picture a, Picture b) {
        int width = b.width();
        if (!Arrays.equals(a.palette(), b.palette())) {
            return new Rectangle(width, b.height());
        }
        Rectangle bounds = new Rectangle(-1, -1);
        for (int y = 0; y < b.height(); y++) {
            int row = y * width;
            int first = Arrays.mismatch(a.pixels(), row, row + width, b.pixels(), row, row + width);
            if (first >= 0) {
                int last = width - 1;
                while (a.pixels()[row + last] == b.pixels()[row + last]) {
                    last--;
                }
                bounds.add(new Rectangle(first, y, last - first + 1, 1));
            }
        }
        return bounds;
    }

    private static Picture crop(Picture picture, Rectangle part) {
        byte[] pixels = new byte[part.width * part.height];
        for (int y = 0; y < part.height; y++) {
            System.arraycopy(
                    picture.pixels(), (part.y + y) * picture.width() + part.x, pixels, y * part.width, part.width);
        }
        return new Picture(part.width, part.height, pixels, picture.palette().clone(), picture.rowHeight());
    }
}
