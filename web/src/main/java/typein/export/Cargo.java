package typein.export;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import typein.cpc.media.Amsdos;
import typein.cpc.media.Cdt;
import typein.cpc.media.Dsk;
import typein.cpc.snapshot.Sna;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.Wanted;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.cpc.media.Parcel;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;

/**
 * The files that a page carries. None has a folder or a drive in its name.
 *
 * @param name that of the program's own file
 * @param chosen the file to start, if the program is a disc or tape
 * @param files by name, the program first
 * @param missing what it reads that was not to be found
 * @param machine what the user has said of the CPC that is to run it
 */
record Cargo(String name, Optional<String> chosen, Map<String, byte[]> files, List<String> missing, Wanted machine) {
    /** What the page would refuse is refused now. */
    static Cargo of(Content content, Wanted machine, Consumer<String> notes) {
        String name = content.source()
                .shortName()
                .replaceFirst("(?i).*\\.(zip|dsk|cdt|tzx):", "")
                .replace(':', '_');
        byte[] bytes = content.source().bytes();
        if (content instanceof Content.Image image) {
            image.chosen().ifPresent(chosen -> new MediaFiles(image).find(chosen));
            if (image instanceof Content.DiscImage) {
                image.source().decode(Dsk::read);
            } else {
                image.source().decode(Cdt::read);
            }
            String tapeName = name.replaceFirst("(?i)\\.(wav|csw)$", ".cdt");
            return new Cargo(tapeName, image.chosen(), Map.of(tapeName, bytes), List.of(), machine);
        }
        if (content instanceof Content.Snapshot) {
            return alone(name, withoutRoms(content, machine, notes), machine);
        }
        if (content instanceof Content.CalculatorText calculator) {
            try (ModelSession session = new ModelSession(CalculatorOptions.PLAIN)) {
                session.addNoteListener(notes);
                session.open(content);
            }
            return alone(name, calculator.text().getBytes(StandardCharsets.UTF_8), Wanted.ANY);
        }
        Parcel parcel = Parcel.of(content, machine::read, notes);
        Map<String, byte[]> files = new LinkedHashMap<>();
        // A word processor's file holds more than the listing, such as its author's name.
        files.put(
                name,
                content instanceof Content.BasicText text
                        ? text.text().getBytes(StandardCharsets.UTF_8)
                        : Amsdos.store(parcel.program().file()));
        for (Parcel.Part part : parcel.parts()) {
            Path file = part.file();
            files.putIfAbsent(FileNames.of(file), HostFiles.read(file, HostFiles.MAX_LISTING_BYTES));
        }
        return new Cargo(name, Optional.empty(), files, parcel.missing(), machine);
    }

    private static Cargo alone(String name, byte[] bytes, Wanted machine) {
        return new Cargo(name, Optional.empty(), Map.of(name, bytes), List.of(), machine);
    }

    /** Other emulators put ROMs, and the paths of discs, in a snapshot. Ours writes neither. */
    private static byte[] withoutRoms(Content snapshot, Wanted machine, Consumer<String> notes) {
        try (CpcSession session =
                new CpcSession(CpcOptions.suiting(snapshot).wanting(machine).asReadOnly())) {
            session.addNoteListener(notes);
            session.open(snapshot);
            return Sna.write(session.machine());
        }
    }
}
