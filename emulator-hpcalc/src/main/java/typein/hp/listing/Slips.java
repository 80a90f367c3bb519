package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import typein.hp.listing.Patterns.Rule;
import typein.hp.model.Equation;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.number.Reals;
import typein.hp.panel.LcdFont;
import typein.machine.text.Edit;
import typein.machine.text.Finding;

/** What to say of words that cannot be taken as they are written. */
final class Slips {
    /** How a line starts that only another calculator has, and what it is. */
    private static final List<Rule> FOREIGN = List.of(
            new Rule(
                    "(?i)(GTO|XEQ) ?[A-Z]\\d{3}\\b",
                    "a jump to a line number, which is the HP 35s's; put a label there"),
            new Rule("(?i)(GTO|XEQ) [A-Z]:\\w", "a call into another DM32 state file; copy that routine into this one"),
            new Rule(
                    "(?i)(REG[XYZT]|IDIV|INT÷|RMDR|CLSTK|(STO|RCL).? ?\\(J\\))",
                    "an instruction of the HP 33s, 35s or DM32"),
            new Rule(
                    "(?i)[×♦▸]?(LBL|XEQ|GTO) ?(\"|\\^T|ᵀ)|(STO|RCL).? (ST|IND)\\b|(AVIEW|ARCL|PROMPT|MVAR)\\b",
                    "an instruction of the HP-41 or HP-42S"),
            new Rule(
                    "(?i)(LBL|GTO|GSB) ?\\.?\\d|(STO|RCL).? ?[.\\d]\\d|[fg] \\S|4[2-5],\\d",
                    "from a calculator with numbered labels or registers, such as the HP-15C, 41 or 42S"));

    private Slips() {}

    /** For the words from this one on, which are no instruction. */
    static Optional<Finding> ofAnotherMachine(Word word, String text) {
        return FOREIGN.stream()
                .filter(sign -> Patterns.matcher(text, sign.regex()).lookingAt())
                .findFirst()
                .map(sign -> word.error(
                        "other-machine",
                        Word.quoted(text) + " is " + sign.meaning()
                                + (sign.meaning().contains(";")
                                        ? ""
                                        : "; look for a version for the HP-32S or 32SII")));
    }

    static Optional<Finding> inEquation(Word word, String equation) {
        return Optional.of(equation)
                .filter(Equation::raisesSign)
                .map(text -> word.warning(
                        "signed-power",
                        "a sign binds tighter than ^ on the 32SII, so -X^2 in " + Word.quoted(text)
                                + " is (-X)^2; write -(X^2) if that is meant"));
    }

    /** For a text that starts at this word, and is no instruction. */
    static Finding unknown(Word word, String text) {
        if (fits(text, "(?i)EQN:?")) {
            return word.error("equation", "this is no equation; write every ×, or put a message in quotes");
        }
        Optional<Op> function = Spellings.function(text);
        if (function.isPresent() && function.get().operand() != Operand.NONE) {
            return word.error("syntax", function.get().text() + " needs " + operandOf(function.get()) + " after it");
        }
        String name = Word.quoted(text);
        if (fits(text, "(?=.*\\d)-?[0-9.OolI]{2,13}") && fits(text, ".*[OolI].*")) {
            String digits = text.replaceAll("[Oo]", "0").replaceAll("[lI]", "1");
            return word.error("syntax", name + " has a letter for a digit; did you mean " + digits + "?")
                    .withCure(new Edit(word.range(), digits));
        }
        Optional<String> nearest = Spellings.nearest(text);
        Finding finding = word.error(
                "syntax",
                "there is no instruction " + name + "; "
                        + nearest.map(near -> "did you mean " + near + "?")
                                .orElseGet(() -> "the nearest is " + Spellings.leastUnlike(name)
                                        + ", but put ; before a comment, and a message in quotes"));
        return nearest.filter(near -> text.equals(word.text()))
                .map(near -> finding.withCure(new Edit(word.range(), near)))
                .orElse(finding);
    }

    static Optional<Finding> inNumber(Word word, BigDecimal written) {
        BigDecimal held = Reals.fit(written);
        if (Reals.overflows(written) || written.signum() != held.signum()) {
            return Optional.of(word.error(
                    "range", Word.quoted(word.text()) + " is out of range; use 1E-499 to 9.99999999999E499"));
        }
        return written.compareTo(held) == 0
                ? Optional.empty()
                : Optional.of(word.warning(
                        "range", "a number has 12 digits, so this one is read as " + Reals.shortText(held)));
    }

    static Optional<Finding> inMessage(Word word, String message) {
        return LcdFont.split(message).stream()
                .filter(character -> !Instruction.canShow(character))
                .findFirst()
                .map(character -> word.error(
                        "message", "the display has no " + Word.quoted(character) + "; take it out of the message"));
    }

    private static String operandOf(Op op) {
        return switch (op.operand()) {
            case VARIABLE -> "a variable (A to Z, i or (i))";
            case FLAG, PLACES -> "a number from 0 to 11";
            case LABEL -> "a label (A to Z, or (i))";
            default -> "a label (A to Z)";
        };
    }
}
