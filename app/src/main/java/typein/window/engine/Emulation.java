package typein.window.engine;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.cpc.CpcSession;
import typein.runner.hp.CalculatorSession;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.sound.Speaker;
import typein.window.store.Settings;

/**
 * Runs the machines, on a thread of its own, at the pace of the host's clock. Other threads ask for two kinds of work.
 * An <em>errand</em>, such as a key press, is done between two slices of whatever is going on. A <em>job</em>, such as
 * opening a file, runs the machine itself, so the script or job before it is abandoned. Only a job for the other
 * machine waits, if a file is half opened.
 */
public final class Emulation {
    private static final long SLICE_MICROS = 5_000;
    private static final long MILLISECOND = 1_000_000;
    /** An idle calculator's time is made up in lumps of this length, to spare the host's processor. */
    private static final long DOZE_NANOS = 200 * MILLISECOND;

    private static final long STOPPED_NANOS = 40 * MILLISECOND;
    private static final long REWIND_STEP_NANOS = 33 * MILLISECOND;
    private static final long STUCK_MILLIS = 3_000;
    private static final long FOREVER_NANOS = Long.MAX_VALUE;
    /** Above this speed an ordinary key press lasts long enough to repeat, and sound is only a squeak. */
    private static final double FASTEST_PLAYABLE = 4;

    private static final double SLOWEST_AUDIBLE = 0.25;

    /** Unwinds a script or job. */
    private static final class Abandoned extends RuntimeException {
        Abandoned() {
            super(null, null, false, false);
        }
    }

    private record Job(MachineKind kind, Runnable work) {}

    private final Sessions sessions;
    private final Station.Surroundings around;
    private final Supplier<Optional<Speaker>> speakers;
    private final Runnable onChange;
    private final BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>();
    private final Queue<Job> jobs = new ConcurrentLinkedQueue<>();
    private final Thread thread = new Thread(this::run, "emulation");
    private final Map<MachineKind, Station> stations = new EnumMap<>(MachineKind.class);
    private final Pacer pacer = new Pacer();
    private volatile @Nullable View view;
    private volatile double speed = 1;
    private volatile boolean quitting;
    private volatile boolean inScript;
    private volatile boolean ended;
    private volatile @Nullable Throwable failure;

    private boolean stopped;
    private @Nullable Station current;
    private @Nullable Speaker speaker;
    private boolean soundTried;
    private boolean paused;
    private boolean hidden;
    private boolean rewinding;
    private boolean inJob;
    private boolean inErrand;
    private long shownAtNanos;

    /** @param onChange is told, on the emulation thread, of each new {@link #view} and of the end */
    public Emulation(
            Sessions sessions, Station.Surroundings around, Supplier<Optional<Speaker>> speakers, Runnable onChange) {
        this.sessions = sessions;
        this.around = around;
        this.speakers = speakers;
        this.onChange = onChange;
    }

    /** Empty until the first machine has run. */
    public Optional<View> view() {
        return Optional.ofNullable(view);
    }

    public void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /** Quits, and waits until everything is written back. A script that is stuck writing its output is left behind. */
    public synchronized void stop() {
        if (stopped) {
            return;
        }
        stopped = true;
        quit();
        try {
            thread.join(STUCK_MILLIS);
            if (!inScript) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public boolean hasEnded() {
        return ended;
    }

    /** Throws what ended the emulation, if it did not just quit. */
    public void rethrowFailure() {
        if (failure instanceof RuntimeException e) {
            throw e;
        }
        if (failure instanceof Error e) {
            throw e;
        }
    }

    public void errand(Consumer<Station> errand) {
        errands.add(() -> errand.accept(station()));
    }

    /** An errand that is dropped if another kind of machine is showing by then. */
    public <S extends Station> void errand(Class<S> type, Consumer<S> errand) {
        errand(station -> {
            if (type.isInstance(station)) {
                errand.accept(type.cast(station));
            }
        });
    }

    /** An errand that is dropped while time stands still, when it could only pile up. */
    public void input(Consumer<Station> errand) {
        errand(station -> {
            if (!paused && !rewinding) {
                errand.accept(station);
            }
        });
    }

    /** Shows a machine of this kind, and does a job on it. */
    public void job(MachineKind kind, Consumer<Station> job) {
        errands.add(() -> jobs.add(new Job(kind, () -> {
            show(kind);
            job.accept(station());
        })));
    }

    /** Shows a machine as it was left, or at first as the command line starts it. */
    public void switchTo(MachineKind kind) {
        errands.add(() -> jobs.add(new Job(kind, () -> {
            boolean known = stations.containsKey(kind);
            show(kind);
            if (!known) {
                station().openDefault();
            }
        })));
    }

    public void togglePause() {
        errand(station -> {
            paused = !paused;
            station.input().clear();
        });
    }

    /** Goes on from a saved state, since a paused machine would not show it. */
    public void restoreState(int slot) {
        errand(station -> {
            station.restoreState(slot);
            paused = false;
        });
    }

    /** A CPC stands still while its window is minimised. */
    public void setHidden(boolean hidden) {
        errands.add(() -> this.hidden = hidden);
    }

    public void setRewinding(boolean rewinding) {
        errand(CpcStation.class, station -> {
            station.keepProgram();
            station.input().clear();
            this.rewinding = rewinding;
        });
    }

    /** A multiple of real time, which may be infinite. */
    public double speed() {
        return speed;
    }

    public void setSpeed(double speed) {
        this.speed = speed;
    }

    public void quit() {
        quitting = true;
        errands.add(() -> {});
    }

    private void run() {
        try {
            try {
                startFirst();
                while (!quitting) {
                    next();
                }
            } finally {
                closeAll();
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
        ended = true;
        onChange.run();
    }

    private void startFirst() {
        show(sessions.first());
        inJob = true;
        inScript = true;
        try {
            unlessAbandoned(() -> {
                sessions.start().accept(station().session(), this::awaitScript);
                station().welcome();
            });
        } finally {
            inScript = false;
        }
    }

    /** No time passes between a script's lines, but the window shows the machine and can be closed. */
    private void awaitScript() {
        silence();
        publish(View.Motion.RUNNING);
        do {
            standStill();
        } while (doErrand(0));
        pacer.restart(System.nanoTime());
    }

    private void next() {
        Job job = jobs.poll();
        inJob = job != null;
        unlessAbandoned(() -> reporting(job == null ? this::runSlice : job.work()));
    }

    private void runSlice() {
        MachineSession session = station().session();
        // A step given at the debugger's prompt must not doze between its slices.
        inJob = true;
        sessions.poll().accept(session);
        inJob = false;
        if (session.isInterrupted()) {
            publish(View.Motion.STOPPED);
            silence();
            doErrand(STOPPED_NANOS);
        } else {
            session.run(SLICE_MICROS);
        }
    }

    private void show(MachineKind kind) {
        if (current != null) {
            current.input().clear();
            current.keepProgram();
        }
        current = stations.computeIfAbsent(kind, this::create);
        current.session().resume();
        paused = false;
        rewinding = false;
        silence();
        pacer.restart(System.nanoTime());
    }

    private Station create(MachineKind kind) {
        MachineSession session = sessions.create().apply(kind);
        Station station = session instanceof CpcSession cpc
                ? new CpcStation(cpc, around)
                : new CalculatorStation((CalculatorSession) session, around);
        if (kind == MachineKind.CPC) {
            station.recorder().shareSoundWith(this::play);
        }
        session.addObserver(this::afterSlice);
        session.steps().action("quit", "close the window", args -> {
            quit();
            throw new Abandoned();
        });
        return station;
    }

    private void afterSlice() {
        if (inErrand) {
            return;
        }
        Station station = station();
        long micros = station.afterSlice();
        double pace = pace();
        long now = System.nanoTime();
        long due = pacer.afterSlice(micros, pace, now);
        boolean dozing = !inJob && station.isIdle();
        if (dozing || now - shownAtNanos >= millisBetweenViews(pace) * MILLISECOND) {
            publish(View.Motion.RUNNING);
        }
        if (dozing) {
            doErrand(DOZE_NANOS);
            station.idle((System.nanoTime() - now) / 1000);
            pacer.restart(System.nanoTime());
        }
        boolean more;
        do {
            standStill();
            more = doErrand(due - System.nanoTime());
        } while (more);
    }

    /** Does not return while time stands still or runs backwards. */
    private void standStill() {
        while (!quitting && jobs.isEmpty() && (paused || rewinding || (hidden && station() instanceof CpcStation))) {
            silence();
            if (rewinding) {
                station().stepBack();
            }
            publish(rewinding ? View.Motion.REWINDING : View.Motion.PAUSED);
            doErrand(rewinding ? REWIND_STEP_NANOS : FOREVER_NANOS);
            pacer.restart(System.nanoTime());
        }
        MachineSession session = station().session();
        if (quitting || jobs.stream().anyMatch(job -> job.kind() == session.kind() || !session.isOpening())) {
            throw new Abandoned();
        }
    }

    /** Waits that long for an errand, and tells whether there was one. */
    private boolean doErrand(long nanos) {
        try {
            Runnable errand = errands.poll(nanos, TimeUnit.NANOSECONDS);
            if (errand != null) {
                inErrand = true;
                reporting(errand);
            }
            return errand != null;
        } catch (InterruptedException e) {
            quitting = true;
            throw new Abandoned();
        } finally {
            inErrand = false;
        }
    }

    private double pace() {
        if (station().isBusy()) {
            return Double.POSITIVE_INFINITY;
        }
        return speed > FASTEST_PLAYABLE && station().isTyping() ? 1 : speed;
    }

    /** At real speed every frame is shown at once. Faster than that, drawing would only take time from the machine. */
    private int millisBetweenViews(double pace) {
        return station().isBusy() ? 60 : pace > 1 ? 16 : 4;
    }

    private void publish(View.Motion motion) {
        shownAtNanos = System.nanoTime();
        View next = station().view(motion);
        if (!next.equals(view)) {
            view = next;
            onChange.run();
        }
    }

    private void play(short[] samples, int count) {
        double pace = pace();
        if (pace > FASTEST_PLAYABLE || pace < SLOWEST_AUDIBLE) {
            silence();
            return;
        }
        if (!soundTried) {
            soundTried = true;
            speaker = speakers.get().orElse(null);
        }
        if (speaker != null) {
            // Squared, since loudness is heard that way.
            float level = around.settings().get(Settings.Level.VOLUME_PERCENT) / 100f;
            speaker.play(samples, count, pace, level * level);
        }
    }

    private void silence() {
        if (speaker != null) {
            speaker.stop();
        }
    }

    private void reporting(Runnable work) {
        try {
            work.run();
        } catch (InputException e) {
            station().session().note(String.valueOf(e.getMessage()));
        }
    }

    private void unlessAbandoned(Runnable work) {
        try {
            work.run();
        } catch (Abandoned e) {
            silence();
        }
    }

    /** One station's failure to write must not keep the other from trying. */
    private void closeAll() {
        inErrand = true;
        if (speaker != null) {
            speaker.close();
        }
        InputException unwritten = null;
        for (Station station : stations.values()) {
            try {
                station.close();
            } catch (InputException e) {
                unwritten = e;
            }
        }
        if (unwritten != null) {
            throw unwritten;
        }
    }

    private Station station() {
        return Objects.requireNonNull(current);
    }
}
