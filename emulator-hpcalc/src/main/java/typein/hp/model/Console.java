package typein.hp.model;

import static typein.hp.model.Commands.BACK;
import static typein.hp.model.Commands.CANCEL;
import static typein.hp.model.Commands.DOWN;
import static typein.hp.model.Commands.UP;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import typein.hp.number.Base;
import typein.hp.number.Fault;
import typein.hp.number.Reals;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;
import typein.machine.Machine;
import typein.machine.state.State;

/**
 * What each key means at the moment. A key is offered in turn to a message, a prompt, a menu, a prefix, a catalogue, the
 * equation editor and digit entry; what none of them takes is a plain command.
 */
final class Console {
    /** What lasts while a key is down. The functions among these act when it comes up. */
    enum Held {
        NOTHING,
        FUNCTION,
        RUN,
        STEP,
        LINE,
        SHOW
    }

    private static final Set<String> ENDS_EQUATION =
            Set.of(UP, DOWN, "PRGM", "EQN", "SHOW", "XEQ", "SOLVE", "CLEAR", "MEM", Op.INTEGRATE.text());

    final Processor processor;
    final DigitEntry entry;
    final Prompt prompt;
    final Catalogue catalogue;
    final ProgramEditor programs;
    final EquationEditor equations;
    final Scroller scroller = new Scroller();

    Shift shift = Shift.NONE;

    /** HYP, CMPLX or nothing. */
    String prefix = "";

    Held held = Held.NOTHING;
    Instruction heldFunction = Instruction.of(Op.STOP);

    /** How much longer the triangle flashes, and whether it does so for an overflow. */
    long warningMicros;

    boolean warnsOfOverflow;

    private String lastCommand = "";

    /** The names of the open menu and those that led to it. */
    private final List<String> menus = new ArrayList<>();

    Console(Processor processor) {
        this.processor = processor;
        entry = new DigitEntry(processor.modes);
        prompt = new Prompt(processor);
        catalogue = new Catalogue(processor);
        programs = new ProgramEditor(processor);
        equations = new EquationEditor(processor.storage, programs);
    }

    /** Back to the plain display of X. */
    void reset() {
        entry.clear();
        prompt.close();
        catalogue.close();
        programs.close();
        equations.close();
        scroller.reset();
        menus.clear();
        shift = Shift.NONE;
        prefix = "";
        lastCommand = "";
        held = Held.NOTHING;
        warningMicros = 0;
    }

    Faceplate model() {
        return processor.storage.model();
    }

    Optional<Menu> menu() {
        return menus.isEmpty() ? Optional.empty() : Menu.named(menus.get(menus.size() - 1), model());
    }

    /** Whether the keys type letters for a message of the 32S. */
    boolean isTypingMessage() {
        return equations.isTyping() && model() == Faceplate.HP32S;
    }

    void pass(long micros) {
        warningMicros = Math.max(0, warningMicros - micros);
        if (processor.takeOverflow() && processor.banner.kind() != Banner.Kind.ERROR) {
            warn(true);
        }
    }

    void press(Key key) {
        Shift shifted = shift;
        String command = Commands.of(model(), key, shifted);
        Shift pressed = model().shiftOf(key);
        shift = pressed == shifted ? Shift.NONE : pressed;
        boolean dismissed = dismissMessage() && Commands.dismisses(command);
        if (!dismissed && pressed == Shift.NONE) {
            guarded(() -> dispatch(key, shifted != Shift.NONE, command));
            lastCommand = command;
        }
    }

    void release() {
        Held released = held;
        held = Held.NOTHING;
        if (released == Held.FUNCTION) {
            guarded(() -> processor.perform(heldFunction));
        } else if (released == Held.RUN || released == Held.STEP) {
            guarded(() -> processor.resume(released == Held.STEP));
        }
    }

    /** Ends digit entry, as any key that is no part of a number does. */
    void settle() {
        guarded(this::endEntry);
    }

    /** A fault becomes its message. */
    void guarded(Runnable action) {
        try {
            action.run();
        } catch (Fault.Raised fault) {
            processor.banner = Banner.of(Banner.Kind.ERROR, fault.text());
        }
        pass(0);
    }

    private void warn(boolean overflow) {
        warningMicros = Machine.MICROS_PER_SECOND;
        warnsOfOverflow = overflow;
    }

    private boolean dismissMessage() {
        boolean warned = warningMicros > 0 && warnsOfOverflow;
        warningMicros = 0;
        Banner.Kind kind = processor.banner.kind();
        if (kind == Banner.Kind.ERROR || kind == Banner.Kind.NOTE) {
            processor.banner = Banner.NONE;
            return true;
        }
        return warned;
    }

    private void dispatch(Key key, boolean shifted, String command) {
        if (scroller.take(command, new Display(this).reach()) || (isTypingMessage() && typeMessage(key, shifted))) {
            return;
        }
        if (prompt.isActive() && !shifted) {
            prompt.take(key, !equations.isTyping()).ifPresent(this::issue);
            return;
        }
        prompt.close();
        if (takeInMenu(key, shifted, command) || takeAfterPrefix(command) || takeInCatalogue(command)) {
            return;
        }
        if (!takeAtBanner(command) && !takeInNumber(key, shifted, command)) {
            act(command);
        }
    }

    /** Keys are their letters, but ENTER ends the message. M and the digits are shifted, and R/S is a blank. */
    private boolean typeMessage(Key key, boolean shifted) {
        String letter = model().letter(key);
        String legend = model().label(key, Shift.NONE);
        if (key == Key.C) {
            equations.cancelTyping();
        } else if (key == Key.BACK && !shifted) {
            equations.backspace();
        } else if (shifted && (key == Key.ENTER || key.digit() >= 0)) {
            equations.type(key == Key.ENTER ? letter : legend);
        } else if (shifted || key == Key.ENTER || key == Key.DOWN || key == Key.XEQ) {
            equations.commit();
            return key == Key.ENTER;
        } else {
            equations.type(key == Key.RUN ? " " : letter.isEmpty() || key == Key.POINT ? legend : letter);
        }
        return true;
    }

    /** Any key but the top row's, C and ← leaves the menu and acts. */
    private boolean takeInMenu(Key key, boolean shifted, String command) {
        Optional<Menu> menu = menu();
        if (menu.isEmpty()) {
            return false;
        }
        if (key.row() == 0 && !shifted) {
            menu.get().choiceAt(key.column()).map(Menu.Choice::command).ifPresent(this::choose);
            return true;
        }
        menus.subList(command.equals(BACK) ? menus.size() - 1 : 0, menus.size()).clear();
        return Commands.dismisses(command);
    }

    private void choose(String command) {
        if (Menu.named(command, model()).isEmpty()) {
            menus.clear();
        }
        act(command);
    }

    private boolean takeAfterPrefix(String command) {
        if (prefix.isEmpty()) {
            return false;
        }
        Optional<Op> op = Commands.prefixed(prefix, command);
        prefix = "";
        op.ifPresent(this::function);
        return op.isPresent() || Commands.dismisses(command);
    }

    private boolean takeInCatalogue(String command) {
        if (!catalogue.isActive()) {
            return false;
        }
        switch (command) {
            case UP, DOWN -> catalogue.move(command.equals(DOWN) ? 1 : -1);
            case "CLEAR" -> catalogue.clearItem();
            case "SHOW" -> held = Held.SHOW;
            default -> {
                int item = catalogue.item();
                catalogue.close();
                return leaveCatalogue(command, item);
            }
        }
        return true;
    }

    private boolean leaveCatalogue(String command, int item) {
        boolean labels = catalogue.isOfLabels();
        if (command.equals(BACK)) {
            menus.add("MEM");
        } else if (!labels && command.equals("ENTER")) {
            processor.perform(Instruction.of(Op.RCL, item));
        } else if (labels && (command.equals("XEQ") || command.equals("STOP"))) {
            programs.close();
            issue(Instruction.of(Op.XEQ, item));
        } else if (labels && command.equals("PRGM")) {
            processor.setPointer(processor.storage.program().lineOf(item));
            programs.open();
        } else {
            return command.equals(CANCEL);
        }
        return true;
    }

    /** SHOW leaves a viewed value in place, ENTER copies it to X, C and ← only take it away. */
    private boolean takeAtBanner(String command) {
        Banner banner = processor.banner;
        if (banner.kind() == Banner.Kind.NONE || command.equals("SHOW")) {
            return false;
        }
        processor.banner = Banner.NONE;
        boolean copies = banner.kind() == Banner.Kind.VARIABLE && command.equals("ENTER");
        if (copies) {
            processor.stack.push(processor.storage.value(banner.variable()));
        }
        return copies || Commands.dismisses(command);
    }

    private boolean takeInNumber(Key key, boolean shifted, String command) {
        Base base = processor.modes.base;
        boolean mark = command.equals(".") || command.equals("E");
        boolean sign = command.equals("+/-");
        if (shifted) {
            return false;
        }
        if (equations.isListing() || equations.isTyping()) {
            boolean taken = key.digit() >= 0 || mark || sign;
            if (taken) {
                equations.typeNumberKey(command);
            }
            return taken;
        }
        int digit = key.row() == 0 && base != Base.DEC ? 10 + key.column() : key.digit();
        if (digit >= base.radix() || (mark && base != Base.DEC)) {
            return true;
        }
        boolean edits = entry.isActive() && (Commands.dismisses(command) || (sign && base == Base.DEC));
        if (digit >= 0 || mark || edits) {
            editEntry(digit, command);
        }
        return digit >= 0 || mark || edits;
    }

    /** Outside program entry, X follows the number as it is keyed. */
    private void editEntry(int digit, String command) {
        boolean begins = !entry.isActive();
        switch (command) {
            case "." -> entry.addPoint(model() == Faceplate.HP32SII);
            case "E" -> entry.addExponent();
            case "+/-" -> entry.changeSign();
            case BACK -> entry.backspace();
            case CANCEL -> entry.clear();
            default -> {
                if (!entry.addDigit("0123456789ABCDEF".substring(digit, digit + 1))) {
                    warn(false);
                }
            }
        }
        if (programs.isActive()) {
            return;
        }
        if (!entry.isActive()) {
            processor.stack.clearX();
        } else if (begins) {
            processor.stack.push(Reals.fit(entry.value()));
        } else {
            processor.stack.x = Reals.fit(entry.value());
        }
    }

    private void endEntry() {
        if (entry.isActive()) {
            Instruction number = Instruction.ofNumber(processor.modes.fit(entry.value()));
            entry.clear();
            if (programs.isActive()) {
                programs.insert(number);
            }
        }
    }

    private void act(String command) {
        endEntry();
        if ((equations.isListing() || equations.isTyping()) && takeInEquation(command)) {
            return;
        }
        switch (command) {
            case CANCEL -> cancel();
            case BACK -> back();
            case UP, DOWN -> arrow(command.equals(DOWN) ? 1 : -1);
            case "HYP", "CMPLX" -> prefix = command;
            case "PRGM" -> toggleProgramEntry();
            case "SHOW" -> show();
            case "EQN" -> openEquations();
            case "FDISP" -> processor.modes.setFlag(Modes.FRACTIONS, !processor.modes.isSet(Modes.FRACTIONS));
            case "CLEAR" -> menus.add(clearMenu());
            case "VAR", "PGM" -> openCatalogue(command.equals("PGM"));
            case "erase all" -> eraseAll();
            case "erase programs" -> processor.edit(Program.EMPTY, 0);
            case "erase equation" -> equations.delete();
            default -> {
                Menu.named(command, model()).ifPresent(menu -> menus.add(command));
                Op.named(command).ifPresent(this::function);
            }
        }
    }

    private boolean takeInEquation(String command) {
        boolean typing = equations.isTyping();
        if (typing && ENDS_EQUATION.contains(command)) {
            equations.commit();
            return false;
        }
        switch (command) {
            case "(", ")", "=" -> equations.type(command);
            case "STOP" -> equations.type(typing ? " " : "");
            case "STO", "RCL" -> {
                equations.begin();
                prompt.open(Op.RCL);
            }
            case "ENTER", CANCEL, BACK -> {
                if (typing && command.equals("ENTER")) {
                    equations.commit();
                } else if (typing && command.equals(CANCEL)) {
                    equations.cancelTyping();
                } else if (typing) {
                    equations.backspace();
                }
                return typing;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void function(Op op) {
        Optional<String> word = EquationWords.of(op).filter(any -> equations.isListing() || equations.isTyping());
        if (word.isPresent()) {
            equations.type(word.get());
        } else if (equations.isTyping()) {
            warn(false);
        } else if (equations.isListing() && (op == Op.ENTER || op == Op.XEQ)) {
            equations.shown().ifPresent(text -> {
                processor.evaluator.evaluate(text, op == Op.ENTER);
                equations.close();
            });
        } else if (op.operand() == Operand.NONE) {
            issue(Instruction.of(op));
        } else {
            prompt.open(op);
        }
    }

    private void issue(Instruction instruction) {
        Op op = instruction.op();
        if (equations.isTyping()) {
            equations.type(Operand.letter(instruction.operand()));
        } else if (programs.isActive()) {
            programs.insert(instruction);
        } else if ((op == Op.SOLVE || op == Op.INTEGRATE) && equations.shown().isPresent()) {
            processor.evaluator.search(instruction, equations.shown().get());
            equations.close();
        } else {
            equations.close();
            held = op == Op.STOP ? Held.RUN : Held.FUNCTION;
            heldFunction = instruction;
        }
    }

    private void cancel() {
        if (equations.isListing()) {
            equations.close();
        } else if (programs.isActive()) {
            programs.close();
        } else if (processor.questions.variable() != 0) {
            processor.cancelQuestion();
        } else {
            processor.stack.clearX();
        }
    }

    private void back() {
        if (equations.isListing() || isOnEquationLine()) {
            equations.edit();
        } else if (programs.isActive()) {
            programs.delete();
        } else {
            processor.stack.clearX();
        }
    }

    private void arrow(int by) {
        if (equations.isListing()) {
            equations.move(by);
        } else if (programs.isActive()) {
            programs.move(by);
        } else if (by > 0) {
            held = Held.STEP;
        } else {
            programs.move(by);
            held = Held.LINE;
        }
    }

    private void toggleProgramEntry() {
        equations.close();
        if (programs.isActive()) {
            programs.close();
        } else {
            programs.open();
        }
    }

    /** In the 32S's program entry SHOW starts a message line; on a number it takes a second SHOW for that. */
    private void show() {
        boolean showsNumber = programs.line(Op.NUMBER).isPresent() && !lastCommand.equals("SHOW");
        if (model() == Faceplate.HP32S && programs.isActive() && !showsNumber) {
            equations.begin();
        } else {
            held = Held.SHOW;
        }
    }

    private void openEquations() {
        if (programs.isActive()) {
            equations.begin();
        } else if (equations.isListing()) {
            equations.close();
        } else {
            processor.cancelQuestion();
            equations.openList();
        }
    }

    private void openCatalogue(boolean labels) {
        equations.close();
        catalogue.open(labels);
    }

    private String clearMenu() {
        if (equations.isListing() || isOnEquationLine()) {
            return "CLEAR EQN";
        }
        return programs.isActive() ? "CLEAR PGM" : "CLEAR";
    }

    private boolean isOnEquationLine() {
        return model() == Faceplate.HP32SII && programs.line(Op.EQUATION).isPresent();
    }

    private void eraseAll() {
        processor.modes.function = 0;
        processor.restore(Memory.cleared(model(), processor.modes.settings()));
        equations.forgetPlace();
    }

    void exchange(State state) {
        entry.exchange(state);
        prompt.exchange(state);
        catalogue.exchange(state);
        programs.exchange(state);
        equations.exchange(state);
        scroller.exchange(state);
        shift = state.exchange(shift);
        prefix = state.exchange(prefix);
        lastCommand = state.exchange(lastCommand);
        held = state.exchange(held);
        heldFunction = Instruction.of(state.exchange(heldFunction.op()), state.exchange(heldFunction.operand()));
        warningMicros = state.exchange(warningMicros);
        warnsOfOverflow = state.exchange(warnsOfOverflow);
        List<String> open = state.exchange(String.join("\n", menus)).lines().toList();
        menus.clear();
        menus.addAll(open);
    }
}
