package typein.runner.debug;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.debug.Breakpoint.Kind;
import typein.runner.debug.Stop.Cause;
import typein.runner.script.Clockwork;

/** Breakpoints, stepping and profiling, the same on every machine. A stop interrupts the session. */
public final class Debugger {

    private final Clockwork session;
    private final Target target;
    private final SortedMap<Integer, Breakpoint> breakpoints = new TreeMap<>();
    private int lastNumber;
    private @Nullable Stop stop;
    private @Nullable Stop untold;

    /** While a step is under way, whether it ends at the line that has been reached. */
    private @Nullable BooleanSupplier stepEnds;

    private @Nullable Consumer<String> profiler;

    public Debugger(Clockwork session, Target target) {
        this.session = session;
        this.target = target;
        session.addObserver(() -> stop = session.isInterrupted() ? stop : null);
    }

    public Target target() {
        return target;
    }

    /** By number. */
    public SortedMap<Integer, Breakpoint> breakpoints() {
        return Collections.unmodifiableSortedMap(breakpoints);
    }

    public void add(Breakpoint breakpoint) {
        holds(breakpoint); // A condition that makes no sense is refused now, and not in the middle of a run.
        breakpoints.put(++lastNumber, breakpoint);
        arm();
    }

    public void delete(int number) {
        if (breakpoints.remove(number) == null) {
            throw new InputException("there is no breakpoint " + number + "; the step breaks lists them");
        }
        arm();
    }

    /** Removes a line's breakpoints, or sets one if it has none. */
    public void toggle(String line) {
        if (breakpoints
                .values()
                .removeIf(each -> each.kind() == Kind.LINE && each.name().equals(line))) {
            arm();
        } else {
            add(Breakpoint.atLine(line, Optional.empty()));
        }
    }

    private void arm() {
        List<Breakpoint> inCode = breakpoints.values().stream()
                .filter(each -> each.kind() != Kind.LINE)
                .toList();
        target.code().ifPresent(code -> code.arm(this, inCode));
        target.followLines(this, inCode.size() < breakpoints.size() || stepEnds != null || profiler != null);
    }

    /** The stop that the machine stands at, until it runs on. */
    public Optional<Stop> stop() {
        return Optional.ofNullable(stop);
    }

    /** The latest stop, once. */
    public Optional<Stop> takeUntoldStop() {
        Optional<Stop> news = Optional.ofNullable(untold);
        untold = null;
        return news;
    }

    /** A variable, or a register if the name has a dot before it or the machine has stopped in machine code. */
    public Settable cell(String name) {
        return cell(name, isStoppedInCode());
    }

    private Settable cell(String name, boolean inCode) {
        String capitals = name.toUpperCase(Locale.ROOT);
        Settable register = target.registers().get(capitals.replaceFirst("^\\.", ""));
        if (register != null && (inCode || name.startsWith("."))) {
            return register;
        }
        return target.variable(name)
                .or(() -> Optional.ofNullable(register))
                .orElseThrow(() -> new InputException(name + " is no variable or register; the registers are ."
                        + String.join(" .", target.registers().keySet())));
    }

    /** Lets the machine go on, without waiting for it. */
    public void proceed() {
        session.resume();
        if (stop == null || stop.cause() != Cause.PAUSE) {
            target.start();
        }
    }

    public void pause() {
        stopAt(Cause.PAUSE, runningLine(), "");
    }

    /** Whether a step would be one of machine code. */
    public boolean stepsByInstruction() {
        return isStoppedInCode()
                || target.code().filter(MachineCode::isInOwnCode).isPresent();
    }

    /** Runs to the next line, or with {@code over} the next that is not in a subroutine. A breakpoint may come first. */
    public Optional<Stop> stepLine(boolean over) {
        int depth = target.depth();
        stepEnds = () -> !over || target.depth() <= Math.max(depth, 1);
        runArmed(() -> session.ready(session.limitMicros()));
        return stop();
    }

    /** Empty if the machine came to wait for a key. */
    public Optional<Stop> stepInstruction(MachineCode code, boolean over) {
        session.resume();
        stop = null;
        if (code.step(over) && stop == null) {
            stopAt(Cause.CODE, runningLine(), code.describePc());
        }
        return stop();
    }

    /** Runs for this long, or until the machine waits for a key, and gives the emulated microseconds of each line. */
    public Map<String, Long> profile(long micros) {
        Map<String, Long> microsByLine = new HashMap<>();
        Consumer<String> charge = new Consumer<>() {
            // A calculator that stands at a line has first to be given R/S, which is no time of that line's.
            private String running = session.machine().isWaitingForKey() ? "" : runningLine();
            private long since = session.machine().timeMicros();

            @Override
            public void accept(String next) {
                long now = session.machine().timeMicros();
                microsByLine.merge(running, now - since, Long::sum);
                running = next;
                since = now;
            }
        };
        profiler = charge;
        runArmed(() -> session.runUntil(session.machine()::isWaitingForKey, micros));
        charge.accept("");
        microsByLine.entrySet().removeIf(line -> line.getKey().isEmpty() || line.getValue() == 0);
        return microsByLine;
    }

    private void runArmed(Runnable run) {
        try {
            arm();
            proceed();
            stop = session.isInterrupted() ? stop : null;
            run.run();
        } finally {
            stepEnds = null;
            profiler = null;
            arm();
        }
    }

    /**
     * For targets: the running line has changed, to none if the name is empty. True if the machine is to stop.
     *
     * @param entered whether the line is about to run from its start, and is not being returned to
     */
    public boolean reachLine(String line, boolean entered) {
        boolean stops = entered
                && ((stepEnds != null && stepEnds.getAsBoolean())
                        || breakpoints.values().stream()
                                .filter(each -> each.kind() == Kind.LINE)
                                .anyMatch(each ->
                                        (each.name().isEmpty() || each.name().equals(line)) && holds(each)));
        if (profiler != null) {
            profiler.accept(stops ? "" : line);
        }
        if (stops) {
            stopAt(Cause.LINE, line, "");
        }
        return stops;
    }

    /** For targets: the processor has reached a breakpoint, or made an access that one watches. True if it is to stop. */
    public boolean reach(Breakpoint breakpoint, int address, int value) {
        boolean stops = holds(breakpoint);
        if (stops) {
            MachineCode code = target.code().orElseThrow();
            if (breakpoint.kind() == Kind.CODE) {
                stopAt(Cause.CODE, runningLine(), code.describePc());
            } else {
                stopAt(
                        Cause.ACCESS,
                        runningLine(),
                        breakpoint.kind().word() + " of &" + code.cell(value) + " at " + code.hex(address));
            }
        }
        return stops;
    }

    private boolean holds(Breakpoint breakpoint) {
        return breakpoint
                .condition()
                .map(test -> test.holdsFor(cell(test.name(), breakpoint.kind() != Kind.LINE)
                        .reader()
                        .get()))
                .orElse(true);
    }

    private void stopAt(Cause cause, String line, String what) {
        stop = new Stop(cause, line, what.isEmpty() ? target.lines().getOrDefault(line, line) : what);
        untold = stop;
        session.interrupt();
    }

    private boolean isStoppedInCode() {
        return stop != null && (stop.cause() == Cause.CODE || stop.cause() == Cause.ACCESS);
    }

    private String runningLine() {
        return target.callChain().stream().findFirst().orElse("");
    }
}
