package typein.hp.model;

import java.math.BigDecimal;
import java.util.List;
import typein.machine.state.Stateful;

/** SOLVE or integration. It asks for one value of the function at a time, so that it can be stopped and saved. */
interface Search extends Stateful {
    /** Where the function is wanted next. */
    BigDecimal sample();

    /** Takes the function's value there, and says whether more are wanted. */
    boolean accept(BigDecimal value);

    /** What goes to the stack at the end, X first. */
    List<BigDecimal> results();

    /** The memory that it works in. */
    int nibbles();
}
