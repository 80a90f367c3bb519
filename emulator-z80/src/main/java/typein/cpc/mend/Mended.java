package typein.cpc.mend;

import java.util.List;
import typein.machine.text.Finding;

/**
 * A listing as it was meant. The findings are placed in the text that was given, and are in its order.
 *
 * @param text one line a row; empty if there is no listing
 * @param changes all that was changed, joined, split or dropped
 * @param doubts what still looks wrong, and was left
 */
public record Mended(String text, List<Finding> changes, List<Finding> doubts) {}
