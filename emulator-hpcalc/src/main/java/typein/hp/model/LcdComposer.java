package typein.hp.model;

import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import typein.hp.number.Angle;
import typein.hp.number.Base;
import typein.hp.panel.Annunciator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Lcd;

/** Works out, once, what the LCD shows for the console's state. */
final class LcdComposer {
    private static final int FLAG_ANNUNCIATORS = 4;

    private final Console console;
    private final Processor processor;
    private final Modes modes;
    private final Numerals numerals;
    private final Set<Annunciator> lit = EnumSet.noneOf(Annunciator.class);
    private List<Lcd.Cell> cells = List.of();
    private boolean minus;
    private int reach;

    LcdComposer(Console console) {
        this.console = console;
        processor = console.processor;
        modes = processor.modes;
        numerals = new Numerals(modes);
        if (!showMessage() && !showHeld() && !showDialogue()) {
            showContents();
        }
    }

    /** How many steps what is shown can be scrolled: to the left if negative. */
    int reach() {
        return reach;
    }

    Lcd lcd(boolean blinkOn) {
        boolean is32s = console.model() == Faceplate.HP32S;
        EquationEditor equations = console.equations;
        light(Annunciator.SHIFT, console.shift == Shift.LEFT);
        light(Annunciator.RIGHT_SHIFT, console.shift == Shift.RIGHT);
        light(Annunciator.PRGM, console.programs.isActive() || (processor.isRunning() && blinkOn));
        light(Annunciator.INPUT, is32s && processor.questions.variable() != 0);
        light(
                Annunciator.EQN,
                !is32s && (equations.isOpen() || equations.shown().isPresent()));
        for (int flag = 0; flag < FLAG_ANNUNCIATORS; flag++) {
            light(Annunciator.flag(flag), modes.isSet(flag));
        }
        light(Annunciator.G, modes.angle == Angle.GRAD);
        light(Annunciator.RAD, modes.angle != Angle.DEG);
        light(Annunciator.HEX, modes.base == Base.HEX);
        light(Annunciator.OCT, modes.base == Base.OCT);
        light(Annunciator.BIN, modes.base == Base.BIN);
        boolean wantsLetter = console.dialogue instanceof OperandPrompt prompt && prompt.wantsLetter();
        light(Annunciator.ALPHA, wantsLetter || console.isTypingMessage());
        light(Annunciator.WARNING, console.warningMicros > 0 || processor.banner.kind() == Banner.Kind.ERROR);
        return new Lcd(minus, cells, lit, modes.contrast);
    }

    private boolean showMessage() {
        Banner.Kind kind = processor.banner.kind();
        if (kind == Banner.Kind.ERROR || kind == Banner.Kind.NOTE) {
            show(processor.banner.text());
        } else if (console.warningMicros > 0 && console.warnsOfOverflow) {
            show("OVERFLOW");
        } else if (processor.isRunning() && !processor.isPausing() && kind == Banner.Kind.NONE) {
            show(processor.evaluator.busyText());
        } else {
            return false;
        }
        return true;
    }

    private boolean showHeld() {
        int pointer = processor.pointer();
        switch (console.held) {
            case NOTHING -> {
                return false;
            }
            case FUNCTION -> show(console.heldFunction.text());
            case RUN, STEP -> showLine(Math.max(pointer, 1));
            case LINE -> showLine(pointer);
            case SHOW -> {
                return showInFull();
            }
        }
        return true;
    }

    private boolean showInFull() {
        Optional<String> equation = console.equations.shown();
        if (console.dialogue instanceof Catalogue labels && labels.ofLabels()) {
            showSize(processor.storage.program().routine(labels.item()));
        } else if (console.dialogue instanceof Catalogue catalogue) {
            showDigits(processor.storage.value(catalogue.item()));
        } else if (equation.isPresent()) {
            showSize(new Program(List.of(Instruction.ofEquation(equation.get()))));
        } else if (console.programs.isActive() || console.equations.isListing()) {
            Optional<Instruction> number = console.programs.line(Op.NUMBER);
            number.ifPresent(line -> showDigits(line.number()));
            return number.isPresent();
        } else if (processor.banner.kind() == Banner.Kind.VARIABLE) {
            showDigits(processor.storage.value(processor.banner.variable()));
        } else {
            showDigits(processor.stack.x);
        }
        return true;
    }

    /** Where the real machine has a checksum. Its method is unknown, and another figure would pass for a typing slip. */
    private void showSize(Program program) {
        show(size(program) + " BYTES");
    }

    private boolean showDialogue() {
        if (console.dialogue instanceof OperandPrompt prompt) {
            show(prompt.display());
        } else if (console.dialogue instanceof Dialogue.Menus menus) {
            String free = Memory.bytesText(processor.storage.freeNibbles());
            show(menus.open().text().replace(SoftMenu.FREE_BYTES, " ".repeat(5 - free.length()) + free));
            menus.open().choices().forEach(choice -> lit.add(Annunciator.pointer(choice.column())));
        } else if (console.dialogue instanceof Dialogue.Prefix prefix) {
            show(prefix.action().text() + " _");
        } else if (console.dialogue instanceof Catalogue catalogue) {
            lit.addAll(List.of(Annunciator.DOWN, Annunciator.UP));
            if (catalogue.ofLabels()) {
                show("LBL " + Operand.letter(catalogue.item()) + " "
                        + size(processor.storage.program().routine(catalogue.item())));
            } else {
                show(numerals.after(Operand.letter(catalogue.item()) + "=", processor.storage.value(catalogue.item())));
            }
        } else if (console.equations.isTyping()) {
            showEnd(editedLineName() + equationText(console.equations.typedWithCursor()));
        } else if (console.entry.isActive()) {
            showEnd(editedLineName() + numerals.withRadix(console.entry.display()));
        } else {
            return false;
        }
        return true;
    }

    private void showContents() {
        Banner banner = processor.banner;
        int asked = processor.questions.variable();
        if (console.equations.isListing()) {
            showScrolling(console.equations.shown().map(this::equationText).orElse("EQN LIST TOP"));
        } else if (console.programs.isActive()) {
            showLine(processor.pointer());
        } else if (banner.kind() == Banner.Kind.MESSAGE) {
            showScrolling(equationText(banner.text()));
        } else if (banner.kind() == Banner.Kind.VARIABLE) {
            showNamed(Memory.variableName(banner.variable()) + "=", processor.storage.value(banner.variable()));
        } else if (banner.kind() == Banner.Kind.INTEGRAL) {
            showNamed("∫=", processor.stack.x);
        } else if (asked != 0) {
            showNamed(Memory.variableName(asked) + "?", processor.stack.x);
        } else if (modes.base == Base.DEC || !Base.isWord(processor.stack.x)) {
            show(numerals.inX(processor.stack.x));
            lightFractionError(processor.stack.x);
        } else {
            showWindow(numerals.inX(processor.stack.x));
        }
    }

    private void showLine(int pointer) {
        Program program = processor.storage.program();
        Instruction line = pointer < 1 || pointer > program.size() ? Instruction.of(Op.STOP) : program.line(pointer);
        if (line.op() == Op.NUMBER) {
            show(numerals.onLine(program.lineName(pointer) + " ", line.number()));
        } else if (line.op() == Op.EQUATION) {
            showScrolling(program.lineName(pointer) + " " + equationText(line.equation()));
        } else {
            show(program.lineText(pointer));
        }
    }

    private void showNamed(String name, BigDecimal value) {
        show(numerals.after(name, value));
        lightFractionError(value);
    }

    private void showDigits(BigDecimal value) {
        if (modes.base == Base.DEC || !Base.isWord(value)) {
            show(modes.format.mantissa(value));
        } else {
            showWindow(numerals.inX(value));
        }
    }

    /** Right-aligned, twelve digits at a time. */
    private void showWindow(String digits) {
        reach = -((digits.length() - 1) / Lcd.CELLS);
        int offset = console.scroller.offset(reach);
        int end = digits.length() + offset * Lcd.CELLS;
        show((" ".repeat(Lcd.CELLS) + digits).substring(end, end + Lcd.CELLS));
        light(Annunciator.LEFT, offset > reach);
        light(Annunciator.RIGHT, offset < 0);
    }

    /** Only the 32SII scrolls a text; the 32S shows its start. */
    private void showScrolling(String text) {
        cells = Lcd.cellsOf(text);
        reach = console.model() == Faceplate.HP32S ? 0 : Math.max(0, cells.size() - Lcd.CELLS);
        int offset = console.scroller.offset(reach);
        cells = cells.subList(offset, cells.size());
        light(Annunciator.LEFT, offset > 0);
        light(Annunciator.RIGHT, offset < reach);
        light(Annunciator.MENU_1, offset > 0);
        light(Annunciator.MENU_6, offset < reach && console.scroller.isOn());
    }

    /** Whatever is being keyed keeps its end in view. */
    private void showEnd(String text) {
        show(text);
        light(Annunciator.LEFT, cells.size() > Lcd.CELLS);
        cells = cells.subList(Math.max(0, cells.size() - Lcd.CELLS), cells.size());
    }

    private void show(String text) {
        minus = text.startsWith("-");
        cells = Lcd.cellsOf(minus ? text.substring(1) : text);
    }

    private void lightFractionError(BigDecimal value) {
        int sign =
                modes.fraction(value).map(shown -> shown.errorSign(value.abs())).orElse(0);
        light(Annunciator.UP, sign > 0);
        light(Annunciator.DOWN, sign < 0);
    }

    private String editedLineName() {
        if (!console.programs.isActive()) {
            return "";
        }
        boolean replacing = console.equations.isReplacing();
        return (replacing ? processor.storage.program().lineName(processor.pointer()) : console.programs.nextLineName())
                + " ";
    }

    private String equationText(String text) {
        return modes.comma && console.model() == Faceplate.HP32SII ? text.replaceAll("(?<=\\d)\\.", ",") : text;
    }

    private String size(Program program) {
        String bytes = Memory.bytesText(program.nibbles(console.model()));
        return "0".repeat(5 - bytes.length()) + bytes;
    }

    private void light(Annunciator annunciator, boolean on) {
        if (on) {
            lit.add(annunciator);
        }
    }
}
