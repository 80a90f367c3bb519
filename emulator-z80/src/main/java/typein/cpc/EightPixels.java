package typein.cpc;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Stores eight pixels at once. It stands apart because a browser has no {@link VarHandle}, and does it another way. */
final class EightPixels {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private EightPixels() {}

    /** The leftmost pixel is the lowest byte. */
    static void set(byte[] pixels, int at, long eight) {
        LONGS.set(pixels, at, eight);
    }
}
