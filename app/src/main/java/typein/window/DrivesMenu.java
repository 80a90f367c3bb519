package typein.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.cpc.media.Medium;
import typein.runner.session.MachineKind;
import typein.window.engine.CpcStation;
import typein.window.engine.Emulation;
import typein.window.engine.View;
import typein.window.ui.Menu.Action;
import typein.window.ui.Menu.Item;
import typein.window.ui.Sheet;

/** The menu that tells what is in the CPC's drives and deck, and changes it. */
final class DrivesMenu {
    private static final int LONGEST_NAME = 36;

    private final Desk desk;
    private final Emulation emulation;
    private final FileActions files;

    DrivesMenu(Desk desk, FileActions files) {
        this.desk = desk;
        this.files = files;
        emulation = desk.emulation();
    }

    List<List<Item>> groups(View view) {
        List<List<Item>> groups = new ArrayList<>();
        for (Medium medium : Medium.values()) {
            groups.add(items(medium, view));
        }
        groups.add(List.of(new Action("New blank disc in drive A…", () -> files.newDisc(view))));
        return groups;
    }

    private List<Item> items(Medium medium, View view) {
        Optional<View.Inserted> inserted =
                view.media().stream().filter(it -> it.medium() == medium).findFirst();
        String name =
                inserted.map(it -> Menus.shortened(it.name(), LONGEST_NAME)).orElse("empty");
        List<Item> items = new ArrayList<>();
        items.add(new Action(medium.label() + ": " + name, "Insert…", false, () -> files.insert(medium, view)));
        inserted.ifPresent(it -> {
            items.add(new Action("Start a file…", () -> showCatalogue(it)));
            if (medium == Medium.TAPE) {
                items.add(new Action("Rewind", () -> emulation.errand(CpcStation.class, CpcStation::rewind)));
            }
            if (!it.isFolder()) {
                items.add(new Action("Eject", () -> emulation.errand(CpcStation.class, cpc -> cpc.eject(medium))));
            }
        });
        return items;
    }

    private void showCatalogue(View.Inserted inserted) {
        Medium medium = inserted.medium();
        emulation.errand(CpcStation.class, cpc -> {
            List<Sheet.Row> rows = cpc.catalogue(medium).stream()
                    .map(item -> new Sheet.Row(item.name(), describe(item), () -> start(medium, item.name())))
                    .toList();
            Sheet sheet = new Sheet(inserted.name(), rows.isEmpty() ? "NO FILES" : "CHOOSE ONE TO START", rows);
            desk.mailbox().execute(() -> desk.scene().show(sheet));
        });
    }

    private static String describe(MediaFiles.Item item) {
        return item.file()
                .map(file -> file.kind() + ", " + file.data().length + " bytes")
                .orElse(item.remarks());
    }

    private void start(Medium medium, String name) {
        files.open(MachineKind.CPC, station -> ((CpcStation) station).start(medium, name));
    }
}
