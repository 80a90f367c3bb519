package typein.hp.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import typein.hp.number.Fault;
import typein.hp.panel.Faceplate;
import typein.machine.Machine;
import typein.machine.state.State;

/** Executes instructions, from the keyboard and from programs. It knows no keys, and of the display only the banner. */
final class Processor {
    /** Estimated from two benchmarks on real machines: 190 lines a second on the 32S, and 135 on the 32SII. */
    private static final long LINE_MICROS_32S = Machine.MICROS_PER_SECOND / 190;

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
    final Storage storage;
    final Questions questions;
    Banner banner = Banner.NONE;

    private final List<Integer> returns = new ArrayList<>();
    private int pointer;
    private Pace pace = Pace.STOPPED;
    private boolean pausing;
    private boolean overflowUnreported;
    private @Nullable Job job;

    /** The equation of the list that runs in place of a program, or nothing. */
    private String listEquation = "";

    private boolean assigns;

    /** These three hold only within one instruction. */
    private boolean inProgram;

    private int next;
    private int linesOfWork;

    Processor(Memory memory) {
        modes = new Modes(memory.settings());
        storage = new Storage(memory);
        questions = new Questions(stack, storage);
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
                job == null ? returns : List.of(),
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
        return returns.size() + (job == null ? 0 : 1);
    }

    boolean isRunning() {
        return pace != Pace.STOPPED;
    }

    boolean isPausing() {
        return pausing;
    }

    /** Whether what runs is a line of the program, with more to follow. */
    boolean isRunningLines() {
        return pace == Pace.RUNNING && listEquation.isEmpty();
    }

    String busyText() {
        if (job != null) {
            return job.solves() ? "SOLVING" : "INTEGRATING";
        }
        return listEquation.isEmpty() ? "RUNNING" : "CALCULATING";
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
        if (!listEquation.isEmpty()) {
            abandon();
        }
    }

    /** Runs one line, and returns how long that takes. */
    long step() {
        boolean hadJob = job != null;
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
        if (pace == Pace.ONE_LINE && job != null && !hadJob) {
            pace = Pace.ONE_JOB;
        } else if (pace == Pace.ONE_LINE || (pace == Pace.ONE_JOB && job == null)) {
            halt();
        }
        long lineMicros = storage.model() == Faceplate.HP32S ? LINE_MICROS_32S : LINE_MICROS_32SII;
        return pausing ? Machine.MICROS_PER_SECOND : linesOfWork * lineMicros;
    }

    private void execute() {
        inProgram = true;
        next = pointer;
        if (!listEquation.isEmpty()) {
            evaluateListEquation();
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

    private void fail(String message) {
        halt();
        banner = Banner.of(Banner.Kind.ERROR, message);
        if (job != null || !listEquation.isEmpty()) {
            abandon();
        }
    }

    private void abandon() {
        returns.clear();
        endJob();
        questions.cancel();
    }

    private void endJob() {
        job = null;
        listEquation = "";
        storage.reserve(0);
        questions.forget();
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
            abandon();
            pace = Pace.RUNNING;
        }
        jump(label);
    }

    void leaveRoutine() {
        if (inProgram && job != null && returns.size() == job.depth()) {
            feed(job, stack.x);
        } else if (inProgram && !returns.isEmpty()) {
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

    void view(int variable) {
        show(Banner.ofVariable(variable));
    }

    /** For SOLVE and integration, it asks once for each variable but theirs. */
    void input(int variable) {
        if (job != null && inProgram && (variable == job.variable() || questions.isAnswered(variable))) {
            stack.push(storage.value(variable));
        } else if (inProgram) {
            ask(variable, false);
        }
    }

    private void ask(int variable, boolean forEquation) {
        questions.ask(variable, forEquation);
        next = pointer;
        halt();
    }

    private void show(Banner shown) {
        banner = shown;
        Program program = storage.program();
        if (inProgram && (next > program.size() || program.line(next).op() != Op.PSE)) {
            halt();
        }
    }

    void equationLine(String text) {
        if (modes.isSet(Modes.SHOW_EQUATIONS)) {
            show(Banner.of(Banner.Kind.MESSAGE, text));
            return;
        }
        Fault.INVALID_EQUATION.raiseIf(storage.model() == Faceplate.HP32S);
        Equation equation = parse(text);
        if (modes.isSet(Modes.PROMPT_IN_EQUATIONS) && asksFor(equation.operands())) {
            return;
        }
        stack.push(equation.value(this));
        if (job == null) {
            modes.setFlag(Modes.PROMPT_IN_EQUATIONS, false);
            questions.forget();
        }
    }

    /** ENTER or XEQ on an equation of the list. Only ENTER stores the right side in a variable alone on the left. */
    void evaluate(String text, boolean assigning) {
        boolean assignment = assigning && parse(text).assigned() != 0;
        abandon();
        listEquation = text;
        assigns = assignment;
        pace = Pace.RUNNING;
    }

    private void evaluateListEquation() {
        Equation equation = parse(listEquation);
        List<Integer> operands = equation.operands();
        if (asksFor(operands.subList(job == null && assigns ? 1 : 0, operands.size()))) {
            return;
        }
        if (job != null) {
            feed(job, equation.value(this));
            return;
        }
        BigDecimal value = assigns ? equation.rightSide(this) : equation.value(this);
        if (assigns) {
            int variable = storage.variableOf(equation.assigned());
            storage.store(variable, value);
            banner = Banner.ofVariable(variable);
        }
        stack.push(value);
        halt();
        endJob();
    }

    /** Prompts for the first of these that still needs it, if any. */
    private boolean asksFor(List<Integer> operands) {
        for (int operand : operands) {
            int variable = storage.variableOf(operand);
            if (!questions.isAnswered(variable) && (job == null || variable != job.variable())) {
                ask(variable, true);
                return true;
            }
        }
        return false;
    }

    /** Takes the time of a line for each word. */
    private Equation parse(String text) {
        Equation equation = new Equation(text);
        linesOfWork = equation.length();
        return equation;
    }

    void selectFunction(int label) {
        if (job != null && inProgram) {
            throw (job.solves() ? Fault.SOLVE_ACTIVE : Fault.INTEGRAL_ACTIVE).raised();
        }
        if (job != null) {
            abandon();
        }
        modes.function = label;
    }

    /** SOLVE or ∫ on an equation of the list. */
    void search(Instruction instruction, String equation) {
        inProgram = false;
        int variable = storage.variableOf(instruction.operand());
        if (instruction.op() == Op.SOLVE) {
            solve(variable, equation);
        } else {
            integrate(variable, equation);
        }
    }

    /** With no equation, it solves the program that FN= chose. */
    void solve(int variable, String equation) {
        if (job != null && inProgram) {
            throw (job.solves() ? Fault.SOLVE_IN_SOLVE : Fault.SOLVE_IN_INTEGRAL).raised();
        }
        start(new Solver(storage.value(variable), stack.x), variable, equation);
    }

    void integrate(int variable, String equation) {
        if (job != null && inProgram) {
            throw (job.solves() ? Fault.INTEGRAL_IN_SOLVE : Fault.INTEGRAL_IN_INTEGRAL).raised();
        }
        start(new Integrator(stack.y, stack.x, modes.format), variable, equation);
    }

    private void start(Search search, int variable, String equation) {
        if (equation.isEmpty()) {
            Fault.SELECT_FUNCTION.raiseIf(modes.function == 0);
            storage.labelOf(modes.function);
        }
        if (!inProgram) {
            abandon();
        }
        Fault.XEQ_OVERFLOW.raiseIf(depth() >= Memory.MAX_RETURNS);
        BigDecimal before = storage.value(variable);
        int forVariable = Memory.nibblesOf(BigDecimal.ONE) - Memory.nibblesOf(before);
        Fault.MEMORY_FULL.raiseIf(storage.freeNibbles() < search.nibbles() + forVariable);
        storage.reserve(search.nibbles());
        questions.forget();
        listEquation = equation;
        job = new Job(search, variable, before, inProgram ? pointer : 0, returns.size());
        pace = inProgram ? pace : Pace.RUNNING;
        offerSample(job);
    }

    /** A program finds the sample in its variable, and in the whole stack too. */
    private void offerSample(Job current) {
        BigDecimal sample = current.search().sample();
        storage.store(current.variable(), sample);
        if (listEquation.isEmpty()) {
            stack.set(sample, sample, sample, sample);
            next = storage.program().lineOf(modes.function);
        }
    }

    private void feed(Job current, BigDecimal value) {
        if (current.search().accept(value)) {
            offerSample(current);
            return;
        }
        List<BigDecimal> results = new ArrayList<>(current.search().results());
        results.replaceAll(modes::fit);
        results.addAll(Collections.nCopies(4 - results.size(), BigDecimal.ZERO));
        stack.set(results.get(0), results.get(1), results.get(2), results.get(3));
        next = listEquation.isEmpty() ? 0 : pointer;
        endJob();
        modes.setFlag(Modes.PROMPT_IN_EQUATIONS, false);
        storage.store(current.variable(), current.solves() ? stack.x : current.before());
        boolean failed = current.search() instanceof Solver solver && !solver.hasRoot();
        if (current.caller() != 0) {
            next = current.caller() + 1;
            skipIf(failed);
        } else if (failed) {
            fail(Fault.NO_ROOT.text());
        } else {
            halt();
            banner = current.solves() ? Banner.ofVariable(current.variable()) : Banner.INTEGRAL;
        }
    }

    /** Memory is saved in its text form, which has its own version. */
    void exchange(State state) {
        String memory = state.exchange(state.isRestoring() ? "" : MemoryText.write(memory()));
        if (state.isRestoring()) {
            restore(MemoryText.read(memory));
        }
        int[] pending = new int[state.exchange(returns.size())];
        for (int i = 0; i < pending.length; i++) {
            pending[i] = state.exchange(state.isRestoring() ? 0 : returns.get(i));
        }
        returns.clear();
        for (int line : pending) {
            returns.add(line);
        }
        questions.exchange(state);
        banner = banner.exchange(state);
        pace = state.exchange(pace);
        pausing = state.exchange(pausing);
        overflowUnreported = state.exchange(overflowUnreported);
        modes.overflow = state.exchange(modes.overflow);
        listEquation = state.exchange(listEquation);
        assigns = state.exchange(assigns);
        job = Job.exchange(state, job);
        storage.reserve(job == null ? 0 : job.search().nibbles());
    }
}
