package typein.cli;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import typein.machine.Sound;
import typein.runner.play.Pacer;
import typein.runner.record.Recorder;
import typein.runner.script.Script;
import typein.runner.session.MachineSession;

/** A run with no window. */
final class HeadlessRun {
    private final MachineCommand command;

    private final Terminal terminal;
    private final List<Script> scripts;

    HeadlessRun(MachineCommand command) {
        this.command = command;
        terminal = command.terminal;
        scripts = command.scripts(terminal::readLine);
    }

    int run() {
        try (MachineSession session = command.create(OptionalLong.empty())) {
            Recorder recorder = Recorder.attach(session);
            try (recorder) {
                if (command.render.get()) {
                    render(session);
                }
                command.speed
                        .given()
                        .ifPresent(speed -> Pacer.pace(session, speed, System::nanoTime, LockSupport::parkNanos));
                return command.watch.get() ? watch(session) : runOnce(session);
            }
        }
    }

    private int runOnce(MachineSession session) {
        start(session);
        if (command.debug.get()) {
            converse(session, () -> {});
            return ExitCode.OK;
        }

        Optional<String> failure = session.failure();
        failure.ifPresent(terminal::note);
        // Steps with no FILE are free to provoke errors, and to look at them.
        if (session.programError().isPresent() && (scripts.isEmpty() || command.file.isGiven())) {
            return ExitCode.PROGRAM_ERROR;
        }
        return failure.isPresent() ? ExitCode.FAILED : ExitCode.OK;
    }

    private void start(MachineSession session) {
        command.open(session);
        scripts.forEach(script -> script.run(session, terminal::print));
        if (scripts.isEmpty() && !command.debug.get()) {
            try {
                session.step("ready");
            } finally {
                // The screen is worth seeing even if the program never came to wait.
                terminal.print(session.screenText());
            }
        }
    }

    private void converse(MachineSession session, Runnable meanwhile) {
        try (DebugPrompt prompt = new DebugPrompt(terminal, session)) {
            prompt.converse(session, meanwhile);
        }
    }

    /** Until the user ends the process, or leaves the debugger. */
    private int watch(MachineSession session) {
        FileWatch watch = new FileWatch(
                command.file.get(), session, finding -> terminal.print(finding + "\n"), () -> start(session));
        watch.load();
        if (command.debug.get()) {
            converse(session, watch::poll);
        } else {
            watch.pollUntilInterrupted();
        }
        return ExitCode.OK;
    }

    private static void render(MachineSession session) {
        short[] samples = new short[Sound.SAMPLES_PER_SECOND / 10];
        session.machine().setRendering(true);
        session.addObserver(() -> session.machine().sound().read(samples));
    }
}
