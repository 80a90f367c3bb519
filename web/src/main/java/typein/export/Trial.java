package typein.export;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import typein.cpc.media.Cdt;
import typein.cpc.media.TapeReader;
import typein.export.Verdict.Kind;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.runner.LimitException;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.media.CpcMedia;
import typein.runner.files.Content;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/**
 * A program's first seconds, with no key pressed.
 *
 * @param picture the display at the end of them, as a PNG file
 */
record Trial(Verdict verdict, byte[] picture) {
    static final int SECONDS = 20;

    private static final long MICROS = SECONDS * Machine.MICROS_PER_SECOND;
    private static final Pattern LABEL = Pattern.compile("\\bLBL ([A-Z])\\b");

    /** It runs on a copy of just what its page carries, so it may save, and lacks what the page would lack. */
    static Trial of(Cargo cargo) {
        Path folder = scratchFolder();
        try {
            HostWriter writer = new HostWriter(note -> {});
            cargo.files().forEach((name, bytes) -> writer.store(folder.resolve(name), bytes));
            Content program = Recogniser.choose(Recogniser.read(folder.resolve(cargo.name())), cargo.chosen());
            return MachineKind.of(program) == MachineKind.CPC ? onCpc(program, cargo) : onCalculator(program);
        } catch (InputException e) {
            throw new InputException(e.getMessage().replace(folder + File.separator, ""), e);
        } finally {
            Stream.of(folder.toFile().listFiles()).forEach(File::delete);
            folder.toFile().delete();
        }
    }

    private static Trial onCpc(Content program, Cargo cargo) {
        if (program instanceof Content.TapeImage
                && !TapeReader.findsFile(program.source().decode(Cdt::read))) {
            throw new InputException("no CPC file can be made out on this tape");
        }
        try (CpcSession session = new CpcSession(CpcOptions.suiting(program).wanting(cargo.machine()))) {
            session.open(program);
            // No key will come, but for the one that starts the tape.
            session.runUntil(
                    () -> session.machine().isWaitingForKey()
                            && !session.console().asks("then any key:"),
                    MICROS);
            return new Trial(verdictOn(session, cargo.missing()), pictureOf(session));
        }
    }

    private static Verdict verdictOn(CpcSession session, List<String> missing) {
        Optional<String> error = session.programError().or(session::failure);
        Optional<CpcMedia.Use> last = session.media().takeLastUse();
        if (last.isPresent()
                && session.console().isAtPrompt()
                && session.screenText().replaceAll("\\s", "").contains("notfound")) {
            return new Verdict(Kind.NEEDS, "Needs " + last.get().name().toUpperCase(Locale.ROOT));
        }
        if (error.isPresent()) {
            return new Verdict(Kind.STOPS, "Stops with " + error.get());
        }
        if (session.gap().isPresent()) {
            // What follows the semicolon is a cure, which is of no use to the site's visitors.
            return new Verdict(
                    Kind.STOPS, "Goes astray: " + session.gap().get().message().replaceFirst(";.*", ""));
        }
        return missing.isEmpty()
                ? new Verdict(Kind.RUNS, "Runs")
                : new Verdict(Kind.NEEDS, "Needs " + String.join(", ", missing));
    }

    /** A listing does not say where it starts. Label A is the custom, and failing that the first. */
    private static Trial onCalculator(Content program) {
        try (ModelSession session = new ModelSession(CalculatorOptions.PLAIN)) {
            session.open(program);
            List<String> labels = LABEL.matcher(session.programText())
                    .results()
                    .map(label -> label.group(1))
                    .toList();
            String keys = labels.isEmpty() ? "R/S" : "XEQ " + (labels.contains("A") ? "A" : labels.get(0));
            session.setLimitMicros(MICROS);
            Verdict runs = new Verdict(Kind.RUNS, "Runs, with " + keys);
            try {
                session.step("keys " + keys);
            } catch (LimitException e) {
                return new Trial(runs, pictureOf(session));
            }
            Verdict verdict = session.programError()
                    .map(error ->
                            new Verdict(Kind.STOPS, "Stops with " + error + ", after " + keys + " on an empty stack"))
                    .orElse(runs);
            return new Trial(verdict, pictureOf(session));
        }
    }

    private static byte[] pictureOf(MachineSession session) {
        return Host.CURRENT.png(session.stillPicture());
    }

    private static Path scratchFolder() {
        try {
            return Files.createTempDirectory("typein-trial-");
        } catch (IOException e) {
            throw new InputException(
                    "no temporary folder can be made to try it in (" + HostFiles.reason(e) + "); make room", e);
        }
    }
}
