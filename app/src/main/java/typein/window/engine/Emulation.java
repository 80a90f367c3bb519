package typein.window.engine;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.play.FrontEnd;
import typein.runner.play.Motion;
import typein.runner.play.Player.Hold;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/**
 * The thread that plays the machines. Other threads ask for two kinds of work. An <em>errand</em>, such as a key press,
 * is done between two slices of whatever is going on. A <em>job</em>, such as opening a file, runs the machine itself,
 * so the script or job before it is abandoned. Only a job for the other machine waits, if a file is half opened.
 */
public final class Emulation {
    private static final long STUCK_MILLIS = 3_000;

    /** How far the thread has come. */
    private enum Phase {
        /** The command line's file and script, which may be stuck writing its output. */
        SCRIPT,
        PLAYING,
        ENDED
    }

    /** Unwinds a script or job. */
    private static final class Abandoned extends RuntimeException {
        Abandoned() {
            super(null, null, false, false);
        }
    }

    private record Job(MachineKind kind, Runnable work) {}

    private final Sessions sessions;
    private final Surroundings around;
    private final Stations stations;
    private final BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>();
    private final Queue<Job> jobs = new ConcurrentLinkedQueue<>();
    private final Thread thread = new Thread(this::run, "emulation");

    private volatile Phase phase = Phase.SCRIPT;
    private volatile boolean quitting;
    private volatile @Nullable View view;
    private volatile @Nullable Throwable failure;

    public Emulation(Sessions sessions, Surroundings around) {
        this.sessions = sessions;
        this.around = around;
        stations = new Stations(sessions, around, new Front(), () -> {
            quit();
            throw new Abandoned();
        });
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
        quit();
        try {
            if (phase == Phase.SCRIPT) {
                thread.join(STUCK_MILLIS);
            }
            if (phase == Phase.PLAYING) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        phase = Phase.ENDED;
    }

    public boolean hasEnded() {
        return phase == Phase.ENDED;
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
        errands.add(() -> errand.accept(stations.showing()));
    }

    /** An errand that is dropped if another kind of machine is showing by then. */
    public <S extends Station> void errand(Class<S> type, Consumer<S> errand) {
        errand(station -> {
            if (type.isInstance(station)) {
                errand.accept(type.cast(station));
            }
        });
    }

    /** An errand for a machine that has been shown, whether or not it still is. */
    public void errand(MachineKind kind, Consumer<Station> errand) {
        errand(showing -> stations.of(kind).ifPresent(errand));
    }

    /** An errand that waits until the machine has had the keys that were typed before it. */
    public void afterKeys(Consumer<Station> errand) {
        errand(station -> station.afterKeys(() -> errand(errand)));
    }

    /** What closing now would lose. A script that is stuck writing its output cannot say, and gives nothing. */
    public void askLosses(Consumer<List<Station.Loss>> answer) {
        AtomicBoolean heard = new AtomicBoolean();
        errand(station -> heard.set(true));
        afterKeys(showing -> answer.accept(stations.losses()));
        CompletableFuture.delayedExecutor(STUCK_MILLIS, TimeUnit.MILLISECONDS).execute(() -> {
            if (phase == Phase.SCRIPT && !heard.get()) {
                answer.accept(List.of());
            }
        });
    }

    /** An errand that is dropped while time stands still, when it could only pile up. */
    public void input(Consumer<Station> errand) {
        errand(station -> {
            if (station.player().takesKeys()) {
                errand.accept(station);
            }
        });
    }

    /** Shows a machine of this kind, and does a job on it. */
    public void job(MachineKind kind, Consumer<Station> job) {
        queue(kind, () -> job.accept(stations.show(kind)));
    }

    /** Shows a machine as it was left, or at first as the command line starts it. */
    public void switchTo(MachineKind kind) {
        queue(kind, () -> {
            if (stations.of(kind).isPresent()) {
                stations.show(kind);
            } else {
                stations.show(kind).openDefault();
            }
        });
    }

    /** Swaps the machine for another model. The program, its breakpoints and the discs and tapes move over. */
    public void refit(MachineKind kind, Fitting fitting) {
        queue(kind, () -> stations.refit(kind, fitting));
    }

    public void hold(Hold hold, boolean on) {
        errand(station -> {
            station.keepProgram();
            station.player().set(hold, on);
        });
    }

    /** A multiple of real time, which may be infinite. */
    public void setSpeed(double speed) {
        errand(station -> station.player().setSpeed(speed));
    }

    public void quit() {
        quitting = true;
        errands.add(() -> {});
    }

    private void queue(MachineKind kind, Runnable work) {
        errand(station -> {
            station.player().goOn();
            jobs.add(new Job(kind, work));
        });
    }

    private void run() {
        try {
            try {
                playUntilQuit();
            } finally {
                // What cannot be written back matters more than why a script has failed.
                stations.close();
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
        phase = Phase.ENDED;
        around.onChange().run();
    }

    private void playUntilQuit() {
        try {
            stations.show(sessions.kind());
            unlessAbandoned(this::playScript);
        } finally {
            phase = Phase.PLAYING;
        }
        while (!quitting) {
            Job job = jobs.poll();
            unlessAbandoned(() -> reporting(job == null ? this::playSlice : job.work()));
        }
    }

    private void playScript() {
        sessions.start(stations.showing().session(), () -> {
            around.sound().stop();
            stations.showing().player().standBy();
        });
        stations.showing().welcome();
    }

    private void playSlice() {
        sessions.poll(stations.showing().session());
        stations.showing().player().play();
    }

    private void unlessAbandoned(Runnable work) {
        try {
            work.run();
        } catch (Abandoned e) {
            around.sound().stop();
        }
    }

    private void reporting(Runnable work) {
        try {
            work.run();
        } catch (InputException e) {
            stations.showing().session().note(e.getMessage());
        }
    }

    /** This thread, as a player sees it. */
    private final class Front implements FrontEnd {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public boolean serve(long nanos) {
            MachineSession session = stations.showing().session();
            if (quitting || jobs.stream().anyMatch(job -> job.kind() == session.kind() || !session.isOpening())) {
                throw new Abandoned();
            }
            try {
                Runnable errand = errands.poll(nanos, TimeUnit.NANOSECONDS);
                if (errand != null) {
                    reporting(errand);
                }
                return errand != null;
            } catch (InterruptedException e) {
                quitting = true;
                throw new Abandoned();
            }
        }

        @Override
        public void show(Motion motion) {
            if (motion != Motion.RUNNING) {
                around.sound().stop();
            }
            View next = stations.showing().view(motion);
            if (!next.equals(view)) {
                view = next;
                around.onChange().run();
            }
        }
    }
}
