package typein.hp.model;

import static typein.hp.model.KeyCommand.Action.BACK;
import static typein.hp.model.KeyCommand.Action.CANCEL;
import static typein.hp.model.KeyCommand.Action.DOWN;
import static typein.hp.model.KeyCommand.Action.UP;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import typein.hp.model.KeyCommand.Action;
import typein.hp.number.Base;
import typein.hp.number.Fault;
import typein.hp.number.Reals;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;
import typein.machine.Machine;

/**
 * What each key means at the moment. A key is offered in turn to a message, the open dialogue, the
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

    final Processor processor;
    final DigitEntry entry;
    final ProgramEditor programs;
    final EquationEditor equations;
    final Scroller scroller = new Scroller();

    Shift shift = Shift.NONE;

    @Nullable
    Dialogue dialogue;

    Held held = Held.NOTHING;
    Instruction heldFunction = Instruction.of(Op.STOP);

    /** How much longer the triangle flashes, and whether it does so for an overflow. */
    long warningMicros;

    boolean warnsOfOverflow;

    boolean afterShow;

    private final EquationKeys equationKeys;

    Console(Processor processor) {
        this.processor = processor;
        entry = new DigitEntry(processor.modes);
        programs = new ProgramEditor(processor);
        equations = new EquationEditor(processor.storage, programs);

        equationKeys = new EquationKeys(this, equations);
    }

    /** Back to the plain display of X. */
    void reset() {
        entry.clear();
        programs.close();
        equations.close();
        scroller.reset();
        dialogue = null;
        shift = Shift.NONE;
        afterShow = false;
        held = Held.NOTHING;
        warningMicros = 0;
    }

    Faceplate model() {
        return processor.storage.model();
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
        KeyCommand command = Legends.command(model().label(key, shifted));
        Shift pressed = model().shiftOf(key);
        shift = pressed == shifted ? Shift.NONE : pressed;
        boolean dismissed = dismissMessage() && command.dismisses();
        if (!dismissed && pressed == Shift.NONE) {
            guarded(() -> dispatch(key, shifted != Shift.NONE, command));
            afterShow = command == Action.SHOW;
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

    private void dispatch(Key key, boolean shifted, KeyCommand command) {
        if (scroller.take(command, new LcdComposer(this).reach())
                || (isTypingMessage() && equationKeys.typeMessage(key, shifted))) {
            return;
        }
        Dialogue open = dialogue;
        dialogue = null;
        if (!(open != null && open.take(this, key, shifted, command))
                && !takeAtBanner(command)
                && !takeInNumber(key, shifted, command)) {
            act(command);
        }
    }

    void openMenu(String name) {
        dialogue = new Dialogue.Menus(List.of(SoftMenu.named(name, model())));
    }

    /** SHOW leaves a viewed value in place, ENTER copies it to X, C and ← only take it away. */
    private boolean takeAtBanner(KeyCommand command) {
        Banner banner = processor.banner;
        if (banner.kind() == Banner.Kind.NONE || command == Action.SHOW) {
            return false;
        }
        processor.banner = Banner.NONE;
        boolean copies = banner.kind() == Banner.Kind.VARIABLE && command == Op.ENTER;
        if (copies) {
            processor.stack.push(processor.storage.value(banner.variable()));
        }
        return copies || command.dismisses();
    }

    private boolean takeInNumber(Key key, boolean shifted, KeyCommand command) {
        Base base = processor.modes.base;
        boolean mark = command == Action.POINT || command == Action.EXPONENT;
        boolean sign = command == Op.NEGATE;
        if (shifted) {
            return false;
        }
        if (equations.isOpen()) {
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
        boolean edits = entry.isActive() && (command.dismisses() || (sign && base == Base.DEC));
        if (digit >= 0 || mark || edits) {
            editEntry(digit, command);
        }
        return digit >= 0 || mark || edits;
    }

    /** Outside program entry, X follows the number as it is keyed. */
    private void editEntry(int digit, KeyCommand command) {
        boolean begins = !entry.isActive();
        if (command == Action.POINT) {
            entry.addPoint(model() == Faceplate.HP32SII);
        } else if (command == Action.EXPONENT) {
            entry.addExponent();
        } else if (command == Op.NEGATE) {
            entry.changeSign();
        } else if (command == BACK) {
            entry.backspace();
        } else if (command == CANCEL) {
            entry.clear();
        } else if (!entry.addDigit("0123456789ABCDEF".substring(digit, digit + 1))) {
            warn(false);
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

    void act(KeyCommand command) {
        endEntry();
        if (equations.isOpen() && equationKeys.take(command)) {
            return;
        }
        if (command instanceof Op op) {
            function(op);
        } else if (command instanceof KeyCommand.Open menu) {
            openMenu(menu.text());
        } else if (command instanceof Action action) {
            perform(action);
        }
    }

    private void perform(Action action) {
        switch (action) {
            case CANCEL -> cancel();
            case BACK -> back();
            case UP, DOWN -> arrow(action == DOWN ? 1 : -1);
            case HYP, CMPLX -> dialogue = new Dialogue.Prefix(action);
            case PRGM -> toggleProgramEntry();
            case SHOW -> show();
            case EQN -> openEquations();
            case FDISP -> processor.modes.setFlag(Modes.FRACTIONS, !processor.modes.isSet(Modes.FRACTIONS));
            case CLEAR -> openMenu(clearMenu());
            case VARIABLES, LABELS -> openCatalogue(action == Action.LABELS);
            case ERASE_ALL -> eraseAll();
            case ERASE_PROGRAMS -> processor.edit(Program.EMPTY, 0);
            case ERASE_EQUATION -> equations.delete();
            default -> {
                // The rest mean something only in a number or an equation.
            }
        }
    }

    void function(Op op) {
        Optional<String> word = EquationWords.of(op).filter(any -> equations.isOpen());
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
            dialogue = new OperandPrompt(op, "");
        }
    }

    void issue(Instruction instruction) {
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
        boolean showsNumber = programs.line(Op.NUMBER).isPresent() && !afterShow;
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
        dialogue = Catalogue.at(processor.storage, labels, 0);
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
}
