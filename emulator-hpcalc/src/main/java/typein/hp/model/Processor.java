package typein.hp.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import typein.hp.number.Fault;
import typein.hp.panel.Faceplate;
import typein.machine.Machine;
import typein.machine.state.State;

/** Executes instructions, from the keyboard and from programs. It knows no keys, and of the display only the banner. */
final class Processor {
    /** Estimated from benchmarks on real machines: 226 lines a second on the 32S, and 135 on the 32SII. */
    private static final long LINE_MICROS_32S = Machine.MICROS_PER_SECOND / 226;

    private static final long LINE_MICROS_32SII = Machine.MICROS_PER_SECOND / 135;

    private enum Pace {
        STOPPED,
        RUNNING,
        ONE_LINE,
        /** A single step has started SOLVE or integration, and lasts until that ends. */
        ONE_JOB
    }

    final Stack stack = new Stack();
    final Modes modes;
    final Storage storage = new Storage();
    final Questions questions = new Questions(stack, storage);
    final Evaluator evaluator;
    Banner banner = Banner.NONE;

    private final List<Integer> returns = new ArrayList<>();
    private int pointer;
    private Pace pace = Pace.STOPPED;
    private boolean pausing;
    private boolean overflowUnreported;

    /** These three hold only within one instruction. */
    private boolean inProgram;

    private int next;
    private int linesOfWork;

    Processor(Memory memory) {
        modes = new Modes(memory.settings());
        evaluator = new Evaluator(this);
        restore(memory);
    }

    /** A SOLVE or integration is not part of it: that starts again. */
    Memory memory() {
        return new Memory(
                storage.model(),
                stack.values(),
                stack.lift,
                storage.values(),
                modes.settings(),
                storage.program(),
                pointer,
                evaluator.hasJob() ? List.of() : returns,
                storage.equations());
    }

    void restore(Memory memory) {
        stack.restore(memory.stack(), memory.lift());
        modes.restore(memory.settings());
        storage.restore(memory);
        reset();
        pointer = memory.pointer();
        returns.addAll(memory.returns());
    }

    /** Stops, and forgets whatever was under way. */
    void reset() {
        halt();
        abandon();
        banner = Banner.NONE;
        overflowUnreported = false;
    }

    int pointer() {
        return pointer;
    }

    /** Moves the pointer by hand, which ends a prompt. Subroutines stay pending. */
    void setPointer(int line) {
        cancelQuestion();
        pointer = line;
    }

    /** After an edit nothing can go on where it was. */
    void edit(Program changed, int line) {
        storage.setProgram(changed);
        abandon();
        pointer = line;
    }

    int depth() {
        return returns.size() + (evaluator.hasJob() ? 1 : 0);
    }

    boolean isRunning() {
        return pace != Pace.STOPPED;
    }

    boolean isPausing() {
        return pausing;
    }

    /** Whether what runs is a line of the program, with more to follow. */
    boolean isRunningLines() {
        return pace == Pace.RUNNING && !evaluator.hasListEquation();
    }

    /** Whether to warn of an overflow now: once, when all has stopped. */
    boolean takeOverflow() {
        boolean warn = !isRunning() && (overflowUnreported || modes.overflow);
        if (warn) {
            overflowUnreported = false;
            modes.overflow = false;
        }
        return warn;
    }

    /** Executes an instruction from the keyboard. */
    void perform(Instruction instruction) {
        inProgram = false;
        next = pointer;
        instruction.op().effect().apply(this, instruction);
        pointer = next;
    }

    /** R/S, or a single step. At a prompt it first stores X. */
    void resume(boolean oneLine) {
        if (questions.variable() != 0 && questions.answer()) {
            pointer++;
        }
        banner = Banner.NONE;
        pace = oneLine ? Pace.ONE_LINE : Pace.RUNNING;
    }

    void halt() {
        pace = Pace.STOPPED;
        pausing = false;
    }

    /** A program's prompt comes again on R/S; an equation of the list is given up. */
    void cancelQuestion() {
        questions.cancel();
        if (evaluator.hasListEquation()) {
            abandon();
        }
    }

    /** Runs one line, and returns how long that takes. */
    long step() {
        boolean hadJob = evaluator.hasJob();
        banner = pausing ? Banner.NONE : banner;
        pausing = false;
        linesOfWork = 1;
        try {
            execute();
        } catch (Fault.Raised fault) {
            fail(fault.text());
        }
        if (modes.overflow) {
            modes.overflow = false;
            if (modes.isSet(Modes.STOP_ON_OVERFLOW)) {
                fail(Fault.OVERFLOW.text());
            } else {
                overflowUnreported = true;
            }
        }
        if (pace == Pace.ONE_LINE && evaluator.hasJob() && !hadJob) {
            pace = Pace.ONE_JOB;
        } else if (pace == Pace.ONE_LINE || (pace == Pace.ONE_JOB && !evaluator.hasJob())) {
            halt();
        }
        long lineMicros = storage.model() == Faceplate.HP32S ? LINE_MICROS_32S : LINE_MICROS_32SII;
        return pausing ? Machine.MICROS_PER_SECOND : linesOfWork * lineMicros;
    }

    private void execute() {
        inProgram = true;
        next = pointer;
        if (evaluator.hasListEquation()) {
            evaluator.stepListEquation();
        } else if (Math.max(pointer, 1) > storage.program().size()) {
            leaveRoutine();
        } else {
            pointer = Math.max(pointer, 1);
            next = pointer + 1;
            Instruction line = storage.program().line(pointer);
            line.op().effect().apply(this, line);
        }
        pointer = next;
    }

    void fail(String message) {
        halt();
        banner = Banner.of(Banner.Kind.ERROR, message);
        if (evaluator.hasJob() || evaluator.hasListEquation()) {
            abandon();
        }
    }

    /** Forgets pending returns, a prompt, and what the evaluator has under way. */
    void abandon() {
        returns.clear();
        evaluator.end();
        questions.cancel();
    }

    /** Starts a run from the keyboard. */
    void startAfresh() {
        abandon();
        pace = Pace.RUNNING;
    }

    /** The line that runs after this instruction. */
    void goOnAt(int line) {
        next = line;
    }

    /** This instruction takes the time of so many lines. */
    void spend(int lines) {
        linesOfWork = lines;
    }

    void jump(int label) {
        if (!inProgram) {
            cancelQuestion();
        }
        next = storage.program().lineOf(label);
    }

    void call(int label) {
        if (inProgram) {
            Fault.XEQ_OVERFLOW.raiseIf(depth() >= Memory.MAX_RETURNS);
            returns.add(next);
        } else {
            startAfresh();
        }
        jump(label);
    }

    void leaveRoutine() {
        if (inProgram && evaluator.takesReturn(returns.size())) {
            return;
        }
        if (inProgram && !returns.isEmpty()) {
            next = returns.remove(returns.size() - 1);
        } else {
            halt();
            abandon();
            next = 0;
        }
    }

    void test(boolean holds) {
        skipIf(!holds);
        if (!inProgram) {
            banner = Banner.of(Banner.Kind.NOTE, holds ? "YES" : "NO");
        }
    }

    void skipIf(boolean skip) {
        if (skip && inProgram) {
            next = Math.min(next + 1, storage.program().size() + 1);
        }
    }

    void pause() {
        pausing = inProgram;
    }

    void input(int variable) {
        if (inProgram && evaluator.skipsInput(variable)) {
            stack.push(storage.value(variable));
        } else if (inProgram) {
            ask(variable, false);
        }
    }

    void ask(int variable, boolean forEquation) {
        questions.ask(variable, forEquation);
        next = pointer;
        halt();
    }

    void show(Banner shown) {
        banner = shown;
        Program program = storage.program();
        if (inProgram && (next > program.size() || program.line(next).op() != Op.PSE)) {
            halt();
        } else if (inProgram && pace == Pace.ONE_LINE && storage.model() == Faceplate.HP32SII) {
            next++; // The PSE belongs to this step.
        }
    }

    /** Memory is saved in its text form, which has its own version. */
    void exchange(State state) {
        String memory = state.exchange(state.isRestoring() ? "" : MemoryText.write(memory()));
        if (state.isRestoring()) {
            restore(MemoryText.read(memory));
        }
        int[] pending = returns.stream().mapToInt(Integer::intValue).toArray();
        returns.clear();
        for (int line : Arrays.copyOf(pending, state.exchange(pending.length, 0, Memory.MAX_RETURNS))) {
            returns.add(state.exchange(line, 1, storage.program().size() + 1));
        }
        questions.exchange(state, pointer <= storage.program().size());
        banner = banner.exchange(state);
        pace = state.exchange(pace);
        pausing = state.exchange(pausing);
        overflowUnreported = state.exchange(overflowUnreported);
        modes.overflow = state.exchange(modes.overflow);
        evaluator.exchange(state);
    }
}
