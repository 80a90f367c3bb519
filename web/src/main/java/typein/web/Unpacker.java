package typein.web;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;
import org.tukaani.xz.LZMA2InputStream;

/**
 * A small program of its own, which unpacks the {@link Engine}. Browsers unpack only gzip, which is half as large again:
 * it cannot see that our six ROMs are nearly alike.
 */
public final class Unpacker {
    /** More than all that is packed. */
    public static final int DICTIONARY_BYTES = 4 << 20;

    private Unpacker() {}

    /** TeaVM wants one. */
    public static void main(String[] args) {}

    @JSExport
    public static Int8Array unpack(Int8Array packed, int length) throws IOException {
        byte[] bytes = new byte[length];
        try (DataInputStream in = new DataInputStream(
                new LZMA2InputStream(new ByteArrayInputStream(packed.copyToJavaArray()), DICTIONARY_BYTES))) {
            in.readFully(bytes);
        }
        return Int8Array.copyFromJavaArray(bytes);
    }
}
