package typein.cpc.storage;

import java.util.OptionalInt;
import typein.cpc.Peripheral;
import typein.machine.state.State;

/**
 * The NEC uPD765A disc controller as a CPC wires it, with the motor latch and two drives. Interrupt, DMA and terminal
 * count are not connected, so software polls. This class holds the command and result phases; the execution phase is
 * {@link Execution}, and a seek is its {@link Unit}'s. Time passes only when a port is used or {@link #catchUp} is
 * called.
 *
 * <p>Sources: NEC's data sheet, and the results of Kevin Thacker's "acid" tests on real machines. Left out: head load
 * times other than AMSDOS's, head unloading, and single density.
 */
public final class Upd765 implements Peripheral {
    private static final int UNITS = 4;
    private static final int LONGEST_COMMAND = 9;
    private static final int LONGEST_RESULT = 7;
    private static final long AFTERGLOW_MICROS = 50_000;

    private final Drive[] drives = {new Drive(), new Drive()};
    private final Execution execution = new Execution(drives);
    private final Motor motor = new Motor();
    private final Unit[] units = new Unit[UNITS];
    private final int[] command = new int[LONGEST_COMMAND];
    private int commandLength;
    private byte[] result = new byte[0];
    private int resultsRead;
    private boolean executing;
    private int stepMicros;
    private final boolean[] wasReady = new boolean[2];

    private long busyUntil;
    private int busyDrive;

    public Upd765() {
        for (int number = 0; number < UNITS; number++) {
            units[number] = new Unit(number, drives[number & 1]); // Only one of the two unit lines is wired.
        }
        reset();
    }

    /** 0 is drive A, 1 drive B. */
    public Drive drive(int number) {
        return drives[number];
    }

    public boolean isMotorOn() {
        return motor.isOn();
    }

    /** The drive that is seeking or moving data, if any. A turning motor alone does not count. */
    public OptionalInt busyDrive(long micros) {
        catchUp(micros);
        return executing || micros < busyUntil ? OptionalInt.of(busyDrive) : OptionalInt.empty();
    }

    /** Lets the disc turn up to this time. */
    public void catchUp(long micros) {
        for (Unit unit : units) {
            unit.stepUntil(micros, stepMicros);
        }
        for (int number = 0; number < drives.length; number++) {
            boolean ready = isReady(drives[number], micros);
            boolean swapped = drives[number].takeSwapped();
            if (executing && busyDrive == number) {
                // The command's result tells of the change, and nothing is left to be sensed.
                if (swapped || !drives[number].hasDisc() && execution.foundTheDisc()) {
                    execution.abandon();
                }
            } else if (swapped || ready != wasReady[number]) {
                units[number].onReadyChanged(ready);
            }
            wasReady[number] = ready;
        }
        if (executing && execution.runTo(micros, wasReady[busyDrive])) {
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
            motor.set((value & 1) != 0, micros);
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
        motor.reset();
        stepMicros = stepMicros(0);
        for (Unit unit : units) {
            unit.reset();
        }
        wasReady[0] = wasReady[1] = false;
        busyUntil = 0;
        for (Drive drive : drives) {
            drive.step(-drive.cylinder());
            drive.takeSwapped();
            drive.takeUnannounced();
        }
    }

    @Override
    public void exchange(State state) {
        for (int i = 0; i < command.length; i++) {
            command[i] = state.exchange(command[i], 0, 0xFF);
        }
        commandLength =
                state.exchange(commandLength, 0, FdcCommand.of(command[0]).parameters());
        result = state.exchangeSized(result);
        state.require(result.length <= LONGEST_RESULT);
        resultsRead = state.exchange(resultsRead, 0, result.length);
        executing = state.exchange(executing);
        motor.exchange(state);
        stepMicros = state.exchange(stepMicros, stepMicros(15), stepMicros(0));
        Unit.exchange(state, units);
        busyUntil = Moments.exchange(state, busyUntil);
        busyDrive = state.exchange(busyDrive, 0, drives.length - 1);
        for (int number = 0; number < drives.length; number++) {
            wasReady[number] = state.exchange(wasReady[number]);
            drives[number].exchange(state);
        }
        execution.exchange(state);
    }

    private int mainStatus(long micros) {
        int busy = 0;
        for (int number = 0; number < UNITS; number++) {
            busy |= units[number].isBusy() ? 1 << number : 0;
        }
        if (executing) {
            return busy | execution.mainStatus(micros);
        }
        if (resultsRead < result.length) {
            return busy | Status.MAIN_REQUEST | Status.MAIN_TO_CPU | Status.MAIN_BUSY;
        }
        return busy | Status.MAIN_REQUEST | (commandLength > 0 ? Status.MAIN_BUSY : 0);
    }

    private void start(long micros) {
        Unit unit = units[command[1] & 3];
        switch (FdcCommand.of(command[0])) {
            case INVALID -> setResult(Status.ST0_INVALID);
            case SPECIFY -> stepMicros = stepMicros(command[1] >> 4);
            case SENSE_DRIVE -> setResult(driveStatus(unit.drive, micros) | command[1] & 7);
            case SENSE_INTERRUPT -> senseInterrupt(micros);
            case SEEK, RECALIBRATE -> seek(unit, micros);
            default -> execute(unit, micros);
        }
    }

    private void seek(Unit unit, long micros) {
        if (!motor.isTurning(micros) || !unit.drive.hasDisc()) {
            unit.refuseSeek(micros);
        } else if (FdcCommand.of(command[0]) == FdcCommand.SEEK) {
            unit.seek(command[2], micros, stepMicros);
        } else {
            unit.recalibrate(micros, stepMicros);
        }
        if (unit.seekEndsAt() > micros) {
            busyUntil = unit.seekEndsAt() + AFTERGLOW_MICROS;
            busyDrive = command[1] & 1;
        }
    }

    /** No ID can be read while the head moves, so the search begins where the seek ends. */
    private void execute(Unit unit, long micros) {
        executing = true;
        busyDrive = command[1] & 1;
        unit.stepUntil(unit.seekEndsAt(), stepMicros);
        execution.start(command, isReady(unit.drive, micros), micros, Math.max(micros, unit.seekEndsAt()));
        if (FdcCommand.of(command[0]).writes() && unit.drive.takeUnannounced()) {
            execution.abandon();
        }
        catchUp(micros);
    }

    private void senseInterrupt(long micros) {
        for (Unit unit : units) {
            if (unit.hasNews(micros)) {
                setResult(unit.takeNews(), unit.presentTrack());
                return;
            }
        }
        for (int number = 0; number < drives.length; number++) {
            if (drives[number].takeUnannounced()) {
                setResult(Status.ST0_READY_CHANGED | number, units[number].presentTrack());
                return;
            }
        }
        setResult(Status.ST0_INVALID);
    }

    private int driveStatus(Drive drive, long micros) {
        return (drive.isWriteProtected() ? Status.ST3_PROTECTED : 0)
                | (isReady(drive, micros) ? Status.ST3_READY : 0)
                | (drive.cylinder() == 0 ? Status.ST3_TRACK_0 : 0)
                | (drive.isTwoSided() ? Status.ST3_TWO_SIDED : 0);
    }

    private boolean isReady(Drive drive, long micros) {
        return motor.isUpToSpeed(micros) && drive.hasDisc();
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
