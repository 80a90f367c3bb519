package typein.runner.cpc.media;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import typein.cpc.media.Amsdos;
import typein.cpc.media.Cdt;
import typein.cpc.media.CpcFile;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.DiscName;
import typein.cpc.media.Dsk;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.machine.InputException;
import typein.runner.files.Content;
import typein.runner.files.Source;

/**
 * Makes a disc or a tape for a real CPC, from a program with its companions or from an image of either kind.
 *
 * @param <T> a disc or a tape
 * @param files the names of the files that were put on it; empty if it is an image as it came
 * @param commands what to type to start it, a line each
 */
public record Shipment<T>(T medium, List<String> files, List<String> commands) {
    public static Shipment<Disc> disc(Content content, CpcProgram.Reader reader, Consumer<String> notes) {
        String source = content.source().name();
        if (content instanceof Content.DiscImage image) {
            Disc disc = content.source().decode(Dsk::read);
            List<String> commands = image.chosen()
                    .map(name -> List.of(run(new MediaFiles(image).find(name).name())))
                    .orElseGet(() -> Autostart.ofDisc(source, content.source().stem(), disc)
                            .commands());
            return new Shipment<>(disc, List.of(), commands);
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        if (content instanceof Content.TapeImage image) {
            MediaFiles tape = new MediaFiles(image);
            Stream.concat(image.chosen().map(tape::find).stream(), tape.items().stream())
                    .forEach(item -> add(files, item.name(), tape.bytesOf(item)));
            notes.accept(source + ": only its ordinary files are copied; a loader that counts on a tape will not work");
        } else {
            Parcel parcel = Parcel.of(content, reader, notes);
            if (parcel.needsTape()) {
                throw new InputException(source + ": it names its files as only a tape can; export it as .cdt or .wav");
            }
            CpcFile program = parcel.program().file();
            String name = DiscName.nearest(content.source().stem() + (program.isBasic() ? ".BAS" : ".BIN"))
                    .toString();
            List<String> taken = parcel.parts().stream().map(Shipment::discName).toList();
            name = taken.contains(name) ? "DISC" + name.substring(name.lastIndexOf('.')) : name;
            files.put(name, Amsdos.store(program.named(name)));
            parcel.parts().forEach(part -> files.put(discName(part), part.stored()));
        }
        return disc(source, files);
    }

    public static Shipment<Tape> tape(
            Content content, CpcProgram.Reader reader, TapeFiles.Speed speed, Consumer<String> notes) {
        if (content instanceof Content.TapeImage image) {
            String name = image.chosen()
                    .map(chosen -> new MediaFiles(image).find(chosen).name())
                    .orElse("");
            return new Shipment<>(content.source().decode(Cdt::read), List.of(), List.of("|TAPE", run(name)));
        }
        List<CpcFile> files = new ArrayList<>();
        if (content instanceof Content.DiscImage image) {
            files.addAll(programOn(image));
            notes.accept(content.source().name()
                    + ": only the program and the files that it names are copied; one that counts on a disc will not"
                    + " work");
        } else {
            Parcel parcel = Parcel.of(content, reader, notes);
            files.add(parcel.program()
                    .file()
                    .named(TapeFiles.name(content.source().stem())));
            parcel.parts().forEach(part -> files.add(Amsdos.file(TapeFiles.name(part.name()), part.stored())));
        }
        try {
            return new Shipment<>(
                    TapeFiles.write(files, speed),
                    files.stream().map(CpcFile::name).toList(),
                    List.of("|TAPE", run("")));
        } catch (InputException e) {
            throw e.at(content.source().name());
        }
    }

    private static Shipment<Disc> disc(String source, Map<String, byte[]> files) {
        if (files.isEmpty()) {
            throw new InputException(source + ": holds no ordinary file to put on a disc; export it as .cdt or .wav");
        }
        Disc disc = DiscFormat.DATA.blank();
        CpmFileSystem directory = new CpmFileSystem(disc);
        files.forEach((name, stored) -> {
            byte[] bytes = CompanionDisc.withEndMark(stored);
            if (!directory.fits(DiscName.nearest(name), bytes.length)) {
                throw new InputException(
                        source + ": " + name + " does not fit on a 178K disc with the rest; export it as .cdt");
            }
            directory.write(DiscName.nearest(name), bytes);
        });
        List<String> names = List.copyOf(files.keySet());
        return new Shipment<>(disc, names, List.of(run(names.get(0).replaceFirst("\\.BAS$", ""))));
    }

    /** A tape may hold several files of one name, or of none. */
    private static void add(Map<String, byte[]> files, String onTape, byte[] stored) {
        DiscName wanted = DiscName.nearest(onTape);
        String name = wanted.toString();
        for (int number = 2; files.containsKey(name) && !Arrays.equals(files.get(name), stored); number++) {
            name = wanted.withExtension(Integer.toString(number)).toString();
        }
        files.put(name, stored);
    }

    /** The program that the disc starts with, and then the files that it names, and those that they name. */
    private static List<CpcFile> programOn(Content.DiscImage image) {
        MediaFiles disc = new MediaFiles(image);
        Source source = image.source();
        CpcFile program = image.chosen()
                .or(() -> new DiscPrograms(source.decode(Dsk::read))
                        .choose(source.stem())
                        .map(DiscName::toString))
                .map(name -> disc.fileOf(disc.find(name)))
                .orElseGet(disc::chosenFile);
        List<CpcFile> files = new ArrayList<>(List.of(program));
        for (int i = 0; i < files.size(); i++) {
            for (String name : Neighbour.namesIn(files.get(i))) {
                if (files.stream().noneMatch(file -> file.name().equals(name))) {
                    disc.lookFor(name)
                            .filter(item -> !item.name().equals(program.name()))
                            .ifPresent(item -> files.add(disc.fileOf(item).named(name)));
                }
            }
        }
        return files;
    }

    private static String discName(Parcel.Part part) {
        return DiscName.nearest(Neighbour.nameOf(part.file())).toString();
    }

    private static String run(String name) {
        return Autostart.run(HostNames.printable(name));
    }
}
