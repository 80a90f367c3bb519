package typein.cli;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import typein.machine.Sound;
import typein.runner.record.Recorder;
import typein.runner.script.Script;
import typein.runner.session.MachineSession;

/** A run with no window. */
final class HeadlessRun {
    private final MachineCommand command;
    private final RunOptions options;
    private final Terminal terminal;
    private final List<Script> scripts;
    private long dueNanos = System.nanoTime();
    private long pacedMicros;

    HeadlessRun(MachineCommand command, List<Script> scripts) {
        this.command = command;
        this.options = command.options;
        this.terminal = command.terminal;
        this.scripts = scripts;
    }

    int run() {
        try (MachineSession session = command.create(OptionalLong.empty())) {
            Recorder recorder = Recorder.attach(session);
            try (recorder) {
                if (options.render) {
                    render(session);
                }
                options.speed().ifPresent(speed -> session.addObserver(() -> pace(session, speed)));
                return options.watch ? watch(session) : runOnce(session);
            }
        }
    }

    private int runOnce(MachineSession session) {
        start(session);
        if (options.debug) {
            converse(session, () -> {});
            return ExitCode.OK;
        }
        if (scripts.isEmpty()) {
            showResult(session);
        }
        Optional<String> failure = session.failure();
        failure.ifPresent(terminal::note);
        // Steps with no FILE are free to provoke errors, and to look at them.
        if (session.programError().isPresent()
                && (scripts.isEmpty() || command.file().isPresent())) {
            return ExitCode.PROGRAM_ERROR;
        }
        return failure.isPresent() ? ExitCode.FAILED : ExitCode.OK;
    }

    private void start(MachineSession session) {
        command.open(session);
        scripts.forEach(script -> script.run(session, terminal::print));
    }

    private void converse(MachineSession session, Runnable meanwhile) {
        try (DebugPrompt prompt = new DebugPrompt(terminal, session)) {
            prompt.converse(session, meanwhile);
        }
    }

    /** The screen is worth seeing even if the program never came to wait. */
    private void showResult(MachineSession session) {
        try {
            session.step("ready");
        } finally {
            terminal.print(session.screenText());
        }
    }

    /** Until the user ends the process, or leaves the debugger. */
    private int watch(MachineSession session) {
        FileWatch watch = new FileWatch(command.file().orElseThrow(), session);
        if (options.debug) {
            reload(watch, session);
            converse(session, () -> {
                if (watch.hasChanged()) {
                    reload(watch, session);
                }
            });
            return ExitCode.OK;
        }
        do {
            reload(watch, session);
        } while (watch.awaitChange());
        return ExitCode.OK;
    }

    private void reload(FileWatch watch, MachineSession session) {
        watch.load(finding -> terminal.print(finding + "\n"), () -> {
            start(session);
            if (scripts.isEmpty() && !options.debug) {
                showResult(session);
            }
        });
    }

    private static void render(MachineSession session) {
        short[] samples = new short[Sound.SAMPLES_PER_SECOND / 10];
        session.machine().setRendering(true);
        session.addObserver(() -> session.machine().sound().read(samples));
    }

    private void pace(MachineSession session, double speed) {
        long micros = session.machine().timeMicros();
        if (session.activity().isPresent() || micros < pacedMicros) {
            dueNanos = System.nanoTime();
        } else {
            dueNanos += (long) (1000 * (micros - pacedMicros) / speed);
            LockSupport.parkNanos(dueNanos - System.nanoTime());
        }
        pacedMicros = micros;
    }
}
