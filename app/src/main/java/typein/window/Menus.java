package typein.window;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.export.Form;
import typein.hp.panel.Key;
import typein.runner.files.FileNames;
import typein.runner.play.Motion;
import typein.runner.record.Recorder;
import typein.runner.session.MachineKind;
import typein.window.engine.CalculatorStation;
import typein.window.engine.CpcStation;
import typein.window.engine.Emulation;
import typein.window.engine.Fitting;
import typein.window.engine.View;
import typein.window.store.HomeFolder;
import typein.window.store.RecentFiles;
import typein.window.store.Settings;
import typein.window.store.Settings.Flag;
import typein.window.store.Settings.Level;
import typein.window.store.StateSlots;
import typein.window.ui.Menu;
import typein.window.ui.Menu.Action;
import typein.window.ui.Menu.Choice;
import typein.window.ui.Menu.Item;
import typein.window.ui.Scene;
import typein.window.ui.Sheet;

/** What the menus and the status bar say, made anew for each frame. */
final class Menus implements Scene.Controls {
    private static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0, Double.POSITIVE_INFINITY);
    private static final List<Integer> VOLUMES = List.of(0, 25, 50, 75, 100);
    private static final List<String> RARE_KEYS = List.of("ESC", "COPY", "CLR", "ENTER", "CAPSLOCK");
    private static final List<String> CPC_MODELS = List.of("Auto", "464", "664", "6128");
    private static final List<String> CALCULATORS = List.of("Auto", "32S", "32SII", "Saturn");
    private static final List<String> COUNTRIES = List.of("Auto", "UK", "FR", "ES");
    private static final int RECENT_SHOWN = 4;
    private static final int LONGEST_NAME = 30;
    private static final int RECOVERABLE_SHOWN = 500;
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMM, HH:mm:ss", Locale.ENGLISH);

    private final Desk desk;
    private final Workbench bench;
    private final DrivesMenu drives;
    private final Actions actions;
    private final FileActions files;
    private final Settings settings;
    private final Emulation emulation;

    Menus(Desk desk, Workbench bench, Actions actions, FileActions files) {
        this.bench = bench;
        drives = new DrivesMenu(desk, files);
        this.files = files;
        this.desk = desk;
        this.actions = actions;
        settings = desk.settings();
        emulation = desk.emulation();
    }

    @Override
    public List<Menu> menus(View view) {
        List<Menu> menus = new ArrayList<>();
        menus.add(new Menu("File", () -> file(view)));
        menus.add(new Menu("Edit", () -> edit(view)));
        menus.add(new Menu("Machine", () -> machine(view)));
        if (isCpc(view)) {
            menus.add(new Menu("Drives", () -> drives.groups(view)));
        }
        menus.add(new Menu("Options", () -> options(view)));
        menus.add(new Menu("Help", () -> help(view)));
        return menus;
    }

    @Override
    public String keys(View view) {
        String listing = Shortcut.LISTING.shortcut(actions.isForGames(view)) + ": listing     ";
        return (bench.showsListing() ? "" : listing) + "F12: keys";
    }

    @Override
    public List<String> modes(View view) {
        List<String> modes = new ArrayList<>();
        if (emulation.speed() != 1) {
            modes.add("Speed " + name(emulation.speed()));
        }
        if (isCpc(view) && settings.get(Level.VOLUME_PERCENT) == 0) {
            modes.add("Muted");
        }
        if (isCpc(view) && settings.is(Flag.KEYS_BY_POSITION)) {
            modes.add("Keys by position");
        }
        if (isCpc(view) && settings.is(Flag.ARROWS_ARE_JOYSTICK)) {
            modes.add("Arrows: joystick");
        }
        return modes;
    }

    @Override
    public void press(Key key) {
        emulation.input(station -> {
            if (station instanceof CalculatorStation calculator) {
                calculator.countKey();
                calculator.player().input().mouseDown(key);
            }
        });
    }

    @Override
    public void recover(Path copy) {
        files.recover(copy.toString().endsWith(".bas") ? MachineKind.CPC : MachineKind.HP32S, copy);
    }

    private List<List<Item>> file(View view) {
        List<Item> opening = new ArrayList<>(List.of(item(Shortcut.OPEN, view)));
        if (isCpc(view)) {
            opening.add(new Action("New listing", bench::newListing));
        }
        opening.add(new Action("Bundled programs…", () -> desk.scene().show(bundled())));
        opening.add(new Action("Recovery copies…", () -> desk.scene().show(recoveryCopies(view))));
        List<Item> keeping = List.of(
                item(Shortcut.SAVE_PROGRAM, view),
                new Action("Save as…", () -> files.save(true)),
                new Action("Export…", () -> desk.scene().show(forms(view))));
        List<Item> capturing = new ArrayList<>(List.of(item(Shortcut.SCREENSHOT, view)));
        capturing.add(recording(Recorder.Format.GIF, view));
        if (isCpc(view)) {
            capturing.add(recording(Recorder.Format.WAV, view));
        }
        return List.of(opening, recent(), keeping, capturing, List.of(item(Shortcut.QUIT, view)));
    }

    private List<Item> recent() {
        List<Path> all = new RecentFiles(settings).all();
        List<Item> items = new ArrayList<>();
        all.stream()
                .limit(RECENT_SHOWN)
                .forEach(file -> items.add(new Action(
                        shortened(FileNames.of(file), LONGEST_NAME),
                        shortened(folderOf(file), LONGEST_NAME),
                        false,
                        () -> files.open(List.of(file)))));
        if (all.size() > RECENT_SHOWN) {
            items.add(new Action(
                    "More recent files…",
                    () -> desk.scene()
                            .show(new Sheet(
                                    "Recent files",
                                    "NEWEST FIRST",
                                    all.stream()
                                            .map(file -> new Sheet.Row(
                                                    FileNames.of(file),
                                                    folderOf(file),
                                                    () -> files.open(List.of(file))))
                                            .toList()))));
        }
        return items;
    }

    private Sheet bundled() {
        return new Sheet(
                "Bundled programs",
                Stream.of(MachineKind.values())
                        .map(kind -> new Sheet.Section(
                                kind == MachineKind.CPC ? "CPC" : "HP-32S",
                                kind.bundledPrograms().stream()
                                        .map(name -> new Sheet.Row(
                                                "", name, () -> files.open(kind, station -> station.openBundled(name))))
                                        .toList()))
                        .toList());
    }

    private Sheet forms(View view) {
        return new Sheet(
                "Export",
                "WITH THE FILES THAT THE PROGRAM NAMES",
                Form.of(view.kind()).stream()
                        .map(form -> new Sheet.Row(form.extension(), form.label(), () -> files.export(form)))
                        .toList());
    }

    private Sheet recoveryCopies(View view) {
        List<Sheet.Row> rows = view.recoverable().stream()
                .limit(RECOVERABLE_SHOWN)
                .map(copy -> new Sheet.Row(WHEN.format(copy.begun()), copy.describe(), () -> recover(copy.file())))
                .toList();
        return new Sheet("Recovery copies", rows.isEmpty() ? "NONE YET" : "NEWEST FIRST", rows);
    }

    private List<List<Item>> edit(View view) {
        List<Item> listing = List.of(
                item(bench.hasFocus() ? "Go to the machine" : "Go to the listing", Shortcut.FOCUS, false, view));
        if (bench.hasFocus()) {
            return List.of(
                    List.of(editing("Undo", 'z'), editing("Redo", 'y')),
                    List.of(
                            editing("Cut", 'x'),
                            editing("Copy", 'c'),
                            editing("Paste", 'v'),
                            editing("Select all", 'a')),
                    List.of(editing("Find", 'f'), new Action("Renumber", bench.editor()::renumber)),
                    isCpc(view) ? List.of(new Action("Mend all", bench::mendAll)) : List.of(),
                    listing);
        }
        List<Item> clipboard = List.of(
                item(Shortcut.PASTE, view),
                item(isCpc(view) ? "Copy screen text" : "Copy X", Shortcut.COPY, false, view),
                item(Shortcut.COPY_PROGRAM, view));
        Item keys = new Choice("Press", RARE_KEYS, -1, index -> {
            emulation.errand(CpcStation.class, cpc -> cpc.player().input().tap(RARE_KEYS.get(index)));
        });
        return List.of(clipboard, isCpc(view) ? List.of(keys) : List.of(), listing);
    }

    private Item editing(String label, char letter) {
        return new Action(
                label,
                Shortcut.chord(String.valueOf(letter), false),
                false,
                () -> bench.editor().command(letter, false));
    }

    /** Each option but the first is the command line's word for it. */
    private Item fitting(String label, List<String> options, String now, View view, Function<String, Fitting> with) {
        List<String> words = Stream.concat(
                        Stream.of(""), options.stream().skip(1).map(it -> it.toLowerCase(Locale.ROOT)))
                .toList();
        return new Choice(
                label,
                options,
                words.indexOf(now),
                index -> emulation.refit(view.kind(), with.apply(words.get(index))));
    }

    private List<List<Item>> machine(View view) {
        Fitting now = view.fitting();
        List<Item> switching = new ArrayList<>();
        switching.add(item(isCpc(view) ? "Switch to the HP-32S" : "Switch to the CPC", Shortcut.SWITCH, false, view));
        switching.add(fitting(
                "Model",
                isCpc(view) ? CPC_MODELS : CALCULATORS,
                now.model(),
                view,
                it -> new Fitting(it, now.country())));
        if (isCpc(view)) {
            switching.add(fitting("Country", COUNTRIES, now.country(), view, it -> new Fitting(now.model(), it)));
        }
        List<Item> running = List.of(
                isCpc(view)
                        ? item(Shortcut.RESET, view)
                        : new Action("Clear all memory", () -> actions.run(Shortcut.RESET, view)),
                ticked(Shortcut.PAUSE, view.motion() == Motion.PAUSED, view),
                new Choice(
                        "Speed",
                        SPEEDS.stream().map(Menus::name).toList(),
                        SPEEDS.indexOf(emulation.speed()),
                        index -> actions.setSpeed(SPEEDS.get(index))));
        List<String> slots = IntStream.rangeClosed(1, StateSlots.COUNT)
                .mapToObj(String::valueOf)
                .toList();
        List<Item> states = List.of(
                item(Shortcut.SAVE_STATE, view),
                item(Shortcut.RESTORE_STATE, view),
                new Choice(
                        "Slot", slots, settings.get(Level.STATE_SLOT) - 1, i -> settings.set(Level.STATE_SLOT, i + 1)));
        return List.of(switching, running, states);
    }

    private List<List<Item>> options(View view) {
        List<Item> window = List.of(
                ticked(Shortcut.LISTING, bench.showsListing(), view),
                ticked(Shortcut.FULL_SCREEN, settings.is(Flag.FULL_SCREEN), view),
                ticked(Shortcut.BARS, settings.is(Flag.BARS), view));
        if (!isCpc(view)) {
            return List.of(window);
        }
        int monitor = settings.is(Flag.GREEN_MONITOR) ? 1 : 0;
        List<Item> output = List.of(
                new Choice("Monitor", List.of("Colour", "Green"), monitor, index -> {
                    if (index != monitor) {
                        settings.toggle(Flag.GREEN_MONITOR);
                    }
                }),
                new Choice(
                        "Volume",
                        VOLUMES.stream()
                                .map(it -> it == 0 ? "Off" : it.toString())
                                .toList(),
                        VOLUMES.indexOf(settings.get(Level.VOLUME_PERCENT)),
                        index -> settings.set(Level.VOLUME_PERCENT, VOLUMES.get(index))));
        List<Item> keys = List.of(
                ticked(Shortcut.BY_POSITION, settings.is(Flag.KEYS_BY_POSITION), view),
                ticked(Shortcut.JOYSTICK, settings.is(Flag.ARROWS_ARE_JOYSTICK), view));
        return List.of(window, output, keys);
    }

    private List<List<Item>> help(View view) {
        Item messages = new Action(
                "Messages",
                () -> desk.scene().toggle(Help.messages(desk.scene().messages().all())));
        Item reference = new Action(
                isCpc(view) ? "BASIC reference" : "Function reference",
                bench.hasFocus() ? "F1" : "",
                false,
                () -> desk.scene().show(Help.reference(view, bench.editor().language())));
        Item about = new Action(
                "About Typein", () -> desk.scene().show(Help.about(desk.launch().version(), view)));
        return List.of(List.of(item(Shortcut.HELP, view), reference, messages), List.of(about));
    }

    private Item recording(Recorder.Format format, View view) {
        boolean on = view.recording().contains(format);
        String label = (on ? "Stop recording the " : "Record a ") + format;
        return new Action(
                label, () -> emulation.errand(station -> station.camera().toggleRecording(format)));
    }

    private Item item(Shortcut command, View view) {
        return ticked(command, false, view);
    }

    private Item ticked(Shortcut command, boolean ticked, View view) {
        return item(command.label(), command, ticked, view);
    }

    private Item item(String label, Shortcut command, boolean ticked, View view) {
        return new Action(label, command.shortcut(actions.isForGames(view)), ticked, () -> actions.run(command, view));
    }

    /** The end of a name tells most. */
    static String shortened(String name, int most) {
        return name.length() <= most ? name : "…" + name.substring(name.length() - most + 1);
    }

    private static String folderOf(Path file) {
        return HomeFolder.shortName(file.resolveSibling(""));
    }

    private static boolean isCpc(View view) {
        return view.kind() == MachineKind.CPC;
    }

    private static String name(double speed) {
        return Double.isInfinite(speed)
                ? "max"
                : BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString() + "×";
    }
}
