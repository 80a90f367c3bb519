package typein.runner.script;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import typein.machine.InputException;
import typein.runner.Session;
import typein.runner.files.HostFiles;

/** Steps from a file, a stream or the command line. A step that fails is named by its place. */
@FunctionalInterface
public interface Script {
    /** Runs the steps, handing over what each prints as soon as it has ended. */
    void run(Session session, Consumer<String> out);

    /** The file is read now, so that a wrong name is reported before anything runs. */
    static Script ofFile(Path file) {
        return ofLines(file.toString(), 1, readLines(file));
    }

    static Script ofLines(String source, int firstRow, List<String> lines) {
        return (session, out) -> {
            for (int i = 0; i < lines.size(); i++) {
                ofStep(source + ":" + (firstRow + i), lines.get(i)).run(session, out);
            }
        };
    }

    static Script ofStep(String place, String step) {
        return (session, out) -> {
            try {
                out.accept(session.step(step));
            } catch (InputException e) {
                throw e.at(place);
            }
        };
    }

    /** Each line runs as it arrives, so that another program can converse with the machine. */
    static Script ofArriving(String source, Supplier<Optional<String>> lines) {
        return (session, out) -> {
            int row = 1;
            for (Optional<String> line = lines.get(); line.isPresent(); line = lines.get()) {
                ofStep(source + ":" + row++, line.get()).run(session, out);
            }
        };
    }

    /** A text file's lines, whatever its encoding and line ends, without the padding that old editors add. */
    static List<String> readLines(Path file) {
        String text = HostFiles.text(file);
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == 0 || text.charAt(end - 1) == 0x1A)) {
            end--;
        }
        return text.substring(0, end).lines().toList();
    }
}
