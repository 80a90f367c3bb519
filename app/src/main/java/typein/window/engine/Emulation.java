package typein.window.engine;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.cpc.basic.BasicMerge;
import typein.machine.InputException;
import typein.runner.cpc.CpcSession;
import typein.runner.hp.CalculatorSession;
import typein.runner.play.FrontEnd;
import typein.runner.play.Motion;
import typein.runner.play.Player;
import typein.runner.play.Player.Hold;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.editor.CalculatorMerge;
import typein.window.editor.Document;
import typein.window.sound.SoundOutput;
import typein.window.store.Settings;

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
    private final Station.Surroundings around;
    private final SoundOutput sound;
    private final Runnable onChange;
    private final BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>();
    private final Queue<Job> jobs = new ConcurrentLinkedQueue<>();
    private final Thread thread = new Thread(this::run, "emulation");
    private final Map<MachineKind, Station> stations = new EnumMap<>(MachineKind.class);
    private volatile Phase phase = Phase.SCRIPT;
    private volatile boolean quitting;
    private volatile double speed = 1;
    private volatile @Nullable View view;
    private volatile @Nullable Throwable failure;
    private @Nullable Station current;

    /** @param onChange is told, on the emulation thread, of each new {@link #view} and of the end */
    public Emulation(Sessions sessions, Station.Surroundings around, SoundOutput sound, Runnable onChange) {
        this.sessions = sessions;
        this.around = around;
        this.sound = sound;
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

    /** An errand for a machine that has been shown, whether or not it still is. */
    public void errand(MachineKind kind, Consumer<Station> errand) {
        errand(showing -> Optional.ofNullable(stations.get(kind)).ifPresent(errand));
    }

    /** An errand that waits until the machine has had the keys that were typed before it. */
    public void afterKeys(Consumer<Station> errand) {
        errand(station -> station.afterKeys(() -> errand(errand)));
    }

    /** What closing now would lose. A script that is stuck writing its output cannot say, and gives nothing. */
    public void askLosses(Consumer<List<Loss>> answer) {
        AtomicBoolean heard = new AtomicBoolean();
        errand(station -> heard.set(true));
        afterKeys(showing -> answer.accept(stations.values().stream()
                .flatMap(station -> station.losses().stream())
                .toList()));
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
        queue(kind, () -> {
            switchNow(kind);
            job.accept(station());
        });
    }

    /** Shows a machine as it was left, or at first as the command line starts it. */
    public void switchTo(MachineKind kind) {
        queue(kind, () -> {
            boolean known = stations.containsKey(kind);
            switchNow(kind);
            if (!known) {
                station().openDefault();
            }
        });
    }

    /** Swaps the machine for another model. The program, its breakpoints and the discs and tapes move over. */
    public void refit(MachineKind kind, Fitting fitting) {
        job(kind, old -> {
            old.requireFitFor(fitting);
            // Two calculators cannot share a memory file, so the old one goes first.
            old.close();
            old.document().detach();
            try {
                replace(old, fitting);
            } catch (InputException e) {
                replace(old, old.fitting());
                throw e;
            }
        });
    }

    private void replace(Station old, Fitting fitting) {
        MachineKind kind = old.session().kind();
        Station next = create(kind, fitting, old.document());
        stations.put(kind, next);
        current = next;
        switchNow(kind);
        next.inherit(old);
        Debugging.breakpoints(old.session().debugger()).forEach(next.session().debugger()::toggle);

        reporting(old.document().text().string().isBlank() ? next::resumeMemory : next::send);
    }

    public void togglePause() {
        errand(station -> station.player().set(Hold.PAUSED, !station.player().is(Hold.PAUSED)));
    }

    public void hold(Hold hold, boolean on) {
        errand(station -> {
            station.keepProgram();
            station.player().set(hold, on);
        });
    }

    /** A multiple of real time, which may be infinite. */
    public double speed() {
        return speed;
    }

    public void setSpeed(double speed) {
        this.speed = speed;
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
                startFirst();
                while (!quitting) {
                    Job job = jobs.poll();
                    unlessAbandoned(() -> reporting(job == null ? this::playSlice : job.work()));
                }
            } finally {
                closeAll();
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
        phase = Phase.ENDED;
        onChange.run();
    }

    private void startFirst() {
        try {
            switchNow(sessions.kind());
            unlessAbandoned(() -> {
                sessions.start(station().session(), () -> {
                    sound.stop();
                    station().player().standBy();
                });
                station().welcome();
            });
        } finally {
            phase = Phase.PLAYING;
        }
    }

    private void playSlice() {
        sessions.poll(station().session());
        station().player().play();
    }

    private void switchNow(MachineKind kind) {
        if (current != null) {
            current.player().input().clear();
            current.player().set(Hold.HIDDEN, false);
            current.keepProgram();
        }
        current = stations.computeIfAbsent(
                kind,
                any -> create(
                        kind,
                        sessions.fitting(kind),
                        new Document(kind == MachineKind.CPC ? BasicMerge::apply : new CalculatorMerge(), onChange)));
        current.session().resume();
        Player player = current.player();
        player.setSpeed(speed);
        player.goOn();
        sound.stop();
    }

    private Station create(MachineKind kind, Fitting fitting, Document document) {
        MachineSession session = sessions.create(kind, fitting);
        Station station = session instanceof CpcSession cpc
                ? new CpcStation(cpc, around, document, new Front())
                : new CalculatorStation((CalculatorSession) session, around, document, new Front());
        station.setFitting(fitting);
        if (kind == MachineKind.CPC) {
            station.recorder().shareSoundWith(this::play);
        }
        session.steps().action("quit", "close the window", args -> {
            quit();
            throw new Abandoned();
        });
        return station;
    }

    private void play(short[] samples, int count) {
        OptionalDouble pace = station().player().soundSpeed();
        if (pace.isEmpty()) {
            sound.stop();
            return;
        }
        // Squared, since loudness is heard that way.
        float level = around.settings().get(Settings.Level.VOLUME_PERCENT) / 100f;
        sound.play(samples, count, pace.getAsDouble(), level * level);
    }

    private void reporting(Runnable work) {
        try {
            work.run();
        } catch (InputException e) {
            station().session().note(e.getMessage());
        }
    }

    private void unlessAbandoned(Runnable work) {
        try {
            work.run();
        } catch (Abandoned e) {
            sound.stop();
        }
    }

    /** One station's failure to write must not keep the other from trying. */
    private void closeAll() {
        sound.close();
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

    /** This thread, as a player sees it. */
    private final class Front implements FrontEnd {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public boolean serve(long nanos) {
            MachineSession session = station().session();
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
                sound.stop();
            }
            View next = station().view(motion);
            if (!next.equals(view)) {
                view = next;
                onChange.run();
            }
        }
    }
}
