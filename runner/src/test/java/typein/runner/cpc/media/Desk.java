package typein.runner.cpc.media;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

/** A CPC and a folder, used as a person would. */
final class Desk {
    final Path folder;
    final CpcSession session;
    final List<String> notes = new ArrayList<>();

    Desk(Path folder, Model model) {
        this(folder, CpcOptions.of(model));
    }

    Desk(Path folder, CpcOptions options) {
        this.folder = folder;
        session = new CpcSession(options);
        session.addNoteListener(notes::add);
    }

    static CpcFile basic(String name, String listing) {
        return CpcFile.basic(
                name,
                Listing.read(bytes(listing)).program(name, Dialect.BASIC_1_1).bytes());
    }

    static byte[] storedBinary(int load, int entry, int... values) {
        byte[] data = new byte[values.length];
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) values[i];
        }
        return Amsdos.store(new CpcFile("X", CpcFile.BINARY, load, entry, data));
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    Path write(String name, String text) {
        return write(name, bytes(text));
    }

    Path write(String name, byte[] bytes) {
        try {
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    /** Opens the file, and gives the screen once the machine waits. */
    String open(Path file) {
        session.open(file);
        return type();
    }

    String type(String... lines) {
        for (String line : lines) {
            session.type(line);
        }
        session.step("ready");
        return session.screenText();
    }
}
