package typein.cpc.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.stream.IntStream;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Token;
import typein.cpc.syntax.Facts.Function;
import typein.cpc.syntax.Facts.Target;
import typein.cpc.syntax.Grammar;
import typein.cpc.syntax.Survey;
import typein.cpc.syntax.Type;

/** The lines, functions and commands that statements refer to. */
final class References {
    private References() {}

    static void check(List<CheckedLine> lines, Survey survey, Report report) {
        checkTargets(lines, survey.lineNumbers(), survey.isWhole(), report);
        checkFunctions(lines, survey.isWhole(), report);
        if (survey.countsOnCommands()) {
            checkCommands(lines, survey.setting().dialect(), report);
        }
    }

    /** {@code isWhole} is false if the program merges others, which may supply what is missing. */
    private static void checkTargets(
            List<CheckedLine> lines, NavigableSet<Integer> numbers, boolean isWhole, Report report) {
        Set<Integer> gaps = new HashSet<>();
        for (CheckedLine line : lines) {
            for (Target target : line.facts().targets) {
                // A merged library fills one gap with many routines, so each gap is mentioned once.
                if (!numbers.contains(target.line())
                        && !line.facts().failsAt(target.offset())
                        && (isWhole || gaps.add(numbers.lower(target.line())))) {
                    boolean isCertain = isWhole && target.isCertain() && isAsTyped(target, line);
                    String message = "line " + target.line() + " does not exist; "
                            + (isWhole ? "" : "unless it is merged in, ") + nearest(target.line(), numbers);
                    report.fault(line.range(target.offset()), "missing-line", isCertain, message);
                }
            }
        }
    }

    private static String nearest(int number, NavigableSet<Integer> numbers) {
        Integer lower = numbers.lower(number);
        Integer higher = numbers.higher(number);
        return lower != null && higher != null
                ? "the nearest are " + lower + " and " + higher
                : "the nearest is " + (lower == null ? higher : lower);
    }

    /** A number that is only a guess proves nothing. */
    private static boolean isAsTyped(Target target, CheckedLine line) {
        return line.typed().targets.stream().anyMatch(typed -> typed.line() == target.line());
    }

    /** An RSX is installed by machine code, so a program that calls none of its own has only the disc's. */
    private static void checkCommands(List<CheckedLine> lines, Dialect dialect, Report report) {
        for (CheckedLine line : lines) {
            for (Token token : line.source().tokens(dialect)) {
                if (token.kind() == Token.Kind.RSX && !Grammar.isDiscCommand(token.text())) {
                    String message = "nothing in this program installs " + token.text()
                            + "; check its spelling, or first run the program that adds it";
                    report.warning(line.source().range(token.start(), token.end()), "needs", message);
                    return;
                }
            }
        }
    }

    private static void checkFunctions(List<CheckedLine> lines, boolean isWhole, Report report) {
        Map<String, Set<List<Type>>> definitions = new HashMap<>();
        boolean isSure = isWhole;
        for (CheckedLine line : lines) {
            for (Function function : line.facts().functions) {
                if (function.isDefinition()) {
                    isSure &= line.facts().faults.isEmpty();
                    definitions
                            .computeIfAbsent(Names.stem(function.name()), name -> new LinkedHashSet<>())
                            .add(function.arguments());
                }
            }
        }
        for (CheckedLine line : lines) {
            for (Function call : line.facts().functions) {
                Set<List<Type>> forms = definitions.getOrDefault(Names.stem(call.name()), Set.of());
                if (forms.stream().noneMatch(form -> suits(call.arguments(), form))) {
                    report.fault(
                            line.range(call.offset()), "function", isSure && call.isCertain(), complaint(call, forms));
                }
            }
        }
    }

    private static boolean suits(List<Type> arguments, List<Type> parameters) {
        return arguments.size() == parameters.size()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> arguments.get(i).suits(parameters.get(i)));
    }

    private static String complaint(Function call, Set<List<Type>> forms) {
        String name = "FN" + call.name();
        if (forms.isEmpty()) {
            return name + " is never defined; check its name against the DEF FN lines";
        }
        List<String> nouns = new ArrayList<>();
        forms.iterator().next().forEach(type -> nouns.add(type.noun));
        return "these arguments do not suit the DEF of " + name + "; the form is " + name
                + (nouns.isEmpty() ? "" : "(" + String.join(",", nouns) + ")");
    }
}
