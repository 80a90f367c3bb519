package typein.runner.debug;

import java.util.Optional;
import typein.cpc.drive.BasicMonitor;
import typein.roms.Symbols;
import typein.runner.cpc.CpcSession;
import typein.runner.script.Arguments;
import typein.runner.script.StepTable;

/** The table of the CPC's debugging steps. */
public final class CpcDebugger {
    private CpcDebugger() {}

    /** With the user's own ROM there are no symbols, and BASIC cannot be followed. */
    public static void addTo(CpcSession session, Optional<Symbols> symbols, Optional<BasicMonitor> basic) {
        Target target = new Target(session, symbols, basic);
        Stepper stepper = new Stepper(target);
        Breakpoints breakpoints = new Breakpoints(target, stepper);
        Inspector inspector = new Inspector(target);
        StepTable table = session.steps();
        table.action(
                "break WHERE", "stop at a BASIC line (120), an address (&8000) or a symbol", breakpoints::addBreak);
        table.action(
                "watch read|write|in|out ADDRESS [LENGTH]",
                "stop after an access to memory or a port",
                breakpoints::addWatch);
        table.query("breaks", "list the breakpoints", args -> breakpoints.list());
        table.action("delete [NUMBER]", "remove a breakpoint, or all", breakpoints::delete);
        table.action(
                "continue",
                "run to a breakpoint, or until the machine waits for a key",
                args -> session.ready(session.limitMicros()));
        table.query(
                "step [COUNT]",
                "run a BASIC line, or in machine code an instruction",
                args -> stepper.step(count(args), false, false));
        table.query("next [COUNT]", "as step, but over GOSUB and CALL", args -> stepper.step(count(args), true, false));
        table.query("stepi [COUNT]", "run one Z80 instruction", args -> stepper.step(count(args), false, true));
        table.query("where", "print the BASIC line and the instruction under way", args -> target.whereabouts());
        table.query("vars [NAME]", "print BASIC's variables and arrays", inspector::variables);
        table.query("registers", "print the Z80's registers", args -> inspector.registers());
        table.query(
                "disassemble [ADDRESS] [COUNT]",
                "print instructions, with the firmware's symbols",
                inspector::disassemble);
        table.query("crtc", "print the CRTC's registers and counters", args -> inspector.crtc());
        table.query(
                "gatearray", "print the mode, the ROM and RAM switches and the inks", args -> inspector.gateArray());
        table.action("poke ADDRESS BYTE...", "write to base RAM", inspector::poke);
        table.query(
                "profile [SECONDS]",
                "run, and print emulated time by BASIC line",
                args -> Profiler.run(target, args.hasNext() ? args.micros() : session.limitMicros()));
    }

    private static int count(Arguments args) {
        return args.hasNext() ? args.number(1, 100_000) : 1;
    }
}
