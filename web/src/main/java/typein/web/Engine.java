package typein.web;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;
import typein.cpc.media.Dsk;
import typein.cpc.media.TapeFiles;
import typein.machine.InputException;
import typein.runner.check.Language;
import typein.runner.cpc.media.Shipment;
import typein.runner.files.Content;
import typein.runner.hp.Programs;
import typein.runner.session.MachineKind;

/**
 * What the page's scripts call: {@link #connect} first. What cannot be done is told to the {@link
 * Browser} in one line, and gives false or null.
 */
public final class Engine {

    private static @Nullable Theatre theatre;

    private Engine() {}

    @JSExport
    public static Controls connect(Browser page) {

        theatre = new Theatre(page);
        return new Controls(theatre);
    }

    /** TeaVM wants one. */
    public static void main(String[] args) {}

    /** Lets time pass for the machine, and returns how many milliseconds the next call may wait. */
    @JSExport
    public static double turn() {
        return attempt(theatre()::turn).orElse(0.0);
    }

    /** Starts a shelf's program; or else {@code text}, which the user has made of it. */
    @JSExport
    public static boolean open(Shelf shelf, @Nullable String text) {
        return politely(() -> theatre().open(shelf, text));
    }

    /** For a machine as {@link Browser#switchedOn} names it. */
    @JSExport
    public static EditorBridge editor(String kind) {
        return new EditorBridge(
                MachineKind.valueOf(kind) == MachineKind.CPC ? Language.basic() : Language.calculator());
    }

    /** The names of the programs that we ship. */
    @JSExport
    public static String[] examples() {
        return Stream.of(MachineKind.values())
                .flatMap(kind -> kind.bundledPrograms().stream())
                .toArray(String[]::new);
    }

    @JSExport
    public static Int8Array example(String name) {
        return Int8Array.copyFromJavaArray(
                MachineKind.bundled(name).orElseThrow().source().bytes());
    }

    /** The open program, or {@code text} in its place, as a {@code dsk}, {@code cdt} or {@code d32} file. */
    @JSExport
    public static @Nullable Int8Array convert(String form, @Nullable String text) {
        return attempt(() ->
                        Int8Array.copyFromJavaArray(converted(form, theatre().program(text))))
                .orElse(null);
    }

    private static byte[] converted(String form, Content program) {
        Consumer<String> notes = line -> theatre().tell(line, false);
        if (form.equals("d32")) {
            return Programs.asDm32(program, notes).getBytes(StandardCharsets.UTF_8);
        }
        if (form.equals("dsk")) {
            var disc = Shipment.disc(program, theatre().machine()::read, notes);
            notes.accept("On a CPC, type " + String.join(" and then ", disc.commands()));
            return Dsk.write(disc.medium());
        }
        var tape = Shipment.tape(program, theatre().machine()::read, TapeFiles.Speed.BAUD_1000, notes);
        notes.accept("On a CPC, type " + String.join(" and then ", tape.commands()));
        return tape.medium().image();
    }

    /** A URL's fragment, without its hash. */
    @JSExport
    public static String link(String name, String text) {
        return new Link(name, text).fragment();
    }

    /** The name and the text that a fragment holds; neither if it is damaged. */
    @JSExport
    public static String[] follow(String fragment) {
        return attempt(() -> Link.of(fragment))
                .map(link -> new String[] {link.name(), link.text()})
                .orElse(new String[0]);
    }

    /** See {@link ParityProbe}. */
    @JSExport
    public static String cases(Shelf shelf, String machine, int stride) {
        return ParityProbe.cases(new ShelfFolder(shelf).program(), machine, stride);
    }

    /** See {@link ParityProbe}. */
    @JSExport
    public static String check(Shelf shelf) {
        return ParityProbe.check(new ShelfFolder(shelf).program());
    }

    static boolean politely(Runnable action) {
        return attempt(() -> {
                    action.run();
                    return true;
                })
                .isPresent();
    }

    private static <T> Optional<T> attempt(Supplier<T> action) {
        try {
            return Optional.of(action.get());
        } catch (InputException e) {
            theatre().tell(e.getMessage(), true);
            return Optional.empty();
        }
    }

    private static Theatre theatre() {
        return Objects.requireNonNull(theatre);
    }
}
