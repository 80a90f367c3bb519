package typein.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.cpc.media.Medium;
import typein.runner.session.MachineKind;
import typein.window.engine.CpcStation;
import typein.window.engine.View;
import typein.window.ui.Menu.Action;
import typein.window.ui.Menu.Item;
import typein.window.ui.Sheet;

/** The menu that tells what is in the CPC's drives and deck, and changes it. */
record DrivesMenu(Desk desk) {
    private static final int LONGEST_NAME = 36;

    List<List<Item>> groups() {
        List<Item> last = List.of(new Action("New blank disc in drive A…", this::newDisc));
        return Stream.concat(Stream.of(Medium.values()).map(this::items), Stream.of(last))
                .toList();
    }

    private List<Item> items(Medium medium) {
        View.Inserted in = desk.view().media().stream()
                .filter(it -> it.medium() == medium)
                .findFirst()
                .orElse(null);
        String name = in == null ? "empty" : Menus.shortened(in.name(), LONGEST_NAME);
        Item insert = new Action(medium.label() + ": " + name, "Insert…", false, () -> insert(medium));
        if (in == null) {
            return List.of(insert);
        }
        return List.of(
                insert,
                new Action("Start a file…", () -> desk.onCpc(cpc -> desk.show(catalogue(cpc, in)))),
                new Action("Rewind", () -> desk.onCpc(CpcStation::rewind)).onlyIf(medium == Medium.TAPE),
                new Action("Eject", () -> desk.onCpc(cpc -> cpc.eject(medium))).onlyIf(!in.isFolder()));
    }

    private void insert(Medium medium) {
        String title = medium == Medium.TAPE ? "Insert a tape or a listing" : "Insert a disc";
        desk.dialogs().open(title, folder(), false, files -> desk.onCpc(cpc -> cpc.insert(medium, files.get(0))));
    }

    private void newDisc() {
        desk.dialogs().save("New disc", folder(), "disc.dsk", file -> desk.onCpc(cpc -> cpc.newDisc(file)));
    }

    /** That of the user's disc or tape, where its other side will be. */
    private Optional<Path> folder() {
        return desk.view()
                .usersOwn()
                .flatMap(View.Inserted::path)
                .map(path -> Files.isDirectory(path) ? path : path.resolveSibling(""));
    }

    private Sheet catalogue(CpcStation cpc, View.Inserted in) {
        List<Sheet.Row> rows = cpc.catalogue(in.medium()).stream()
                .map(item -> new Sheet.Row(item.name(), describe(item), () -> start(in.medium(), item.name())))
                .toList();
        return new Sheet(in.name(), rows.isEmpty() ? "NO FILES" : "CHOOSE ONE TO START", rows);
    }

    private static String describe(MediaFiles.Item item) {
        return item.file()
                .map(file -> file.kind() + ", " + file.data().length + " bytes")
                .orElse(item.remarks());
    }

    private void start(Medium medium, String name) {
        desk.files().open(MachineKind.CPC, station -> ((CpcStation) station).start(medium, name));
    }
}
