package typein.cpc.syntax;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the grammar's rules into words, for messages. */
final class Forms {
    private Forms() {}

    /** How the manual would write it. */
    static String usage(Rule rule) {
        if (rule instanceof Rule.Word word) {
            return Character.isLetter(word.text().charAt(0)) ? " " + word.text() + " " : word.text();
        } else if (rule instanceof Rule.Sequence sequence) {
            return sequence.rules().stream().map(Forms::usage).collect(Collectors.joining());
        } else if (rule instanceof Rule.Choice choice) {
            return either(choice.rules().stream().map(one -> usage(one).strip()));
        } else if (rule instanceof Rule.Repeat repeat) {
            return "[" + usage(repeat.rule()).strip() + (repeat.most() > 1 ? "...]" : "]");
        }
        return rule instanceof Rule.Value value ? value.type().noun : ((Rule.Part) rule).usage;
    }

    /** What a rule may start with. */
    static String firsts(Rule rule) {
        if (rule instanceof Rule.Choice choice) {
            return either(choice.rules().stream().map(Forms::firsts));
        } else if (rule instanceof Rule.Sequence sequence) {
            Stream<Rule> needed = sequence.rules().stream().filter(item -> !(item instanceof Rule.Repeat));
            return needed.findFirst().map(Forms::firsts).orElse("");
        } else if (rule instanceof Rule.Word word) {
            return describe(word.text());
        }
        return usage(rule).isEmpty() ? "" : "a " + usage(rule);
    }

    private static String either(Stream<String> ways) {
        return ways.filter(way -> !way.isEmpty()).collect(Collectors.joining(" or "));
    }

    static String describe(String text) {
        return switch (text) {
            case "," -> "a comma";
            case ";" -> "a semicolon";
            case "." -> "a full stop";
            case "(" -> "an opening bracket";
            case ")" -> "a closing bracket";
            default -> text;
        };
    }
}
