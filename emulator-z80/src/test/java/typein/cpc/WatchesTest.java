package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchesTest {
    private final Rig rig = new Rig(0);
    private final Cpc cpc = rig.cpc;
    private final Watches watches = cpc.watches();
    private final List<String> seen = new ArrayList<>();

    @Test
    void aStopComesBeforeTheInstructionAndOnlyOnceForEachVisit() {
        rig.start("nop\nloop: inc hl : jr loop");
        watches.onExecute(Rig.ORIGIN + 1, cpc::stop);
        for (int visit = 0; visit < 3; visit++) {
            cpc.run(1000);
            assertThat(new long[] {cpc.cpu().pc(), cpc.cpu().hl(), cpc.timeMicros()})
                    .containsExactly(Rig.ORIGIN + 1, visit, 1 + 5 * visit);
        }
        cpc.stepInstruction();
        assertThat(cpc.cpu().hl()).isEqualTo(3);
    }

    @Test
    void neitherHaltNorAnInterruptCountsAsAVisit() {
        rig.start("ei : halt : di");
        watches.onExecute(Rig.ORIGIN + 2, () -> seen.add("after HALT"));
        watches.onExecute(0x38, () -> seen.add("handler"));
        rig.frames(1);
        assertThat(seen).containsExactly("handler", "after HALT");
    }

    @Test
    void dataAndPortAccessesAreReported() {
        rig.poke(0x9000, 7).start("ld a,(&9000) : ld (&9001),a : ld (&9002),a : send &F400,9 : in a,(c)");
        watches.onRead(Rig.ORIGIN + 1, (address, value) -> seen.add("an operand"));
        watches.onRead(0x9000, (address, value) -> seen.add("read %X %d".formatted(address, value)));
        watches.onWrite(0x9001, (address, value) -> {
            seen.add("write %X %d".formatted(address, value));
            cpc.stop();
        });
        watches.onPort((port, value, write) -> seen.add("port %X %d %b".formatted(port, value, write)));
        cpc.run(1000);
        assertThat(cpc.cpu().pc()).isEqualTo(Rig.ORIGIN + 6);
        cpc.run(1000);
        assertThat(seen).containsExactly("read 9000 7", "write 9001 7", "port F409 9 true", "port F409 9 false");
    }

    @Test
    void aWatchCanRemoveItselfAndOthers() {
        rig.start("loop: jr loop");
        List<Watches.Handle> handles = new ArrayList<>();
        handles.add(watches.onExecute(Rig.ORIGIN, () -> handles.forEach(Watches.Handle::remove)));
        handles.add(watches.onExecute(Rig.ORIGIN, () -> seen.add("removed")));
        watches.onExecute(Rig.ORIGIN, () -> seen.add("kept"));
        cpc.run(6);
        assertThat(seen).containsExactly("kept", "kept");
    }

    @Test
    void everyInstructionCanBeWatched() {
        rig.start("nop : ld ix,0 : nop");
        watches.onEveryInstruction(() -> seen.add("+" + (cpc.cpu().pc() - Rig.ORIGIN)));
        cpc.run(1000);
        assertThat(seen).containsExactly("+0", "+1", "+5", "+6", "+7");
    }
}
