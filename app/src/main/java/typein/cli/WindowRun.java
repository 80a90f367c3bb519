package typein.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import typein.runner.files.Content;
import typein.runner.script.Script;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.Launch;
import typein.window.engine.Fitting;

/** A run in a window, with the watched file and the debugger's prompt beside it. */
final class WindowRun implements Launch, AutoCloseable {
    private final MachineCommand command;

    private final List<Script> scripts;
    private Runnable meanwhile = () -> {};
    private @Nullable FileWatch watch;
    private volatile @Nullable DebugPrompt prompt;

    WindowRun(MachineCommand command) {
        this.command = command;
        TypedLines input = new TypedLines(command.terminal::readLine);
        scripts = command.scripts(() -> input.next(meanwhile));
    }

    @Override
    public MachineKind kind() {
        return command.kind();
    }

    @Override
    public Fitting fitting(MachineKind kind) {
        return commandFor(kind).fitting();
    }

    @Override
    public MachineSession create(MachineKind kind, Fitting fitting) {
        MachineCommand fitted = commandFor(kind);
        fitted.refit(fitting);
        return fitted.create(OptionalLong.of(ThreadLocalRandom.current().nextLong()));
    }

    private MachineCommand commandFor(MachineKind kind) {
        return kind == command.kind() ? command : MachineCommand.of(kind, command.terminal, List.of());
    }

    @Override
    public Optional<Path> page() {
        return command.content().filter(Content.Page.class::isInstance).flatMap(page -> command.file.given());
    }

    @Override
    public boolean runsPage() {
        return command instanceof CpcCommand cpc && cpc.runs();
    }

    @Override
    public String version() {
        return Main.version();
    }

    @Override
    public OptionalDouble speed() {
        return command.speed.given().map(OptionalDouble::of).orElse(OptionalDouble.empty());
    }

    @Override
    public void start(MachineSession session, Runnable meanwhile) {
        this.meanwhile = meanwhile;
        if (command.watch.get()) {
            watch = new FileWatch(command.file.get(), session, session::note, () -> openAndRun(session));
            watch.load();
        } else {
            openAndRun(session);
        }
        if (command.debug.get()) {
            prompt = new DebugPrompt(command.terminal, session);
        }
    }

    @Override
    public void poll(MachineSession session) {
        if (watch != null && session.kind() == command.kind()) {
            watch.poll();
        }
        DebugPrompt beside = prompt;
        if (beside != null) {
            beside.serve(session);
        }
    }

    private void openAndRun(MachineSession session) {
        if (page().isPresent()) {
            command.insertMedia(session);
        } else {
            command.open(session);
        }
        scripts.forEach(script -> script.run(session, command.terminal::print));
    }

    @Override
    public void close() {
        DebugPrompt beside = prompt;
        if (beside != null) {
            beside.close();
        }
    }
}
