package typein.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import typein.cpc.media.TapeFiles;
import typein.export.Export;
import typein.export.Form;
import typein.runner.cpc.Wanted;
import typein.runner.cpc.media.Medium;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;
import typein.runner.session.MachineKind;
import typein.window.engine.CpcStation;
import typein.window.engine.Emulation;
import typein.window.engine.Loss;
import typein.window.engine.Notice;
import typein.window.engine.Station;
import typein.window.engine.View;
import typein.window.ui.Sheet;

/** Opening, saving and closing. Any thread may ask for them. */
final class FileActions {
    /** Page 9 comes before page 10. */
    private static final Comparator<Path> BY_PAGE =
            Comparator.comparing((Path file) -> file.toString().length()).thenComparing(Comparator.naturalOrder());

    private final Desk desk;
    private final Workbench bench;
    private final Emulation emulation;

    FileActions(Desk desk, Workbench bench) {
        this.bench = bench;
        this.desk = desk;
        emulation = desk.emulation();
    }

    void open() {
        desk.dialogs().openSeveral("Open a listing, disc, tape or snapshot, or pictures of a listing", this::open);
    }

    /**
     * One file, or the pages of one listing in any order. It is looked at before the machine is disturbed, so that a
     * wrong one changes nothing.
     */
    void open(List<Path> files) {
        emulation.errand(showing -> {
            Content content = Recogniser.read(files.get(0));
            if (content instanceof Content.Page) {
                desk.mailbox()
                        .execute(() -> bench.scan(files.stream().sorted(BY_PAGE).toList(), false));
            } else {
                open(MachineKind.of(content), station -> station.open(content));
            }
        });
    }

    /** What has been opened gets the keys. */
    void open(MachineKind kind, Consumer<Station> how) {
        emulation.job(kind, how);
        desk.mailbox().execute(() -> bench.setFocus(false));
    }

    void recover(MachineKind kind, Path copy) {
        desk.mailbox().execute(desk.scene().messages()::dismissOffers);
        emulation.job(kind, station -> station.recover(copy));
    }

    void insert(Medium medium, View view) {
        desk.dialogs()
                .open(
                        medium == Medium.TAPE ? "Insert a tape or a listing" : "Insert a disc",
                        folderOf(view),
                        file -> emulation.errand(CpcStation.class, cpc -> cpc.insert(medium, file)));
    }

    void newDisc(View view) {
        desk.dialogs()
                .save(
                        "New disc",
                        folderOf(view),
                        "disc.dsk",
                        file -> emulation.errand(CpcStation.class, cpc -> cpc.newDisc(file)));
    }

    /** To the program's own file, unless it has none or {@code as} asks for another. */
    void save(boolean as) {
        emulation.afterKeys(station -> save(station, as, () -> {}));
    }

    void export(Form form) {
        emulation.afterKeys(station -> {
            Content content = station.exportable();
            Wanted machine = Wanted.by(station.session());
            String name = content.source().file().isEmpty()
                    ? station.suggestedName()
                    : content.source().shortName();
            desk.dialogs()
                    .save(
                            "Export",
                            Optional.of(station.folder()),
                            name.replaceAll("\\.[^.]*$", "") + form.extension(),
                            file -> export(content, machine, FileNames.withExtension(file, form.extension())));
        });
    }

    /** On the dialog's thread, since a tape's sound takes a while. */
    private void export(Content content, Wanted machine, Path file) {
        Consumer<String> notes = line -> desk.notices().accept(Notice.amiss(line));
        List<Sheet.Row> rows = new Export(new HostWriter(notes), notes, TapeFiles.Speed.BAUD_1000, machine)
                .write(content, file).stream()
                        .map(line -> line.startsWith(" ") ? new Sheet.Row(line.strip(), "") : new Sheet.Row("", line))
                        .toList();
        desk.mailbox().execute(() -> desk.scene().show(new Sheet("Exported", "", rows)));
    }

    /** Asks first if anything would be lost. */
    void close() {
        emulation.askLosses(losses -> {
            if (losses.isEmpty()) {
                emulation.quit();
            } else {
                desk.mailbox().execute(() -> desk.scene().show(question(losses)));
            }
        });
    }

    private Sheet question(List<Loss> losses) {
        List<Sheet.Row> rows = new ArrayList<>();
        losses.forEach(loss -> rows.add(new Sheet.Row("", loss.text())));
        List<Sheet.Row> answers = new ArrayList<>();
        losses.stream()
                .filter(Loss::isProgram)
                .findFirst()
                .ifPresent(loss -> answers.add(new Sheet.Row(
                        "Save and close",
                        "",
                        () -> emulation.errand(loss.kind(), station -> save(station, false, this::close)))));
        answers.add(new Sheet.Row("Keep working", "", () -> {}));
        answers.add(new Sheet.Row("Close without saving", "", emulation::quit));
        return new Sheet("Close Typein?", List.of(new Sheet.Section("", rows), new Sheet.Section("", answers)));
    }

    private void save(Station station, boolean as, Runnable then) {
        // Asked first, since it refuses if there is none.
        station.programText();
        Consumer<Path> save = file -> emulation.errand(station.session().kind(), same -> {
            same.saveProgram(file);
            then.run();
        });
        Optional<Path> own = station.document().origin().file();
        if (own.isPresent() && !as) {
            save.accept(own.get());
        } else {
            desk.dialogs().save("Save the program", Optional.of(station.folder()), station.suggestedName(), save);
        }
    }

    /** That of the user's disc or tape, where its other side will be. */
    private static Optional<Path> folderOf(View view) {
        return view.media().stream()
                .filter(it -> !it.isFolder())
                .flatMap(it -> it.path().stream())
                .map(path -> Files.isDirectory(path) ? path : path.resolveSibling(""))
                .findFirst();
    }
}
