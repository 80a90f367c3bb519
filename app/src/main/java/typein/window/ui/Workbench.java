package typein.window.ui;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;
import typein.cpc.mend.Mended;
import typein.cpc.mend.Mender;
import typein.hp.panel.Key;
import typein.runner.check.Language;
import typein.runner.files.FileNames;
import typein.runner.session.MachineKind;
import typein.window.editor.Checker;
import typein.window.editor.Document;
import typein.window.editor.Editor;
import typein.window.editor.Proof;
import typein.window.engine.CalculatorStation;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.engine.Station;
import typein.window.engine.View;
import typein.window.store.Settings;

/** The machine, its listing and its page, side by side: which of them show, who has the keys, and what buttons do. */
public final class Workbench {
    private static final int MOST_CHANGES_SHOWN = 500;
    private static final long COPY_EVERY_MILLIS = 1_000;

    private final Emulation emulation;
    private final Settings settings;
    private final Mailbox mailbox;
    private final Editor.Clipboard clipboard;
    private final Consumer<Sheet> sheets;
    private final Scanning scanning;
    private final Map<MachineKind, Editor> editors = new EnumMap<>(MachineKind.class);
    private volatile @Nullable View view;
    private boolean focused;
    private String copied = "";
    private long copiedAtMillis;

    Workbench(
            Emulation emulation,
            Settings settings,
            Mailbox mailbox,
            Editor.Clipboard clipboard,
            Consumer<Sheet> sheets) {
        this.emulation = emulation;
        this.settings = settings;
        this.mailbox = mailbox;
        this.clipboard = clipboard;
        this.sheets = sheets;
        scanning = new Scanning(mailbox);
    }

    /** What the window goes by until the next {@link #follow}. */
    public View view() {
        return Objects.requireNonNull(view);
    }

    /** Returns whether it is of another machine. */
    public boolean follow(View next) {
        boolean switched = view == null || view().kind() != next.kind();
        focused &= !switched;
        view = next;
        return switched;
    }

    /** Returns whether there are edits that have no recovery copy yet. */
    public boolean keepCopy() {
        String text = view().document().text().string();
        if (!text.equals(copied) && Messages.millis() - copiedAtMillis >= COPY_EVERY_MILLIS) {
            copied = text;
            copiedAtMillis = Messages.millis();
            emulation.errand(view().kind(), Station::keepCopy);
        }
        return !text.equals(copied);
    }

    public void recover(Path copy) {
        mailbox.messages().dismissOffers();
        emulation.job(
                copy.toString().endsWith(".bas") ? MachineKind.CPC : MachineKind.HP32S,
                station -> station.recover(copy));
    }

    public boolean showsListing() {
        return settings.is(StageLayout.paneFlag(view().kind()));
    }

    /** The calculator's panel is mostly there to be looked at, so only the CPC's takes the keys as it opens. */
    public void toggleListing() {
        settings.toggle(StageLayout.paneFlag(view().kind()));
        setFocus(showsListing() && view().isCpc());
    }

    /** Whether keys go to the listing, and not to the machine. */
    public boolean hasFocus() {
        return focused && showsListing();
    }

    /** The pane opens if it is to have the keys. */
    public void setFocus(boolean onListing) {
        if (onListing && !focused) {
            emulation.errand(station -> station.player().input().releaseAll());
        }
        settings.set(StageLayout.paneFlag(view().kind()), onListing || showsListing());
        focused = onListing;
    }

    public Editor editor() {
        return editorOf(view().kind(), view().document());
    }

    private Editor editorOf(MachineKind kind, Document document) {
        return editors.computeIfAbsent(kind, any -> {
            Language language = kind == MachineKind.CPC ? Language.basic() : Language.calculator();
            Checker checker = new Checker(language, () -> view().check(), ForkJoinPool.commonPool(), mailbox::redraw);
            return new Editor(document, checker, clipboard, Platform.get() == Platform.MACOSX);
        });
    }

    public void newListing() {
        begin("", "", Proof::closePages, false);
    }

    /** Reads the pages of one listing, which takes the place of the CPC's program unless it goes on from it. */
    public void scan(List<Path> pictures, boolean runs) {
        if (!view().isCpc()) {
            emulation.switchTo(MachineKind.CPC);
        }
        settings.set(Settings.Flag.LISTING_PANE, true);
        String name = FileNames.stem(pictures.get(0).toString()) + ".bas";
        scanning.start(pictures, scan -> {
            if (view().isCpc() && editor().append(scan)) {
                scanning.stop();
                setFocus(true);
            } else {
                begin(scan.text(), name, proof -> proof.add(scan.pages(), scan.lines()), runs);
            }
        });
    }

    private void begin(String text, String name, Consumer<Proof> pages, boolean runs) {
        Consumer<Document> begun = document -> {
            pages.accept(editorOf(MachineKind.CPC, document).proof());
            scanning.stop();
            if (view().isCpc() && runs) {
                run();
            } else if (view().isCpc()) {
                setFocus(true);
            }
        };
        emulation.job(
                MachineKind.CPC, cpc -> cpc.begin(text, name, () -> mailbox.post(() -> begun.accept(cpc.document()))));
    }

    /** From 0 to 1, while pictures are being read. */
    OptionalDouble scanProgress() {
        return scanning.progress();
    }

    public boolean showsPage() {
        return view().isCpc()
                && showsListing()
                && (scanProgress().isPresent() || editor().proof().hasPages());
    }

    void closePage() {
        if (scanProgress().isEmpty()) {
            editor().proof().closePages();
        }
        scanning.stop();
    }

    /** As {@code typein mend} does, in the background, since a spoilt listing takes seconds. */
    public void mendAll() {
        Editor editor = editor();
        String text = editor.document().text().string();
        mailbox.aside("mend", () -> {
            Mended mended = Mender.mend(text).inPlaceOf(text);
            mailbox.post(() -> take(mended, text, editor));
        });
    }

    private void take(Mended mended, String original, Editor editor) {
        if (mended.changes().isEmpty()) {
            mailbox.tell(Notice.done("Nothing here can be mended without you."));
        } else if (!editor.take(mended, original)) {
            mailbox.tell(Notice.done("The listing has changed meanwhile; mend it again."));
        } else {
            setFocus(true);
            List<Sheet.Row> changes = mended.changes().stream()
                    .limit(MOST_CHANGES_SHOWN)
                    .map(change -> new Sheet.Row("row " + change.row(), change.message()))
                    .toList();
            sheets.accept(new Sheet("Mended", List.of(new Sheet.Section("UNDO TAKES IT ALL BACK", changes)), true));
        }
    }

    /** Sends the listing to the machine, and runs it. */
    public void run() {
        setFocus(false);
        emulation.job(view().kind(), Station::run);
    }

    /** Goes on from a stop. */
    public void resume() {
        setFocus(false);
        emulation.job(view().kind(), station -> station.session().debugger().proceed());
    }

    public void step() {
        emulation.job(view().kind(), station -> station.session().debugger().stepLine(false));
    }

    public void toggleBreakpoint(String line) {
        emulation.errand(view().kind(), station -> station.session().debugger().toggle(line));
    }

    /** The mouse goes down on a calculator's key. */
    void press(Key key) {
        setFocus(false);
        emulation.input(station -> {
            if (station instanceof CalculatorStation calculator) {
                calculator.countKey();
                calculator.player().input().mouseDown(key);
            }
        });
    }
}
