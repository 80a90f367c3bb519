package typein.hp.model;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import typein.hp.number.Base;
import typein.hp.number.Fault;
import typein.hp.panel.Faceplate;
import typein.machine.state.State;

/**
 * Works out functions for the processor: equations, on program lines and in the list, and the SOLVE or integration that
 * asks for a function's value again and again. All three select DEC.
 */
final class Evaluator {
    private final Processor processor;
    private final Stack stack;
    private final Modes modes;
    private final Storage storage;
    private final Questions questions;
    private @Nullable Job job;

    /** The equation of the list that runs in place of a program, or nothing. */
    private String listEquation = "";

    private boolean assigns;

    Evaluator(Processor processor) {
        this.processor = processor;
        stack = processor.stack;
        modes = processor.modes;
        storage = processor.storage;
        questions = processor.questions;
    }

    /** Whether a SOLVE or an integration is under way. */
    boolean hasJob() {
        return job != null;
    }

    boolean hasListEquation() {
        return !listEquation.isEmpty();
    }

    String busyText() {
        if (job != null) {
            return job.solves() ? "SOLVING" : "INTEGRATING";
        }
        return hasListEquation() ? "CALCULATING" : "RUNNING";
    }

    /** Forgets whatever was under way. */
    void end() {
        job = null;
        listEquation = "";
        storage.reserve(0);
        questions.forget();
    }

    /** At a RTN: whether that ends the job's function, whose value is then taken from X. */
    boolean takesReturn(int pending) {
        if (job == null || pending != job.depth()) {
            return false;
        }
        feed(job, stack.x);
        return true;
    }

    /** A job's function asks only the first time that it runs, and never for the job's own variable. */
    boolean skipsInput(int variable) {
        return job != null && (variable == job.variable() || !job.search().isAtFirstSample());
    }

    void equationLine(String text) {
        if (modes.isSet(Modes.SHOW_EQUATIONS)) {
            processor.show(Banner.of(Banner.Kind.MESSAGE, text));
            return;
        }
        Fault.INVALID_EQUATION.raiseIf(storage.model() == Faceplate.HP32S);
        modes.base = Base.DEC;
        if (modes.isSet(Modes.PROMPT_IN_EQUATIONS) && asksFor(Equation.operands(text))) {
            return;
        }
        stack.push(begin(text).value(processor));
        if (job == null) {
            modes.setFlag(Modes.PROMPT_IN_EQUATIONS, false);
            questions.forget();
        }
    }

    /** ENTER or XEQ on an equation of the list. Only ENTER stores the right side in a variable alone on the left. */
    void evaluate(String text, boolean assigning) {
        boolean assignment = assigning && Equation.assigned(text) != 0;
        processor.startAfresh();
        listEquation = text;
        assigns = assignment;
    }

    /** What runs in place of a line while there is an equation of the list. */
    void stepListEquation() {
        modes.base = Base.DEC;
        List<Integer> operands = Equation.operands(listEquation);
        if (asksFor(operands.subList(job == null && assigns ? 1 : 0, operands.size()))) {
            return;
        }
        Equation equation = begin(listEquation);
        if (job != null) {
            feed(job, equation.value(processor));
            return;
        }
        BigDecimal value = assigns ? equation.rightSide(processor) : equation.value(processor);
        if (assigns) {
            int variable = storage.variableOf(Equation.assigned(listEquation));
            storage.store(variable, value);
            processor.banner = Banner.ofVariable(variable);
        }
        stack.push(value);
        processor.halt();
        end();
    }

    /** Prompts for the first of these that still needs it, if any. */
    private boolean asksFor(List<Integer> operands) {
        for (int operand : operands) {
            int variable = storage.variableOf(operand);
            if (!questions.isAnswered(variable) && (job == null || variable != job.variable())) {
                processor.ask(variable, true);
                return true;
            }
        }
        return false;
    }

    /** Takes the time of a line for each word. */
    private Equation begin(String text) {
        Equation equation = new Equation(text);
        processor.spend(equation.length());
        return equation;
    }

    void selectFunction(int label) {
        refuseInJob(Fault.SOLVE_ACTIVE, Fault.INTEGRAL_ACTIVE);
        if (job != null) {
            processor.abandon();
        }
        modes.function = label;
    }

    /** SOLVE or ∫ on an equation of the list, from the keyboard. */
    void search(Instruction instruction, String equation) {
        int variable = storage.variableOf(instruction.operand());
        start(instruction.op() == Op.SOLVE ? solver(variable) : integrator(variable), variable, equation);
    }

    /** Solves the program that FN= chose. */
    void solve(int variable) {
        refuseInJob(Fault.SOLVE_IN_SOLVE, Fault.SOLVE_IN_INTEGRAL);
        start(solver(variable), variable, "");
    }

    void integrate(int variable) {
        refuseInJob(Fault.INTEGRAL_IN_SOLVE, Fault.INTEGRAL_IN_INTEGRAL);
        start(integrator(variable), variable, "");
    }

    private NumericMethod solver(int variable) {
        return new Solver(storage.value(variable), stack.x);
    }

    private NumericMethod integrator(int variable) {
        return new Integrator(stack.y, stack.x, storage.value(variable));
    }

    private void refuseInJob(Fault inSolve, Fault inIntegral) {
        if (job != null && processor.isRunning()) {
            throw (job.solves() ? inSolve : inIntegral).raised();
        }
    }

    private void start(NumericMethod search, int variable, String equation) {
        if (equation.isEmpty()) {
            Fault.SELECT_FUNCTION.raiseIf(modes.function == 0);
            storage.labelOf(modes.function);
        }
        int caller = processor.isRunning() ? processor.pointer() : 0;
        if (caller == 0) {
            processor.abandon();
        }
        Fault.XEQ_OVERFLOW.raiseIf(processor.depth() >= Memory.MAX_RETURNS);
        int forVariable = Memory.nibblesOf(BigDecimal.ONE) - Memory.nibblesOf(storage.value(variable));
        Fault.MEMORY_FULL.raiseIf(storage.freeNibbles() < search.nibbles() + forVariable);
        if (caller == 0) {
            processor.startAfresh();
        }
        storage.reserve(search.nibbles());
        questions.forget();
        modes.base = Base.DEC;
        listEquation = equation;
        job = new Job(search, variable, caller, processor.depth());
        offerSample(job);
    }

    /** A program finds the sample in its variable, and in the whole stack too. */
    private void offerSample(Job current) {
        BigDecimal sample = current.search().sample();
        storage.store(current.variable(), sample);
        if (!hasListEquation()) {
            stack.set(sample, sample, sample, sample);
            processor.goOnAt(storage.program().lineOf(modes.function));
        }
    }

    private void feed(Job current, BigDecimal value) {
        if (current.search().accept(value, modes.format)) {
            offerSample(current);
            return;
        }
        List<BigDecimal> results =
                current.search().results().stream().map(modes::fit).toList();
        stack.set(results.get(0), results.get(1), results.get(2), results.get(3));
        processor.goOnAt(hasListEquation() ? processor.pointer() : 0);
        end();
        modes.setFlag(Modes.PROMPT_IN_EQUATIONS, false);
        storage.store(current.variable(), current.search().finalValue());
        boolean failed = current.search() instanceof Solver solver && !solver.hasRoot();
        if (current.caller() != 0) {
            processor.goOnAt(current.caller() + 1);
            processor.skipIf(failed);
        } else if (failed) {
            processor.fail(Fault.NO_ROOT.text());
        } else {
            processor.halt();
            processor.banner = current.solves() ? Banner.ofVariable(current.variable()) : Banner.INTEGRAL;
        }
    }

    void exchange(State state) {
        listEquation = Instruction.exchangeText(state, listEquation);
        assigns = state.exchange(assigns);
        job = Job.exchange(state, job, storage.program());
        state.require(!assigns || job != null || !hasListEquation() || Equation.assigned(listEquation) != 0);
        int nibbles = job == null ? 0 : job.search().nibbles();
        state.require(!state.isRestoring() || nibbles <= storage.freeNibbles());
        storage.reserve(nibbles);
    }
}
