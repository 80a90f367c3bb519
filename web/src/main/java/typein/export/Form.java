package typein.export;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import typein.machine.InputException;
import typein.runner.files.FileNames;
import typein.runner.session.MachineKind;

/** What a program can be exported as. Each is named after its files' extension. */
public enum Form {
    HTML("Web page", MachineKind.CPC, MachineKind.HP32S),
    DSK("Disc image", MachineKind.CPC),
    CDT("Tape image", MachineKind.CPC),
    WAV("Cassette audio", MachineKind.CPC),
    SNA("Snapshot", MachineKind.CPC),
    D32("DM32 state file", MachineKind.HP32S);

    private final String label;
    private final Set<MachineKind> machines;

    Form(String label, MachineKind... machines) {
        this.label = label;
        this.machines = Set.of(machines);
    }

    /** The forms that this machine's programs have. */
    public static List<Form> of(MachineKind kind) {
        return Arrays.stream(values())
                .filter(form -> form.machines.contains(kind))
                .toList();
    }

    /** The form that a file's name asks for. */
    static Form of(Path file, MachineKind kind) {
        return of(kind).stream()
                .filter(form -> FileNames.hasExtension(file.toString(), form.extension()))
                .findFirst()
                .orElseThrow(() -> new InputException(file + ": its name does not say what to make of this program;"
                        + " end it in "
                        + of(kind).stream().map(Form::extension).collect(Collectors.joining(" or "))));
    }

    static boolean isNamedBy(Path file) {
        return Arrays.stream(values()).anyMatch(form -> FileNames.hasExtension(file.toString(), form.extension()));
    }

    /** For a menu. */
    public String label() {
        return label;
    }

    /** With its dot. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }
}
