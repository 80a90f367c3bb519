package typein.web;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import typein.machine.InputException;
import typein.runner.files.HostFiles;

/** A listing in a URL's fragment: {@code listing1=}, then its name, a line feed and its text, in gzip and base64url. */
record Link(String name, String text) {
    private static final String VERSION_1 = "listing1=";
    private static final int LONGEST_NAME = 255;

    String fragment() {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write((name.replace('\n', ' ') + "\n" + text).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return VERSION_1
                + Base64.getUrlEncoder().encodeToString(packed.toByteArray()).replace("=", "");
    }

    static Link of(String fragment) {
        if (!fragment.startsWith(VERSION_1)) {
            throw new InputException("the link is from a later Typein; open it in a page that one made");
        }
        String whole = new String(unpacked(fragment.substring(VERSION_1.length())), StandardCharsets.UTF_8);
        int end = whole.indexOf('\n');
        if (end < 0 || end > LONGEST_NAME) {
            throw damaged();
        }
        return new Link(whole.substring(0, end), whole.substring(end + 1));
    }

    private static byte[] unpacked(String base64) {
        try (InputStream in = new GZIPInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(base64)))) {
            byte[] bytes = in.readNBytes(HostFiles.MAX_LISTING_BYTES + 1);
            HostFiles.requireSize("the link's listing", bytes.length, HostFiles.MAX_LISTING_BYTES);
            return bytes;
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw damaged();
        }
    }

    private static InputException damaged() {
        return new InputException("the link is cut short or damaged; ask for it again, or for the listing's file");
    }
}
