package typein.runner.cpc.media;

import java.util.List;
import java.util.stream.IntStream;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeReader;
import typein.cpc.media.Track;

/**
 * How to start a disc or tape.
 *
 * @param commands to be typed at Ready, in order
 * @param note what was chosen, for the user
 */
public record Autostart(List<String> commands, String note) {
    private static final int BOOT_SECTOR = 0x41;

    /** For a file that the user has named. */
    static Autostart ofFile(String image, Medium medium, String chosen, boolean hasDisc) {
        String file = chosen.replace("\"", "");
        List<String> commands = switch (medium) {
            case DISC_A -> List.of(run(file));
            case DISC_B -> List.of("|B", run(file));
            case TAPE -> List.of((hasDisc ? "|TAPE:" : "") + run("!" + file));
        };
        return new Autostart(commands, image + ": starting " + HostNames.printable(file));
    }

    static String run(String file) {
        return "RUN\"" + file + "\"";
    }

    static Autostart ofTape(String image, Tape tape, boolean hasDisc) {
        List<String> commands = hasDisc ? List.of("|TAPE", run("!")) : List.of(run("!"));
        String what = TapeReader.findsFile(tape)
                ? "starting the first file on the tape"
                : "no CPC file can be made out on it, so it is unlikely to load; check that it is a CPC's, or record it again";
        return new Autostart(commands, image + ": " + what);
    }

    /** The title is the image's name with no folder or extension. */
    static Autostart ofDisc(String image, String title, Disc disc) {
        DiscPrograms programs = new DiscPrograms(disc);
        if (hasBootSector(disc) && programs.suggestBooting()) {
            return new Autostart(List.of("|CPM"), image + ": starting its boot sector with |CPM");
        }
        String why = programs.isEmpty() ? "found no program to start" : "several files could be the program";
        return programs.choose(title)
                .map(name -> new Autostart(
                        List.of(run(name.toString())),
                        image + ": starting " + name + "; to start another file, open " + image + ":NAME"))
                .orElseGet(() -> new Autostart(
                        List.of("CAT"), image + ": " + why + ", so here is the catalogue; type RUN\"NAME\""));
    }

    private static boolean hasBootSector(Disc disc) {
        Track track = disc.track(0, 0);
        if (DiscFormat.of(disc).isEmpty() || track.indexOf(BOOT_SECTOR) < 0) {
            return false;
        }
        byte[] code = track.sectors().get(track.indexOf(BOOT_SECTOR)).data();
        return IntStream.range(0, code.length).anyMatch(i -> code[i] != code[0]);
    }
}
