package typein.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import typein.runner.session.MachineKind;
import typein.window.engine.CpcStation;
import typein.window.engine.Emulation;
import typein.window.engine.Loss;
import typein.window.engine.Station;
import typein.window.engine.View;
import typein.window.ui.Sheet;

/** Opening, saving and closing. Any thread may ask for them. */
final class FileActions {
    private final Desk desk;
    private final Emulation emulation;

    FileActions(Desk desk) {
        this.desk = desk;
        emulation = desk.emulation();
    }

    void open() {
        desk.dialogs().open("Open a listing, disc, tape or snapshot", Optional.empty(), this::open);
    }

    /** The file is looked at before the machine is disturbed, so that a wrong one changes nothing. */
    void open(Path file) {
        emulation.errand(showing -> emulation.job(desk.kindOf().apply(file), station -> station.open(file)));
    }

    void recover(MachineKind kind, Path copy) {
        desk.mailbox().execute(desk.scene().messages()::dismissOffers);
        emulation.job(kind, station -> station.recover(copy));
    }

    void insert(View view) {
        desk.dialogs()
                .open(
                        "Insert a disc, a tape or a listing",
                        folderOf(view),
                        file -> emulation.errand(CpcStation.class, cpc -> cpc.insert(file)));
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
