package typein.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** One program's files in the browser's storage. The engine is handed one at a time, and can reach no other. */
public interface Shelf extends JSObject {
    /** The program's own file. */
    @JSProperty
    String getName();

    /** Which file of a disc or tape to start; empty for the likeliest. */
    @JSProperty
    String getChosen();

    /** Words such as {@code 464 fr}; empty if the program is to choose its CPC. */
    @JSProperty
    String getMachine();

    String[] names();

    Int8Array read(String name);

    /** The machine has written a file, or with no bytes has erased it. */
    void write(String name, @Nullable Int8Array bytes);
}
