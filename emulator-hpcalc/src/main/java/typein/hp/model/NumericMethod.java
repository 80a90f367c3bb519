package typein.hp.model;

import java.math.BigDecimal;
import java.util.List;
import typein.hp.number.DisplayFormat;
import typein.machine.state.Stateful;

/**
 * SOLVE or integration, as a state machine that takes one value of the function at a time, so that it can be stopped and
 * saved. It holds no more than fits the memory that it charges: the free firmware keeps the same numbers there, and
 * takes the same steps.
 */
sealed interface NumericMethod extends Stateful permits Solver, Integrator {
    /** Where the function is wanted next. There is no room to keep it, so it follows from the state. */
    BigDecimal sample();

    /** Whether no value has come yet. */
    boolean isAtFirstSample();

    /** Takes the function's value at the sample, and says whether more are wanted. */
    boolean accept(BigDecimal value, DisplayFormat format);

    /** What goes to the stack at the end, X first. */
    List<BigDecimal> results();

    /** What the variable is left with. */
    BigDecimal finalValue();

    /** The memory that it works in. */
    int nibbles();
}
