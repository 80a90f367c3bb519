package typein.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.runner.check.Language;
import typein.runner.check.Topic;
import typein.runner.files.UserFolders;
import typein.runner.play.CalculatorLayout;
import typein.runner.session.MachineKind;
import typein.window.engine.Display;
import typein.window.engine.Notice;
import typein.window.engine.View;
import typein.window.store.HomeFolder;
import typein.window.ui.Sheet;

/** The pages of the Help menu. */
final class Help {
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

    private Help() {}

    static Sheet keys(View view, boolean forGames) {
        List<Sheet.Row> shortcuts = Arrays.stream(Shortcut.values())
                .filter(command -> command.isFor(view.kind()))
                .map(command -> new Sheet.Row(
                        command.shortcut(forGames), command.label().replace("…", "")))
                .toList();
        Sheet.Row menus = new Sheet.Row(forGames ? "Alt+Shift+F" : "Alt+F", "The menus");
        Sheet.Section window = new Sheet.Section(
                "WINDOW", Stream.concat(shortcuts.stream(), Stream.of(menus)).toList());
        Sheet.Section listing =
                section("IN THE LISTING", Shortcut.MAC ? LISTING_KEYS.replace("Ctrl", "Cmd") : LISTING_KEYS);
        if (view.display() instanceof Display.Panel panel) {
            return new Sheet(
                    "Keys",
                    List.of(section("CALCULATOR", CALCULATOR_KEYS), functions(panel.faceplate()), window, listing));
        }
        return new Sheet("Keys", List.of(section("CPC", CPC_KEYS), window, listing, section("GAMES", CPC_GAMES)));
    }

    static Sheet reference(View view, Language language) {
        Map<String, List<Sheet.Row>> groups = new LinkedHashMap<>();
        for (Topic topic : language.reference()) {
            groups.computeIfAbsent(topic.group().toUpperCase(Locale.ROOT), any -> new ArrayList<>())
                    .add(new Sheet.Row(topic.form(), topic.meaning()));
        }
        List<Sheet.Section> sections = new ArrayList<>();
        groups.forEach((group, rows) -> sections.add(new Sheet.Section(group, rows)));
        return new Sheet(view.kind() == MachineKind.CPC ? "BASIC reference" : "Function reference", sections);
    }

    static Sheet about(String version, View view) {
        return new Sheet(
                version,
                "",
                List.of(
                        new Sheet.Row(
                                "", "From the magazine page to a running program, on an Amstrad CPC or an HP-32S."),
                        new Sheet.Row("Machine", view.machineName()),
                        new Sheet.Row("Settings", HomeFolder.shortName(UserFolders.config())),
                        new Sheet.Row("Copies and states", HomeFolder.shortName(UserFolders.data())),
                        new Sheet.Row("Java", Runtime.version().toString())));
    }

    static Sheet messages(List<Notice> notices) {
        List<Sheet.Row> rows = new ArrayList<>();
        notices.forEach(notice -> rows.add(new Sheet.Row("", notice.text())));
        Collections.reverse(rows);
        return new Sheet("Messages", List.of(new Sheet.Section(rows.isEmpty() ? "NONE YET" : "NEWEST FIRST", rows)));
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
