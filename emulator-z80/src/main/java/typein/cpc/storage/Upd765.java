package typein.cpc.storage;

import java.util.Arrays;
import java.util.OptionalInt;
import typein.cpc.Peripheral;
import typein.machine.state.State;

/**
 * The NEC uPD765A disc controller as a CPC wires it, with the motor latch and two drives. Interrupt, DMA and terminal
 * count are not connected, so software polls. This class holds the command and result phases and the seeks; the
 * execution phase is {@link Execution}. Time passes only when a port is used or {@link #catchUp} is called.
 *
 * <p>Left out: head load and unload times, and single density.
 */
public final class Upd765 implements Peripheral {
    private static final int UNITS = 4;
    private static final int LONGEST_COMMAND = 9;
    private static final int RECALIBRATE_STEPS = 77;
    private static final int NONE = -1;
    private static final long AFTERGLOW_MICROS = 50_000;

    private final Drive[] drives = {new Drive(), new Drive()};
    private final Execution execution = new Execution(drives);
    private final int[] command = new int[LONGEST_COMMAND];
    private int commandLength;
    private byte[] result = new byte[0];
    private int resultsRead;
    private boolean executing;
    private boolean motor;
    private int stepMicros;

    // For each unit: the track that the chip believes it on, when its seek ends, and the ST0 that waits to be sensed.
    private final int[] presentTrack = new int[UNITS];
    private final long[] seekEndsAt = new long[UNITS];
    private final int[] interrupt = new int[UNITS];
    private final boolean[] wasReady = new boolean[2];

    private long busyUntil;
    private int busyDrive;

    public Upd765() {
        reset();
    }

    /** 0 is drive A, 1 drive B. */
    public Drive drive(int number) {
        return drives[number];
    }

    public boolean isMotorOn() {
        return motor;
    }

    /** The drive that is seeking or moving data, if any. A turning motor alone does not count. */
    public OptionalInt busyDrive(long micros) {
        catchUp(micros);
        return executing || micros < busyUntil ? OptionalInt.of(busyDrive) : OptionalInt.empty();
    }

    /** Lets the disc turn up to this time. */
    public void catchUp(long micros) {
        for (int unit = 0; unit < drives.length; unit++) {
            boolean ready = isReady(unit);
            if (drives[unit].takeSwapped() || ready != wasReady[unit]) {
                wasReady[unit] = ready;
                onReadyChanged(unit, ready);
            }
        }
        if (executing && execution.runTo(micros)) {
            executing = false;
            setResult(execution.result());
            busyUntil = execution.foundTheDisc() ? micros + AFTERGLOW_MICROS : 0;
        }
    }

    @Override
    public int read(int port, long micros) {
        if ((port & 0x0580) != 0x0100) {
            return 0xFF;
        }
        catchUp(micros);
        if ((port & 1) == 0) {
            return mainStatus(micros);
        }
        if (executing) {
            return execution.read(micros);
        }
        return resultsRead < result.length ? result[resultsRead++] & 0xFF : 0xFF;
    }

    @Override
    public void write(int port, int value, long micros) {
        if ((port & 0x0480) != 0) {
            return;
        }
        catchUp(micros);
        if ((port & 0x0100) == 0) {
            motor = (value & 1) != 0;
            catchUp(micros);
        } else if (executing) {
            // The chip does not decode A0 on a write, and some loaders use the status port's address.
            execution.write(value, micros);
        } else if (resultsRead == result.length) {
            command[commandLength++] = value;
            if (commandLength > FdcCommand.of(command[0]).parameters()) {
                commandLength = 0;
                start(micros);
            }
        }
    }

    @Override
    public void reset() {
        commandLength = 0;
        setResult();
        executing = false;
        motor = false;
        stepMicros = stepMicros(0);
        Arrays.fill(presentTrack, 0);
        Arrays.fill(seekEndsAt, 0);
        Arrays.fill(interrupt, NONE);
        Arrays.fill(wasReady, false);
        busyUntil = 0;
        for (Drive drive : drives) {
            drive.step(-drive.cylinder());
            drive.takeSwapped();
            drive.takeUnannounced();
        }
    }

    @Override
    public void exchange(State state) {
        state.exchange(command);
        commandLength = state.exchange(commandLength);
        result = state.exchangeSized(result);
        resultsRead = state.exchange(resultsRead);
        executing = state.exchange(executing);
        motor = state.exchange(motor);
        stepMicros = state.exchange(stepMicros);
        state.exchange(presentTrack);
        state.exchange(interrupt);
        for (int unit = 0; unit < UNITS; unit++) {
            seekEndsAt[unit] = state.exchange(seekEndsAt[unit]);
        }
        busyUntil = state.exchange(busyUntil);
        busyDrive = state.exchange(busyDrive);
        for (int unit = 0; unit < drives.length; unit++) {
            wasReady[unit] = state.exchange(wasReady[unit]);
            drives[unit].exchange(state);
        }
        execution.exchange(state);
    }

    private int mainStatus(long micros) {
        int seeking = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            seeking |= micros < seekEndsAt[unit] ? 1 << unit : 0;
        }
        if (executing) {
            return seeking | execution.mainStatus(micros);
        }
        if (resultsRead < result.length) {
            return seeking | Status.MAIN_REQUEST | Status.MAIN_TO_CPU | Status.MAIN_BUSY;
        }
        return seeking | Status.MAIN_REQUEST | (commandLength > 0 ? Status.MAIN_BUSY : 0);
    }

    private void start(long micros) {
        int unit = command[1] & 3;
        switch (FdcCommand.of(command[0])) {
            case INVALID -> setResult(Status.ST0_INVALID);
            case SPECIFY -> stepMicros = stepMicros(command[1] >> 4);
            case SENSE_DRIVE -> setResult(driveStatus(unit) | command[1] & 7);
            case SENSE_INTERRUPT -> senseInterrupt(micros);
            case SEEK -> seek(unit, command[2] - presentTrack[unit], command[2], micros);
            case RECALIBRATE -> {
                seek(unit, -Math.min(driveOf(unit).cylinder(), RECALIBRATE_STEPS), 0, micros);
                if (isReady(unit) && driveOf(unit).cylinder() > 0) {
                    interrupt[unit] |= Status.ST0_ABNORMAL | Status.ST0_FAULT;
                }
            }
            default -> {
                executing = true;
                busyDrive = unit & 1;
                execution.start(command, isReady(unit), Math.max(micros, seekEndsAt[unit]));
                if (FdcCommand.of(command[0]).writes() && driveOf(unit).takeUnannounced()) {
                    execution.abandon();
                }
                catchUp(micros);
            }
        }
    }

    private void seek(int unit, int steps, int track, long micros) {
        interrupt[unit] = Status.ST0_SEEK_END | unit;
        seekEndsAt[unit] = micros;
        if (!isReady(unit)) {
            interrupt[unit] |= Status.ST0_ABNORMAL | Status.ST0_NOT_READY;
            return;
        }
        driveOf(unit).step(steps);
        presentTrack[unit] = track;
        if (steps != 0) {
            seekEndsAt[unit] += (long) Math.abs(steps) * stepMicros;
            busyUntil = seekEndsAt[unit] + AFTERGLOW_MICROS;
            busyDrive = unit & 1;
        }
    }

    private void senseInterrupt(long micros) {
        for (int unit = 0; unit < UNITS; unit++) {
            if (interrupt[unit] != NONE && micros >= seekEndsAt[unit]) {
                setResult(interrupt[unit], presentTrack[unit]);
                interrupt[unit] = NONE;
                return;
            }
        }
        for (int unit = 0; unit < drives.length; unit++) {
            if (drives[unit].takeUnannounced()) {
                setResult(Status.ST0_READY_CHANGED | unit, presentTrack[unit]);
                return;
            }
        }
        setResult(Status.ST0_INVALID);
    }

    private void onReadyChanged(int unit, boolean ready) {
        if (executing && busyDrive == unit) {
            execution.abandon();
        } else if (interrupt[unit] == NONE || (interrupt[unit] & Status.ST0_SEEK_END) == 0) {
            interrupt[unit] = Status.ST0_READY_CHANGED | (ready ? 0 : Status.ST0_NOT_READY) | unit;
        }
    }

    private int driveStatus(int unit) {
        Drive drive = driveOf(unit);
        return (drive.isWriteProtected() ? Status.ST3_PROTECTED : 0)
                | (isReady(unit) ? Status.ST3_READY : 0)
                | (drive.cylinder() == 0 ? Status.ST3_TRACK_0 : 0)
                | (drive.isTwoSided() ? Status.ST3_TWO_SIDED : 0);
    }

    private boolean isReady(int unit) {
        return motor && driveOf(unit).hasDisc();
    }

    /** Only one of the two unit lines is wired. */
    private Drive driveOf(int unit) {
        return drives[unit & 1];
    }

    /** The chip runs at half the data sheet's clock. */
    private static int stepMicros(int stepRate) {
        return (16 - stepRate) * 2000;
    }

    private void setResult(int... values) {
        result = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            result[i] = (byte) values[i];
        }
        resultsRead = 0;
    }
}
