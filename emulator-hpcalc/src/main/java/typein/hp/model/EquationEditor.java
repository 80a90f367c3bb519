package typein.hp.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.hp.number.Fault;
import typein.hp.panel.Faceplate;
import typein.machine.state.State;

/** The 32SII's equation list, and the typing of an equation or message, for that list or for a program line. */
final class EquationEditor {
    private static final Pattern ENDS_IN_NUMBER = Pattern.compile("(.*?)(\\d+\\.?\\d*)(E(-?)(\\d*))?");
    private static final Pattern ENDS_IN_SIGN = Pattern.compile("(.*[-+×÷^(= ])?-");

    private final Storage storage;
    private final ProgramEditor programs;
    private boolean listing;

    /** The list's current equation, from 1; 0 is EQN LIST TOP. */
    private int current;

    private boolean typing;
    private boolean replacing;
    private String text = "";

    EquationEditor(Storage storage, ProgramEditor programs) {
        this.storage = storage;
        this.programs = programs;
    }

    boolean isListing() {
        return listing;
    }

    boolean isTyping() {
        return typing;
    }

    boolean isOpen() {
        return listing || typing;
    }

    boolean isReplacing() {
        return replacing;
    }

    void openList() {
        listing = true;
    }

    /** Leaves the list, and gives up what was being typed. */
    void close() {
        listing = false;
        cancelTyping();
    }

    /** For when the list has been changed from outside. */
    void forgetPlace() {
        current = storage.equations().size();
    }

    void cancelTyping() {
        typing = false;
        replacing = false;
        text = "";
    }

    /** The finished equation on the display, of the list or of a program line. */
    Optional<String> shown() {
        if (typing) {
            return Optional.empty();
        }
        if (listing) {
            return current == 0
                    ? Optional.empty()
                    : Optional.of(storage.equations().get(current - 1));
        }
        return programs.line(Op.EQUATION).map(Instruction::equation);
    }

    String typedWithCursor() {
        return text + (number().isPresent() ? "_" : "█");
    }

    void move(int by) {
        current = Math.floorMod(current + by, storage.equations().size() + 1);
    }

    void begin() {
        typing = true;
    }

    /** Puts the cursor at the end of the equation shown. */
    void edit() {
        shown().ifPresent(equation -> {
            text = equation;
            typing = true;
            replacing = true;
        });
    }

    /** Types a word, if there is memory for the equation so far. */
    void type(String word) {
        setText(text + word);
    }

    /** The keys of a number: a digit, the point, E or +/-. */
    void typeNumberKey(KeyCommand key) {
        Optional<Matcher> number = number();
        boolean inExponent = number.isPresent() && number.get().group(3) != null;
        if (key == KeyCommand.Action.POINT) {
            type(number.isEmpty() ? "0." : inExponent || number.get().group(2).contains(".") ? "" : ".");
        } else if (key == KeyCommand.Action.EXPONENT) {
            type(number.isEmpty() ? "1E" : inExponent ? "" : "E");
        } else if (key == Op.NEGATE) {
            setText(number.map(EquationEditor::withOtherSign).orElse(text + "-"));
        } else {
            type(key.text());
        }
    }

    /** Takes off a word, or one character of a number or of a 32S's message. With nothing left, it takes the equation. */
    void backspace() {
        if (text.isEmpty()) {
            commit();
            return;
        }
        List<String> words = EquationWords.split(text);
        boolean single = number().isPresent() || storage.model() == Faceplate.HP32S;
        text = text.substring(
                0, text.length() - (single ? 1 : words.get(words.size() - 1).length()));
    }

    /** Ends the typing. An equation that is empty is not kept. */
    void commit() {
        String finished = text;
        boolean replaces = replacing;
        cancelTyping();
        if (finished.isEmpty()) {
            if (replaces) {
                delete();
            }
        } else if (listing) {
            List<String> list = new ArrayList<>(storage.equations());
            if (replaces) {
                list.set(current - 1, finished);
            } else {
                list.add(current, finished);
            }
            storage.setEquations(list);
            current += replaces ? 0 : 1;
        } else if (replaces) {
            programs.replace(Instruction.ofEquation(finished));
        } else {
            programs.insert(Instruction.ofEquation(finished));
        }
    }

    void delete() {
        if (!listing) {
            programs.delete();
        } else if (current > 0) {
            List<String> list = new ArrayList<>(storage.equations());
            list.remove(--current);
            storage.setEquations(list);
        }
    }

    void exchange(State state) {
        listing = state.exchange(listing);
        current = state.exchange(current, 0, storage.equations().size());
        typing = state.exchange(typing);
        replacing = state.exchange(replacing);
        text = Instruction.exchangeText(state, text);
        state.require(!listing || (storage.model() == Faceplate.HP32SII && !programs.isActive()));
        boolean hasOriginal = listing ? current > 0 : programs.line(Op.EQUATION).isPresent();
        state.require((!replacing || (typing && hasOriginal)) && (!typing || listing || programs.isActive()));
    }

    private void setText(String changed) {
        int freed = replacing ? nibbles(original()) : 0;
        Fault.MEMORY_FULL.raiseIf(nibbles(changed) > storage.freeNibbles() + freed);
        typing = true;
        text = changed;
    }

    private String original() {
        return listing
                ? storage.equations().get(current - 1)
                : programs.line(Op.EQUATION).orElseThrow().equation();
    }

    private int nibbles(String equation) {
        return Instruction.ofEquation(equation).nibbleCount(storage.model());
    }

    private Optional<Matcher> number() {
        return Optional.of(ENDS_IN_NUMBER.matcher(text))
                .filter(number -> storage.model() == Faceplate.HP32SII && number.matches());
    }

    private static String withOtherSign(Matcher number) {
        String before = number.group(1);
        if (number.group(3) != null) {
            return before + number.group(2) + (number.group(4).isEmpty() ? "E-" : "E") + number.group(5);
        }
        boolean signed = ENDS_IN_SIGN.matcher(before).matches();
        return (signed ? before.substring(0, before.length() - 1) : before + "-") + number.group(2);
    }
}
