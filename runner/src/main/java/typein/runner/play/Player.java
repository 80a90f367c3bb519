package typein.runner.play;

import java.util.EnumSet;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import typein.runner.session.MachineSession;

/**
 * Runs a session at the pace of the host's clock. It observes the session's slices, so a blocking step, such as opening
 * a file, is paced and shown too. Between steps, a front end calls {@link #play} again and again.
 */
public abstract sealed class Player permits CpcPlayer, CalculatorPlayer {
    /** A reason for time not to go forward. */
    public enum Hold {
        PAUSED,
        /** Nobody can see the machine. */
        HIDDEN,
        REWINDING
    }

    /** Who is running the machine. */
    private enum Driver {
        /** A script, or the opening of a file. */
        STEP,
        /** Nobody but the clock, so an idle machine may doze. */
        CLOCK,
        /** The front end, between two slices. Its own slices are not paced. */
        FRONT_END
    }

    private static final long SLICE_MICROS = 5_000;
    private static final long MILLISECOND = 1_000_000;
    /** An idle calculator's time is made up in lumps of this length, to spare the host's processor. */
    private static final long DOZE_NANOS = 200 * MILLISECOND;

    private static final long STOPPED_NANOS = 40 * MILLISECOND;
    private static final long REWIND_STEP_NANOS = 33 * MILLISECOND;
    /** Above this speed an ordinary key press lasts long enough to repeat, and sound is only a squeak. */
    private static final double FASTEST_PLAYABLE = 4;

    private static final double SLOWEST_AUDIBLE = 0.25;

    private final MachineSession session;
    private final FrontEnd front;
    private final Pacer pacer = new Pacer();
    private final Set<Hold> holds = EnumSet.noneOf(Hold.class);
    private Driver driver = Driver.STEP;
    private double speed = 1;
    private long shownAtNanos;

    Player(MachineSession session, FrontEnd front) {
        this.session = session;
        this.front = front;
        session.machine().setRendering(true);
        session.addObserver(this::afterSlice);
        pacer.restart(front.nanos());
    }

    /** Where the host's keys go, unless {@link #takesKeys} says that they could only pile up. */
    public abstract HostInput input();

    /** Lets this much emulated time pass for the keys, and whatever else is kept beside the machine. */
    abstract void advance(long micros);

    /** Whether nothing will happen until the user does something. */
    boolean isIdle() {
        return false;
    }

    /** Whether keys are on their way in that would repeat at a high speed. */
    public boolean isTyping() {
        return false;
    }

    /** Whether this machine heeds such a hold. */
    boolean heeds(Hold hold) {
        return true;
    }

    void stepBack() {}

    /** To be called when the machine's past has no more to do with its present, as when a disc is changed. */
    public void forgetHistory() {}

    /** Runs one slice and waits until the next is due, or waits a little if the debugger has stopped the machine. */
    public final void play() {
        if (session.isInterrupted()) {
            show(Motion.STOPPED);
            serve(STOPPED_NANOS);
            return;
        }
        driver = Driver.CLOCK;
        try {
            session.run(SLICE_MICROS);
        } finally {
            driver = Driver.STEP;
        }
    }

    /** Shows the machine and serves the user, while no emulated time passes: a script is waiting for its next line. */
    public final void standBy() {
        show(Motion.RUNNING);
        do {
            standStill();
        } while (serve(0));
        pacer.restart(front.nanos());
    }

    public final void set(Hold hold, boolean on) {
        if (heeds(hold) && (on ? holds.add(hold) : holds.remove(hold)) && hold != Hold.HIDDEN) {
            input().clear();
        }
    }

    public final void toggle(Hold hold) {
        set(hold, !is(hold));
    }

    private boolean is(Hold hold) {
        return holds.contains(hold);
    }

    public final boolean takesKeys() {
        return !is(Hold.PAUSED) && !is(Hold.REWINDING);
    }

    /** Ends a pause or a rewinding, and owes nothing for the time that has passed. */
    public final void goOn() {
        set(Hold.PAUSED, false);
        set(Hold.REWINDING, false);
        pacer.restart(front.nanos());
    }

    /** A multiple of real time, which may be infinite. */
    public final double speed() {
        return speed;
    }

    public final void setSpeed(double speed) {
        this.speed = speed;
    }

    /** Goes to full speed, or from there to the usual one; to real speed if that is full speed too. */
    public final void toggleFullSpeed(double usual) {
        speed = !Double.isInfinite(speed) ? Double.POSITIVE_INFINITY : Double.isInfinite(usual) ? 1 : usual;
    }

    /** How many times faster than real time the sound comes; empty if it is not worth hearing. */
    public final OptionalDouble soundSpeed() {
        double pace = pace();
        return pace > FASTEST_PLAYABLE || pace < SLOWEST_AUDIBLE ? OptionalDouble.empty() : OptionalDouble.of(pace);
    }

    /** Whether a medium or a paste keeps the machine busy, so that it runs at full speed. */
    public final boolean isBusy() {
        return session.activity().isPresent();
    }

    /** The machine is now at another time, where other keys were down. */
    public final void afterJump() {
        pacer.sliceTo(session.machine().timeMicros());
        input().clear();
    }

    private void afterSlice() {
        if (driver == Driver.FRONT_END) {
            return;
        }
        OptionalLong slice = pacer.sliceTo(session.machine().timeMicros());
        if (slice.isEmpty()) {
            forgetHistory();
        }
        long micros = slice.orElse(0);
        advance(micros);
        double pace = pace();
        long now = front.nanos();
        long due = pacer.afterSlice(micros, pace, now);
        boolean dozing = driver == Driver.CLOCK && isIdle();
        if (dozing || now - shownAtNanos >= millisBetweenViews(pace) * MILLISECOND) {
            show(Motion.RUNNING);
        }
        if (dozing) {
            doze(now);
        }
        do {
            standStill();
        } while (serve(due - front.nanos()));
    }

    private void doze(long fromNanos) {
        serve(DOZE_NANOS);
        if (isIdle()) {
            session.machine().run((front.nanos() - fromNanos) / 1000);
            pacer.sliceTo(session.machine().timeMicros());
        }
        pacer.restart(front.nanos());
    }

    /** Does not return while time stands still or runs backwards. */
    private void standStill() {
        while (!holds.isEmpty()) {
            boolean rewinding = is(Hold.REWINDING);
            if (rewinding) {
                stepBack();
            }
            show(rewinding ? Motion.REWINDING : Motion.PAUSED);
            serve(rewinding ? REWIND_STEP_NANOS : Long.MAX_VALUE);
            pacer.restart(front.nanos());
        }
    }

    private boolean serve(long nanos) {
        Driver before = driver;
        driver = Driver.FRONT_END;
        try {
            return front.serve(nanos);
        } finally {
            driver = before;
        }
    }

    private void show(Motion motion) {
        shownAtNanos = front.nanos();
        front.show(motion);
    }

    final boolean isRacing() {
        return pace() > FASTEST_PLAYABLE;
    }

    private double pace() {
        if (isBusy()) {
            return Double.POSITIVE_INFINITY;
        }
        return speed > FASTEST_PLAYABLE && isTyping() ? 1 : speed;
    }

    /** At real speed every frame is shown at once. Faster than that, drawing would only take time from the machine. */
    private int millisBetweenViews(double pace) {
        return isBusy() ? 60 : pace > 1 ? 16 : 4;
    }
}
