package typein.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.completer.ArgumentCompleter;
import org.jline.reader.impl.completer.NullCompleter;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.debug.DebugSteps;
import typein.runner.debug.Debugger;
import typein.runner.debug.Stop;
import typein.runner.script.StepTable;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/**
 * The debugger's prompt. Its commands are script steps. A window goes on while the user thinks.
 */
final class DebugPrompt implements AutoCloseable {
    private static final String QUIT = "quit";
    private static final long PATIENCE_MILLIS = 10;

    private final Terminal terminal;
    private final @Nullable LineReader editor;
    private final TypedLines commands = new TypedLines(this::readCommand);
    private final AtomicBoolean breakIn = new AtomicBoolean();

    /** Whether the last command set a program going, which beside a window does not wait for {@code continue}. */
    private boolean started;

    private boolean hasQuit;

    DebugPrompt(Terminal terminal, MachineSession session) {
        this.terminal = terminal;
        StepTable steps = session.steps();
        steps.query("help", "list the steps", args -> steps.help());
        steps.action(
                "pause",
                "stop the machine where it is",
                args -> session.debugger().pause());
        editor = terminal.isInteractive() ? editor(steps) : null;
        session.addObserver(() -> {
            if (breakIn.getAndSet(false)) {
                session.debugger().pause();
            }
        });
        if (editor != null) {
            editor.printAbove("help lists the steps, and quit leaves. "
                    + (session.kind() == MachineKind.CPC ? "Try: break 100, then type RUN, then continue.\n" : "\n"));
        }
    }

    private LineReader editor(StepTable steps) {
        List<String> names = new ArrayList<>(List.of(QUIT));
        steps.all().forEach(step -> names.add(step.name()));
        try {
            org.jline.terminal.Terminal screen =
                    TerminalBuilder.builder().dumb(true).build();
            screen.handle(Signal.INT, signal -> breakIn.set(true));
            // BASIC's quotes, backslashes and exclamation marks are no shell syntax.
            return LineReaderBuilder.builder()
                    .terminal(screen)
                    .parser(new DefaultParser().escapeChars(new char[0]).quoteChars(new char[0]))
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .completer(new ArgumentCompleter(new StringsCompleter(names), NullCompleter.INSTANCE))
                    .build();
        } catch (IOException e) {
            throw new InputException("this terminal gives no prompt; use --script - instead of --debug", e);
        }
    }

    private Optional<String> readCommand() {
        try {
            return editor == null ? terminal.readLine() : Optional.of(editor.readLine("typein> "));
        } catch (UserInterruptException e) {
            return Optional.of("pause");
        } catch (EndOfFileException | InputException e) {
            return Optional.empty();
        }
    }

    /**
     * With no window the machine runs only within steps. Returns when the user leaves.
     *
     * @param meanwhile is run again and again while the user thinks
     */
    void converse(MachineSession session, Runnable meanwhile) {
        while (!commands.next(meanwhile).orElse(QUIT).strip().equals(QUIT)) {
            answer(() -> session.step(commands.last().orElseThrow()));
        }
    }

    /** Beside a window the machine runs freely, and after a stop stays stopped until it is told to go on. */
    void serve(MachineSession session) {
        print(session.takeStopReport());
        boolean stopped = session.isInterrupted();
        if (hasQuit || !commands.advance(stopped ? PATIENCE_MILLIS : 0)) {
            return;
        }
        String command = commands.last().orElse(QUIT);
        hasQuit = command.strip().equals(QUIT);
        long before = session.machine().timeMicros();
        boolean continues = command.strip().equalsIgnoreCase("continue");
        answer(() -> continues ? proceed(session) : session.step(command));
        boolean moved = session.machine().timeMicros() != before;
        started = !continues
                && moved
                && !session.isInterrupted()
                && !session.machine().isWaitingForKey();
        if (stopped && !moved && !continues) {
            session.interrupt();
        }
    }

    /** A stop that came while {@code continue} was being typed is the one that it was meant to reach. */
    private String proceed(MachineSession session) {
        Debugger debugger = session.debugger();
        Optional<Stop> reached = debugger.stop().filter(stop -> started && stop.cause() != Stop.Cause.PAUSE);
        if (reached.isPresent()) {
            terminal.note("already " + DebugSteps.describe(reached.get()) + "; continue again to go on");
            return "";
        }
        // A person wants the prompt back at once. From a pipe, the next command would overtake the stop.
        if (editor == null && !debugger.breakpoints().isEmpty()) {
            return session.step("continue");
        }
        debugger.proceed();
        return "";
    }

    private void answer(Supplier<String> step) {
        // A Ctrl+C that came as the last step ended is not meant for this one.
        breakIn.set(false);
        try {
            print(step.get());
        } catch (InputException e) {
            terminal.note(e.getMessage());
        }
    }

    private void print(String lines) {
        if (editor != null && !lines.isEmpty()) {
            editor.printAbove(lines);
        } else {
            terminal.print(lines);
        }
    }

    @Override
    public void close() {
        try {
            if (editor != null) {
                editor.getTerminal().close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
