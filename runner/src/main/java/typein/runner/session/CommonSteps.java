package typein.runner.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import typein.machine.InputException;
import typein.machine.Keyboard;
import typein.machine.Machine;
import typein.machine.text.Spelling;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.script.Arguments;
import typein.runner.script.StepTable;

/** The script steps that work on every machine. */
record CommonSteps(MachineSession session) {
    private static final long THREE_FRAMES_MICROS = 60_000;

    void addTo(StepTable table) {
        table.action("ready [SECONDS]", "run until the machine waits for a key", args -> {
            session.ready(args.hasNext() ? args.micros() : session.limitMicros());
        });
        table.action("wait SECONDS", "run that long", args -> session.run(args.micros()));
        table.action("press KEY...", "press each key or chord (SHIFT+A) in turn", this::press);
        table.action("hold KEY", "hold a key down", args -> chord(args.word()).forEach(keyboard()::hold));
        table.action("release KEY", "let it go", args -> chord(args.word()).forEach(keyboard()::release));
        table.query("screen", "print the display as text", args -> session.screenText());
        table.action("screenshot FILE...", "write the picture as a PNG", args -> {
            session.writer().write(args.path(), Host.CURRENT.png(session.stillPicture()));
        });
        table.query("clock", "print emulated seconds since power-on", args -> clock());
        table.query("echo [TEXT...]", "print TEXT", args -> args.rest() + "\n");
        table.action("power", "switch off and on, with all memory cleared", args -> session.power());
        table.action("open FILE...", "load a file and start it", args -> session.open(args.path()));
        table.action("savestate FILE...", "write the machine's whole state", args -> {
            session.writer().write(args.path(), machine().saveState());
        });
        table.action("loadstate FILE...", "go back to a saved state", args -> {
            HostFiles.use(args.path(), HostFiles.MAX_IMAGE_BYTES, session::restoreState);
        });
    }

    private void press(Arguments args) {
        List<List<String>> chords = new ArrayList<>();
        while (args.hasNext()) {
            chords.add(chord(args.word()));
        }
        for (List<String> chord : chords) {
            chord.forEach(keyboard()::hold);
            session.run(THREE_FRAMES_MICROS);
            chord.forEach(keyboard()::release);
            session.run(THREE_FRAMES_MICROS);
        }
    }

    /** A key's own name may hold a plus sign, so the whole word is tried first. */
    private List<String> chord(String word) {
        List<String> names = keyboard().keyNames();
        List<String> whole = names.stream().filter(word::equalsIgnoreCase).toList();
        if (!whole.isEmpty()) {
            return List.of(whole.contains(word) ? word : whole.get(0));
        }
        int plus = word.indexOf('+', 1);
        if (plus < 0 || plus == word.length() - 1) {
            throw new InputException("there is no key " + word + "; "
                    + Spelling.suggestion(word, names, "the keys are " + String.join(" ", names)));
        }
        List<String> keys = new ArrayList<>(chord(word.substring(0, plus)));
        keys.addAll(chord(word.substring(plus + 1)));
        return keys;
    }

    private String clock() {
        return String.format(Locale.ROOT, "%.6f\n", (double) machine().timeMicros() / Machine.MICROS_PER_SECOND);
    }

    private Machine machine() {
        return session.machine();
    }

    private Keyboard keyboard() {
        return machine().keyboard();
    }
}
