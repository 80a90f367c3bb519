package typein.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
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
 * The debugger's prompt. Its commands are script steps. A thread of its own reads them, and the machine's thread runs
 * them, so that a window goes on while the user thinks.
 */
final class DebugPrompt implements AutoCloseable {
    private static final String QUIT = "quit";
    private static final long PATIENCE_MILLIS = 10;
    private static final long THINKING_MILLIS = 100;

    private final Terminal terminal;
    private final @Nullable LineReader editor;
    private final BlockingQueue<String> commands = new LinkedBlockingQueue<>();
    private final Semaphore answered = new Semaphore(0);
    private final AtomicBoolean breakIn = new AtomicBoolean();

    /** Whether the last command set a program going, which beside a window does not wait for {@code continue}. */
    private boolean started;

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
        print(
                "help lists the steps, and quit leaves. "
                        + (session.kind() == MachineKind.CPC
                                ? "Try: break 100, then type RUN, then continue.\n"
                                : "\n"),
                true);
        Thread reader = new Thread(this::readCommands, "prompt");
        reader.setDaemon(true);
        reader.start();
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

    private void readCommands() {
        BufferedReader piped = new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
        String command = "";
        while (!command.strip().equals(QUIT)) {
            try {
                String line = editor == null ? piped.readLine() : editor.readLine("typein> ");
                command = line == null ? QUIT : line;
            } catch (UserInterruptException e) {
                command = "pause";
            } catch (EndOfFileException | IOException e) {
                command = QUIT;
            }
            commands.add(command);
            answered.acquireUninterruptibly();
        }
    }

    /**
     * With no window the machine runs only within steps. Returns when the user leaves.
     *
     * @param meanwhile is run again and again while the user thinks
     */
    void converse(MachineSession session, Runnable meanwhile) {
        while (!Thread.currentThread().isInterrupted()) {
            String command = next(THINKING_MILLIS);
            if (command == null) {
                meanwhile.run();
            } else if (command.strip().equals(QUIT)) {
                return;
            } else {
                answer(() -> session.step(command));
            }
        }
    }

    /** Beside a window the machine runs freely, and after a stop stays stopped until it is told to go on. */
    void serve(MachineSession session) {
        print(session.takeStopReport(), false);
        boolean stopped = session.isInterrupted();
        String command = next(stopped ? PATIENCE_MILLIS : 0);
        if (command == null) {
            return;
        }
        long before = session.machine().timeMicros();
        boolean continues = command.strip().equalsIgnoreCase("continue");
        if (continues) {
            answer(() -> proceed(session));
        } else {
            answer(() -> session.step(command));
        }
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
            print(step.get(), false);
        } catch (InputException e) {
            terminal.note(e.getMessage());
        } finally {
            answered.release();
        }
    }

    private @Nullable String next(long millis) {
        try {
            return commands.poll(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    private void print(String lines, boolean onlyToPeople) {
        if (editor != null && !lines.isEmpty()) {
            editor.printAbove(lines);
        } else if (!onlyToPeople) {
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
