package typein.window;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.cpc.mend.Mended;
import typein.cpc.mend.Mender;
import typein.machine.InputException;
import typein.runner.check.Language;
import typein.runner.files.FileNames;
import typein.runner.session.MachineKind;
import typein.window.editor.Checker;
import typein.window.editor.Document;
import typein.window.editor.Editor;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.engine.Station;
import typein.window.engine.View;
import typein.window.store.Settings;
import typein.window.ui.Bench;
import typein.window.ui.Sheet;
import typein.window.ui.StageLayout;

/** The listing pane and the page: which of them show, who has the keys, and what their buttons do. */
final class Workbench implements Bench {
    private static final int MOST_CHANGES_SHOWN = 500;
    private static final long COPY_EVERY_MILLIS = 1_000;

    private final Desk desk;
    private final Settings settings;
    private final Emulation emulation;
    private final Scanning scanning;
    private final Map<MachineKind, Editor> editors = new EnumMap<>(MachineKind.class);
    private @Nullable View view;
    private boolean focused;
    private String copied = "";
    private long copiedAtMillis;

    Workbench(Desk desk) {
        this.desk = desk;
        settings = desk.settings();
        emulation = desk.emulation();
        scanning = new Scanning(desk.mailbox(), desk.notices());
    }

    void follow(View next) {
        focused &= view == null || view.kind() == next.kind();
        view = next;
    }

    /** Returns whether there are edits that have no recovery copy yet. */
    boolean keepCopy(long nowMillis) {
        String text = view == null ? copied : view.document().text().string();
        if (!text.equals(copied) && nowMillis - copiedAtMillis >= COPY_EVERY_MILLIS) {
            copied = text;
            copiedAtMillis = nowMillis;
            emulation.errand(kind(), Station::keepCopy);
        }
        return !text.equals(copied);
    }

    boolean showsListing() {
        return settings.is(StageLayout.paneFlag(kind()));
    }

    /** The calculator's panel is mostly there to be looked at, so only the CPC's takes the keys as it opens. */
    void toggleListing() {
        settings.toggle(StageLayout.paneFlag(kind()));
        setFocus(showsListing() && kind() == MachineKind.CPC);
    }

    /** Opens the pane if need be, and gives it the keys. */
    void goToListing() {
        if (!showsListing()) {
            toggleListing();
        }
        setFocus(true);
    }

    void newListing() {
        begin("", "", Editor::closePages, this::goToListing);
    }

    /** Reads the pages of one listing, which takes the place of the CPC's program unless it goes on from it. */
    void scan(List<Path> pictures, boolean runs) {
        if (kind() != MachineKind.CPC) {
            emulation.switchTo(MachineKind.CPC);
        }
        if (!settings.is(Settings.Flag.LISTING_PANE)) {
            settings.toggle(Settings.Flag.LISTING_PANE);
        }
        String name = FileNames.stem(pictures.get(0).toString()) + ".bas";
        scanning.start(pictures, scan -> {
            if (kind() == MachineKind.CPC && editor().append(scan)) {
                scanning.stop();
                goToListing();
            } else {
                begin(
                        scan.text(),
                        name,
                        editor -> editor.addPages(scan.pages(), scan.lines()),
                        runs ? this::run : this::goToListing);
            }
        });
    }

    private void begin(String text, String name, Consumer<Editor> then, Runnable last) {
        emulation.job(
                MachineKind.CPC,
                station -> station.begin(
                        text,
                        name,
                        () -> desk.mailbox().execute(() -> {
                            then.accept(editorOf(MachineKind.CPC, station.document()));
                            scanning.stop();
                            if (kind() == MachineKind.CPC) {
                                last.run();
                            }
                        })));
    }

    @Override
    public Editor editor() {
        Editor editor = editorOf(kind(), Objects.requireNonNull(view).document());
        editor.judgeFor(view.check());
        return editor;
    }

    private Editor editorOf(MachineKind kind, Document document) {
        return editors.computeIfAbsent(kind, any -> {
            Language language = kind == MachineKind.CPC ? Language.basic() : Language.calculator();
            Checker checker = new Checker(
                    language, ForkJoinPool.commonPool(), () -> desk.mailbox().execute(() -> {}));
            return new Editor(document, checker, desk.window(), Shortcut.MAC);
        });
    }

    @Override
    public boolean hasFocus() {
        return focused && showsListing();
    }

    @Override
    public void setFocus(boolean onListing) {
        if (onListing && !focused) {
            emulation.errand(station -> station.player().input().releaseAll());
        }
        focused = onListing;
    }

    /** As {@code typein mend} does, in the background, since a spoilt listing takes seconds. */
    @Override
    public void mendAll() {
        Editor editor = editor();
        String text = editor.document().text().string();
        ForkJoinPool.commonPool().execute(() -> {
            try {
                Mended mended = Mender.mend(text);
                desk.mailbox().execute(() -> tellOf(mended, !mended.changes().isEmpty() && editor.take(mended, text)));
            } catch (InputException e) {
                desk.notices().accept(Notice.amiss(e.getMessage()));
            }
        });
    }

    private void tellOf(Mended mended, boolean taken) {
        if (taken) {
            setFocus(true);
            desk.scene()
                    .show(new Sheet(
                            "Mended",
                            "UNDO TAKES IT ALL BACK",
                            mended.changes().stream()
                                    .limit(MOST_CHANGES_SHOWN)
                                    .map(change -> new Sheet.Row("row " + change.row(), change.message()))
                                    .toList()));
        } else {
            desk.notices()
                    .accept(Notice.done(
                            mended.changes().isEmpty()
                                    ? "Nothing here can be mended without you."
                                    : "The listing has changed meanwhile; mend it again."));
        }
    }

    @Override
    public void run() {
        setFocus(false);
        emulation.job(kind(), Station::run);
    }

    @Override
    public void resume() {
        setFocus(false);
        emulation.job(kind(), station -> station.session().debugger().proceed());
    }

    @Override
    public void step() {
        emulation.job(kind(), station -> station.session().debugger().stepLine(false));
    }

    @Override
    public void toggleBreakpoint(String line) {
        emulation.errand(kind(), station -> station.toggleBreakpoint(line));
    }

    @Override
    public OptionalDouble scanProgress() {
        return scanning.progress();
    }

    @Override
    public boolean showsPage() {
        return kind() == MachineKind.CPC
                && showsListing()
                && (scanProgress().isPresent() || editor().proof().isPresent());
    }

    @Override
    public void closePage() {
        if (scanProgress().isEmpty()) {
            editor().closePages();
        }
        scanning.stop();
    }

    private MachineKind kind() {
        return Objects.requireNonNull(view).kind();
    }
}
