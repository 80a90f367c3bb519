package typein.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.runner.check.Topic;
import typein.runner.files.UserFolders;
import typein.runner.play.CalculatorLayout;
import typein.window.engine.Display;
import typein.window.engine.Notice;
import typein.window.store.HomeFolder;
import typein.window.ui.Menu;
import typein.window.ui.Sheet;

/** The Help menu, and its pages. */
record Help(Desk desk) {
    private static final String CPC_KEYS = """
            Any character    | itself, on your own layout
            Esc              | ESC; twice stops a program
            Enter            | RETURN
            Backspace        | DEL
            Delete           | CLR
            End or Insert    | COPY
            Shift+arrows     | the copy cursor
            Ctrl+arrows      | the ends of the line being edited
            F1 to F9, F10    | f1 to f9, f0; so does the keypad
            Home             | the keypad's point
            Page Down        | the small ENTER
            Page Up          | CAPS LOCK
            Right Ctrl       | CONTROL, also with the letters that are shortcuts
            """;
    private static final String CPC_GAMES = """
            Gamepads         | the two joysticks
            Tab, Right Ctrl  | fire, when the arrows are the joystick
            Right Shift      | the second button then
            Left Alt         | COPY, when keys go by position
            """;
    private static final String CALCULATOR_KEYS = """
            0 to 9  .  +  -  *  / | themselves
            A to Z           | letters, while A..Z is lit
            A to F           | digits, in HEX
            F1 to F6         | a menu's choices
            Up, Down         | ▲ and ▼
            """;

    private static final String LISTING_KEYS = """
            F5               | send it to the machine, and run it
            Tab, Shift+Tab   | the next or last thing to look at
            F4               | mend it
            Ctrl+F, F3       | find; find again
            Ctrl+Z, Ctrl+Y   | undo; redo
            F1               | the reference for this keyword
            F9               | a breakpoint, as does a click in the margin
            F8, F10          | at a stop: go on; step
            Esc              | back to the machine
            """;

    List<List<Menu.Item>> groups() {
        String key = desk.bench().hasFocus() ? "F1" : "";
        Menu.Item reference =
                new Menu.Action(referenceTitle(), key, false, () -> desk.scene().show(reference()));
        return List.of(
                List.of(Shortcut.HELP.item(desk), reference, desk.showing("Messages", this::messages)),
                List.of(desk.showing("About Typein", this::about)));
    }

    Sheet keys() {
        List<Sheet.Row> shortcuts = Arrays.stream(Shortcut.values())
                .filter(command -> command.isFor(desk.view().kind()))
                .map(command -> new Sheet.Row(
                        command.shortcut(desk.isForGames()), command.label().replace("…", "")))
                .toList();
        Sheet.Row menus = new Sheet.Row(desk.isForGames() ? "Alt+Shift+F" : "Alt+F", "The menus");
        Sheet.Section window = new Sheet.Section(
                "WINDOW", Stream.concat(shortcuts.stream(), Stream.of(menus)).toList());
        Sheet.Section listing =
                section("IN THE LISTING", Shortcut.MAC ? LISTING_KEYS.replace("Ctrl", "Cmd") : LISTING_KEYS);
        if (desk.view().display() instanceof Display.Panel panel) {
            return new Sheet(
                    "Keys",
                    List.of(section("CALCULATOR", CALCULATOR_KEYS), functions(panel.faceplate()), window, listing));
        }
        return new Sheet("Keys", List.of(section("CPC", CPC_KEYS), window, listing, section("GAMES", CPC_GAMES)));
    }

    Sheet reference() {
        Map<String, List<Sheet.Row>> groups = new LinkedHashMap<>();
        for (Topic topic : desk.bench().editor().language().reference()) {
            groups.computeIfAbsent(topic.group().toUpperCase(Locale.ROOT), any -> new ArrayList<>())
                    .add(new Sheet.Row(topic.form(), topic.meaning()));
        }
        List<Sheet.Section> sections = new ArrayList<>();
        groups.forEach((group, rows) -> sections.add(new Sheet.Section(group, rows)));
        return new Sheet(referenceTitle(), sections);
    }

    private String referenceTitle() {
        return desk.view().isCpc() ? "BASIC reference" : "Function reference";
    }

    private Sheet about() {
        List<Sheet.Row> rows = List.of(
                new Sheet.Row("", "From the magazine page to a running program, on an Amstrad CPC or an HP-32S."),
                new Sheet.Row("Machine", desk.view().machineName()),
                new Sheet.Row("Settings", HomeFolder.shortName(UserFolders.config())),
                new Sheet.Row("Copies and states", HomeFolder.shortName(UserFolders.data())),
                new Sheet.Row("Java", Runtime.version().toString()));
        return new Sheet(desk.version(), "", rows);
    }

    private Sheet messages() {
        List<Notice> notices = desk.mailbox().messages().all();
        return Sheet.newestFirst(
                "Messages",
                notices.stream().map(it -> new Sheet.Row("", it.text())).toList());
    }

    private static Sheet.Section functions(Faceplate faceplate) {
        List<Sheet.Row> rows = new ArrayList<>();
        for (Key key : Key.values()) {
            String legend = faceplate.label(key, Faceplate.Shift.NONE);
            if (!legend.matches("[0-9.+×÷▼-]")) {
                boolean shift = faceplate.shiftOf(key) != Faceplate.Shift.NONE;
                rows.add(new Sheet.Row(CalculatorLayout.hint(key, faceplate), shift ? legend + " shift" : legend));
            }
        }
        return new Sheet.Section("FUNCTIONS", rows);
    }

    private static Sheet.Section section(String heading, String table) {
        return new Sheet.Section(
                heading,
                table.lines()
                        .map(line -> line.split("\\|"))
                        .map(cells -> new Sheet.Row(cells[0].strip(), cells[1].strip()))
                        .toList());
    }
}
