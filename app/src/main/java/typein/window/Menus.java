package typein.window;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.runner.session.MachineKind;
import typein.window.engine.Fitting;
import typein.window.store.Settings;
import typein.window.store.Settings.Flag;
import typein.window.store.Settings.Level;
import typein.window.store.StateSlots;
import typein.window.ui.Menu;
import typein.window.ui.Menu.Action;
import typein.window.ui.Menu.Choice;
import typein.window.ui.Menu.Item;
import typein.window.ui.Workbench;

/** What the menus hold. An open one is made anew for each frame. */
record Menus(Desk desk) {
    private static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0, Double.POSITIVE_INFINITY);
    private static final List<Integer> VOLUMES = List.of(0, 25, 50, 75, 100);
    private static final List<String> RARE_KEYS = List.of("ESC", "COPY", "CLR", "ENTER", "CAPSLOCK");
    private static final List<String> CPC_MODELS = List.of("Auto", "464", "664", "6128");
    private static final List<String> CALCULATORS = List.of("Auto", "32S", "32SII", "Saturn");
    private static final List<String> COUNTRIES = List.of("Auto", "UK", "FR", "ES");

    List<Menu> all() {
        return Stream.of(
                        new Menu("File", new FileMenu(desk)::groups),
                        new Menu("Edit", this::edit),
                        new Menu("Machine", this::machine),
                        new Menu("Drives", new DrivesMenu(desk)::groups),
                        new Menu("Options", this::options),
                        new Menu("Help", new Help(desk)::groups))
                .filter(menu -> desk.view().isCpc() || !menu.title().equals("Drives"))
                .toList();
    }

    /** The end of a name tells most. */
    static String shortened(String name, int most) {
        return name.length() <= most ? name : "…" + name.substring(name.length() - most + 1);
    }

    private List<List<Item>> edit() {
        Workbench bench = desk.bench();
        boolean cpc = desk.view().isCpc();
        if (bench.hasFocus()) {
            return List.of(
                    List.of(editing("Undo", 'z'), editing("Redo", 'y')),
                    List.of(
                            editing("Cut", 'x'),
                            editing("Copy", 'c'),
                            editing("Paste", 'v'),
                            editing("Select all", 'a')),
                    List.of(editing("Find", 'f'), new Action("Renumber", bench.editor()::renumber)),
                    List.of(new Action("Mend all", bench::mendAll).onlyIf(cpc)),
                    List.of(Shortcut.FOCUS.item("Go to the machine", desk)));
        }
        Item copy = Shortcut.COPY.item(cpc ? "Copy screen text" : "Copy X", desk);
        Consumer<String> tap =
                key -> desk.onCpc(station -> station.player().input().tap(key));
        return List.of(
                List.of(Shortcut.PASTE.item(desk), copy, Shortcut.COPY_PROGRAM.item(desk)),
                List.of(Choice.of("Press", RARE_KEYS, key -> key, "", tap).onlyIf(cpc)),
                List.of(Shortcut.FOCUS.item("Go to the listing", desk)));
    }

    private Item editing(String label, char letter) {
        String keys = Shortcut.chord(String.valueOf(letter), false);
        return new Action(label, keys, false, () -> desk.bench().editor().command(letter, false));
    }

    private List<List<Item>> machine() {
        boolean cpc = desk.view().isCpc();
        Fitting now = desk.view().fitting();
        List<Item> switching = List.of(
                Shortcut.SWITCH.item(cpc ? "Switch to the HP-32S" : "Switch to the CPC", desk),
                fitting("Model", cpc ? CPC_MODELS : CALCULATORS, now.model(), it -> new Fitting(it, now.country())),
                fitting("Country", COUNTRIES, now.country(), it -> new Fitting(now.model(), it))
                        .onlyIf(cpc));
        List<Item> running = List.of(
                cpc ? Shortcut.RESET.item(desk) : new Action("Clear all memory", () -> Shortcut.RESET.run(desk)),
                Shortcut.PAUSE.item(desk),
                Choice.of("Speed", SPEEDS, Menu::nameOfSpeed, desk.view().speed(), speed -> {
                    desk.emulation().setSpeed(speed);
                    desk.settings().setSpeed(speed);
                }));
        List<Integer> slots = IntStream.rangeClosed(1, StateSlots.COUNT).boxed().toList();
        Item slot = level("Slot", Level.STATE_SLOT, slots);
        return List.of(
                switching, running, List.of(Shortcut.SAVE_STATE.item(desk), Shortcut.RESTORE_STATE.item(desk), slot));
    }

    /** Each option but the first is the command line's word for it. */
    private Item fitting(String label, List<String> options, String now, Function<String, Fitting> with) {
        List<String> words = options.stream()
                .map(it -> it.equals(options.get(0)) ? "" : it.toLowerCase(Locale.ROOT))
                .toList();
        MachineKind kind = desk.view().kind();
        return new Choice(
                label, options, words.indexOf(now), i -> desk.emulation().refit(kind, with.apply(words.get(i))));
    }

    private List<List<Item>> options() {
        Settings settings = desk.settings();
        int green = settings.is(Flag.GREEN_MONITOR) ? 1 : 0;
        Item monitor =
                new Choice("Monitor", List.of("Colour", "Green"), green, i -> settings.set(Flag.GREEN_MONITOR, i == 1));
        return List.of(
                List.of(Shortcut.LISTING.item(desk), Shortcut.FULL_SCREEN.item(desk), Shortcut.BARS.item(desk)),
                desk.view().isCpc() ? List.of(monitor, level("Volume", Level.VOLUME_PERCENT, VOLUMES)) : List.of(),
                List.of(Shortcut.BY_POSITION.item(desk), Shortcut.JOYSTICK.item(desk)));
    }

    private Item level(String label, Level level, List<Integer> values) {
        Settings settings = desk.settings();
        return Choice.of(
                label,
                values,
                it -> it == 0 ? "Off" : it.toString(),
                settings.get(level),
                it -> settings.set(level, it));
    }
}
