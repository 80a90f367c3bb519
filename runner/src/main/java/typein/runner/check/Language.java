package typein.runner.check;

import java.util.List;
import java.util.Optional;
import typein.machine.text.Edit;
import typein.machine.text.Mention;

/** What an editor needs to know of one machine's listings. Each editor has an instance of its own. */
public interface Language {
    static Language basic() {
        return new BasicLanguage();
    }

    static Language calculator() {
        return new CalculatorLanguage();
    }

    /** Takes any text at all, and judges it for the machine that the user has chosen. Only one thread at a time may. */
    Analysis analyse(String text, FileCheck machine);

    default Analysis analyse(String text) {
        return analyse(text, FileCheck.USUAL);
    }

    /** In order; what lies between them is plain. */
    List<Span> colours(String row);

    /** Every keyword, by group. */
    List<Topic> reference();

    /** What the reference says of the keyword that a caret at this offset touches. */
    Optional<Topic> topicAt(String row, int offset);

    /** In the order of the text. */
    List<Mention> mentions(String text);

    default boolean canMend() {
        return false;
    }

    /** The listing that was meant, as {@code typein mend} prints it. */
    default String mend(String text) {
        return text;
    }

    /** The edits that number the lines evenly, with the jumps to them. */
    List<Edit> renumber(String text);
}
