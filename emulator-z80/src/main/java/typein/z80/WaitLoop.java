package typein.z80;

/**
 * Runs a loop that only lets time pass, such as a delay or the wait for a tape's next edge, in one stride.
 *
 * <p>It follows one {@link LoopPass}, or recalls one. If that changed nothing but a counter, the next passes will do the same
 * for as long as the port that it reads holds steady. So they are added up and not run. The last is always run, which
 * puts the flags right. The outcome is exactly that of running them all.
 */
final class WaitLoop {
    /** Passes are remembered by the low bits of their address. */
    private static final int REMEMBERED = 32;

    // A loop of another kind is slower to follow than to run, so after a few in a row some chances are let go by.
    private static final int PATIENCE = 4;
    private static final int REST = 100;

    private final Z80 cpu;
    private final Bus bus;
    private final LoopPass[] passes = new LoopPass[REMEMBERED];
    private int failures;
    private int resting;
    /** Only then does the bus know how long the port will stay as it is. */
    private boolean justPolled;

    WaitLoop(Z80 cpu, Bus bus) {
        this.cpu = cpu;
        this.bus = bus;
        for (int i = 0; i < passes.length; i++) {
            passes[i] = new LoopPass(cpu, bus);
        }
    }

    /** Asked at each sign of such a loop. */
    boolean isWorthFollowing(boolean polling) {
        justPolled = polling;
        if (resting == 0) {
            return true;
        }
        resting--;
        return false;
    }

    /** Runs no more than a pass from PC, and skips what it can. */
    void follow() {
        LoopPass pass = passes[cpu.pc % REMEMBERED];
        if ((pass.polled == justPolled && pass.comesAgain()) || pass.follow()) {
            failures = 0;
            skip(pass);
        } else if (cpu.mayGoOn()) {
            failures = Math.min(failures + 1, PATIENCE);
            resting = failures == PATIENCE ? REST : 0;
        }
    }

    private void skip(LoopPass pass) {
        long end = Math.min(cpu.deadline() - pass.period, pass.polled ? bus.steadyUntil() : Long.MAX_VALUE);
        long count = Math.max((end - 1 - cpu.tStates()) / pass.period, 0);
        if (pass.counter != LoopPass.NONE) {
            int toZero = -pass.step * cpu.main[pass.counter] & 0xFF;
            resting = count > toZero - 2 ? 1 : 0; // The pass after the next leaves the loop.
            count = Math.max(Math.min(count, toZero - 2), 0);
            cpu.main[pass.counter] = cpu.main[pass.counter] + pass.step * (int) count & 0xFF;
        }
        cpu.skip(count, pass.period, pass.fetches);
    }
}
