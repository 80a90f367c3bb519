package typein.window;

import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import typein.export.Form;
import typein.runner.files.FileNames;
import typein.runner.record.Recorder;
import typein.runner.session.MachineKind;
import typein.window.store.HomeFolder;
import typein.window.store.RecentFiles;
import typein.window.ui.Menu.Action;
import typein.window.ui.Menu.Item;
import typein.window.ui.Sheet;

/** The File menu, and the lists that it leads to. */
record FileMenu(Desk desk) {
    private static final int RECENT_SHOWN = 4;
    private static final int LONGEST_NAME = 30;
    private static final int RECOVERABLE_SHOWN = 500;

    List<List<Item>> groups() {
        boolean cpc = desk.view().isCpc();
        return List.of(
                List.of(
                        Shortcut.OPEN.item(desk),
                        new Action("New listing", desk.bench()::newListing).onlyIf(cpc),
                        desk.showing("Bundled programs…", this::bundled),
                        desk.showing("Recovery copies…", this::recoveryCopies)),
                recent(),
                List.of(
                        Shortcut.SAVE_PROGRAM.item(desk),
                        new Action("Save as…", () -> desk.files().save(true)),
                        desk.showing("Export…", this::forms)),
                List.of(
                        Shortcut.SCREENSHOT.item(desk),
                        recording(Recorder.Format.GIF),
                        recording(Recorder.Format.WAV).onlyIf(cpc)),
                List.of(Shortcut.QUIT.item(desk)));
    }

    private List<Item> recent() {
        List<Item> items = new ArrayList<>();
        List<Sheet.Row> rows = new ArrayList<>();
        for (Path file : new RecentFiles(desk.settings()).all()) {
            String name = FileNames.of(file);
            String folder = HomeFolder.shortName(file.resolveSibling(""));
            Runnable open = () -> desk.files().open(List.of(file));
            rows.add(new Sheet.Row(name, folder, open));
            Item item =
                    new Action(Menus.shortened(name, LONGEST_NAME), Menus.shortened(folder, LONGEST_NAME), false, open);
            items.add(item.onlyIf(rows.size() <= RECENT_SHOWN));
        }
        Item more = desk.showing("More recent files…", () -> Sheet.newestFirst("Recent files", rows));
        items.add(more.onlyIf(rows.size() > RECENT_SHOWN));
        return items;
    }

    private Sheet bundled() {
        return new Sheet(
                "Bundled programs", List.of(bundled("CPC", MachineKind.CPC), bundled("HP-32S", MachineKind.HP32S)));
    }

    private Sheet.Section bundled(String heading, MachineKind kind) {
        List<Sheet.Row> rows = kind.bundledPrograms().stream()
                .map(name -> new Sheet.Row("", name, () -> desk.files().open(kind, it -> it.openBundled(name))))
                .toList();
        return new Sheet.Section(heading, rows);
    }

    private Sheet forms() {
        List<Sheet.Row> rows = Form.of(desk.view().kind()).stream()
                .map(form -> new Sheet.Row(
                        form.extension(), form.label(), () -> desk.files().export(form)))
                .toList();
        return new Sheet("Export", "WITH THE FILES THAT THE PROGRAM NAMES", rows);
    }

    private Sheet recoveryCopies() {
        DateTimeFormatter when = DateTimeFormatter.ofPattern("d MMM, HH:mm:ss", Locale.ENGLISH);
        List<Sheet.Row> rows = desk.view().recoverable().stream()
                .limit(RECOVERABLE_SHOWN)
                .map(it -> new Sheet.Row(
                        when.format(it.begun()),
                        it.describe(),
                        () -> desk.bench().recover(it.file())))
                .toList();
        return Sheet.newestFirst("Recovery copies", rows);
    }

    private Item recording(Recorder.Format format) {
        String label = (desk.view().recording().contains(format) ? "Stop recording the " : "Record a ") + format;
        return new Action(
                label, () -> desk.emulation().errand(station -> station.camera().toggleRecording(format)));
    }
}
