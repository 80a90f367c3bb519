package typein.window;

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
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.Recogniser;
import typein.runner.session.MachineKind;
import typein.window.engine.Notice;
import typein.window.engine.Station;
import typein.window.ui.Sheet;

/** Opening, saving and closing. Any thread may ask for them. */
record FileActions(Desk desk) {
    /** Page 9 comes before page 10. */
    private static final Comparator<Path> BY_PAGE =
            Comparator.comparing((Path file) -> file.toString().length()).thenComparing(Comparator.naturalOrder());

    void open() {
        String title = "Open a listing, disc, tape or snapshot, or pictures of a listing";
        desk.dialogs().open(title, Optional.empty(), true, this::open);
    }

    /**
     * One file, or the pages of one listing in any order. It is looked at before the machine is disturbed, so that a
     * wrong one changes nothing.
     */
    void open(List<Path> files) {
        desk.emulation().errand(showing -> {
            Content content = Recogniser.read(files.get(0));
            if (content instanceof Content.Page) {
                List<Path> pages = files.stream().sorted(BY_PAGE).toList();
                desk.mailbox().post(() -> desk.bench().scan(pages, false));
            } else {
                open(MachineKind.of(content), station -> station.open(content));
            }
        });
    }

    /** What has been opened gets the keys. */
    void open(MachineKind kind, Consumer<Station> how) {
        desk.emulation().job(kind, how);
        desk.mailbox().post(() -> desk.bench().setFocus(false));
    }

    /** To the program's own file, unless it has none or {@code as} asks for another. */
    void save(boolean as) {
        desk.emulation().afterKeys(station -> save(station, as, () -> {}));
    }

    void export(Form form) {
        desk.emulation().afterKeys(station -> {
            Content content = station.exportable();
            Wanted machine = Wanted.by(station.session());
            String name = content.source().file().isEmpty()
                    ? station.suggestedName()
                    : content.source().shortName();
            Consumer<Path> write = file -> export(content, machine, FileNames.withExtension(file, form.extension()));
            String offered = name.replaceAll("\\.[^.]*$", "") + form.extension();
            desk.dialogs().save("Export", Optional.of(station.folder()), offered, write);
        });
    }

    /** On the dialog's thread, since a tape's sound takes a while. */
    private void export(Content content, Wanted machine, Path file) {
        Consumer<String> notes = line -> desk.mailbox().tell(Notice.amiss(line));
        List<Sheet.Row> rows = new Export(notes, TapeFiles.Speed.BAUD_1000, machine)
                .write(content, file).stream()
                        .map(line -> line.startsWith(" ") ? new Sheet.Row(line.strip(), "") : new Sheet.Row("", line))
                        .toList();
        desk.show(new Sheet("Exported", "", rows));
    }

    /** Asks first if anything would be lost. */
    void close() {
        desk.emulation().askLosses(losses -> {
            if (losses.isEmpty()) {
                desk.emulation().quit();
            } else {
                desk.show(question(losses));
            }
        });
    }

    private Sheet question(List<Station.Loss> losses) {
        List<Sheet.Row> rows =
                losses.stream().map(loss -> new Sheet.Row("", loss.text())).toList();
        List<Sheet.Row> answers = new ArrayList<>();
        losses.stream().filter(Station.Loss::isProgram).findFirst().ifPresent(loss -> {
            Runnable save = () -> desk.emulation().errand(loss.kind(), station -> save(station, false, this::close));
            answers.add(new Sheet.Row("Save and close", "", save));
        });
        answers.add(new Sheet.Row("Keep working", "", () -> {}));
        answers.add(new Sheet.Row("Close without saving", "", desk.emulation()::quit));
        return new Sheet("Close Typein?", List.of(new Sheet.Section("", rows), new Sheet.Section("", answers)));
    }

    private void save(Station station, boolean as, Runnable then) {
        // Asked first, since it refuses if there is none.
        station.programText();
        Consumer<Path> save = file -> desk.emulation().errand(station.session().kind(), same -> {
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
}
