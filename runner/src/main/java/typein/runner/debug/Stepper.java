package typein.runner.debug;

import java.util.List;
import typein.cpc.Watches;
import typein.cpc.drive.BasicMonitor;
import typein.z80.Disassembler;
import typein.z80.Z80;

/** Stops the machine and steps it on: by lines within a BASIC program, and otherwise by instructions. */
final class Stepper {
    /** An access is reported before its instruction ends. */
    private static final long LONGEST_INSTRUCTION_MICROS = 20;

    private final Target target;
    private long codeStopMicros = -LONGEST_INSTRUCTION_MICROS;
    private int gosubDepth;

    Stepper(Target target) {
        this.target = target;
    }

    void stopAtLine() {
        codeStopMicros = -LONGEST_INSTRUCTION_MICROS;
        stop("stopped at line " + target.describeLine(target.basic().line().orElse(0)));
    }

    void stopAtInstruction() {
        codeStopMicros = target.cpc.timeMicros();
        stop("stopped at " + target.describeInstruction());
    }

    void stopAfterAccess(String access) {
        codeStopMicros = target.cpc.timeMicros();
        stop("stopped after the " + access);
    }

    private void stop(String report) {
        target.cpc.stop();
        target.session.interrupt(report);
    }

    /** {@code over} runs through a GOSUB, a CALL, a restart or a block instruction as one step. */
    String step(int count, boolean over, boolean byInstruction) {
        boolean isInCode = target.isInUserCode()
                || Math.abs(target.cpc.timeMicros() - codeStopMicros) < LONGEST_INSTRUCTION_MICROS;
        boolean byLine = !byInstruction && !isInCode && target.line().isPresent();
        StringBuilder reports = new StringBuilder();
        for (int i = 0; i < count; i++) {
            target.session.resume();
            if (byLine) {
                toNextLine(over);
            } else {
                toNextInstruction(over);
            }
            reports.append(target.session.takeStopReport());
            if (!target.session.isInterrupted()) {
                return reports + "the machine waits for a key\n";
            }
        }
        return reports.toString();
    }

    private void toNextLine(boolean over) {
        BasicMonitor basic = target.basic();
        gosubDepth = 0;
        runWith(List.of(
                basic.onRoutine("basic_gosub_entered", () -> gosubDepth++),
                basic.onRoutine("basic_gosub_returned", () -> gosubDepth--),
                basic.onNewLine(() -> {
                    if (!over || gosubDepth <= 0) {
                        stopAtLine();
                    }
                })));
    }

    private void toNextInstruction(boolean over) {
        Z80 cpu = target.cpc.cpu();
        Disassembler.Line line = target.instruction(cpu.pc());
        int after = cpu.pc() + line.length() & 0xFFFF;
        int stack = cpu.sp();
        boolean calls = over && line.text().matches("(?i)(call|rst) .*");
        boolean repeats = over && line.text().matches("(?i)(ld|cp|in|ot)[id]r|halt");
        target.cpc.stepInstruction();
        if ((calls && cpu.sp() != stack) || (repeats && (cpu.pc() != after || cpu.isHalted()))) {
            // By the stack, not the address: a restart returns past its operands, or to its caller's caller.
            runWith(List.of(target.cpc.watches().onEveryInstruction(() -> {
                if (calls ? (short) (cpu.sp() - stack) >= 0 : cpu.pc() == after) {
                    stopAtInstruction();
                }
            })));
        } else if (!target.session.isInterrupted()) {
            stopAtInstruction();
        }
    }

    private void runWith(List<Watches.Handle> watches) {
        try {
            target.session.ready(target.session.limitMicros());
        } finally {
            watches.forEach(Watches.Handle::remove);
        }
    }
}
