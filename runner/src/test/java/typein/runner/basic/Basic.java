package typein.runner.basic;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import typein.cpc.Model;
import typein.roms.CpcRom;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

/** A CPC at its prompt, whose programs answer through the printer. */
final class Basic {
    private static final Path ROM_464 = write(new CpcRom(CpcRom.BASIC_1_0, "uk"));

    final CpcSession session;

    Basic() {
        this(Model.CPC6128);
    }

    Basic(Model model) {
        session = new CpcSession(model == Model.CPC464 ? with464Rom(model) : CpcOptions.of(model));
    }

    /** Any board, with the 464's firmware and BASIC 1.0. */
    static CpcOptions with464Rom(Model board) {
        return new CpcOptions(board, 0, Optional.of(ROM_464), Map.of(), true, true, 0);
    }

    private static Path write(CpcRom rom) {
        try {
            Path file = Files.write(Files.createTempFile(rom.stem(), ".rom"), rom.image());
            file.toFile().deleteOnExit();
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Types a program, runs it to its end and gives the lines that it printed. */
    List<String> run(List<String> program) {
        program.forEach(session::type);
        return command("RUN");
    }

    List<String> command(String line) {
        session.type(line);
        session.step("ready");
        return session.step("printer").lines().toList();
    }

    /** Gives the statements the line numbers 1, 2, 3 and so on. */
    static List<String> numbered(List<String> statements) {
        List<String> lines = new ArrayList<>();
        for (String statement : statements) {
            lines.add(lines.size() + 1 + " " + statement);
        }
        return lines;
    }
}
