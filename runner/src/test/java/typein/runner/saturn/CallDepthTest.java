package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import typein.hp.saturn.Disassembler;
import typein.roms.Symbols;

/**
 * The Saturn has eight return levels, and a ninth call silently loses the oldest. That would show only if a key came at
 * the deepest moment, so every path through the ROM is walked instead, through machine code and formulas.
 */
class CallDepthTest {
    private static final int LEVELS = 8;
    private static final Pattern BRANCH = Pattern.compile("GO\\w+ &(\\w{5})$");
    private static final Pattern LEAVES = Pattern.compile("RTN|RTNSC|RTNCC|RTI|PC=C|(GOTO|GOLONG|GOVLNG) .*");
    private static final int WORD = 4;
    private static final int TARGET = 3;

    /** An address, and the levels in use there. */
    private record Place(int address, int depth) {}

    /** Each place that has been reached, and the one before it. */
    private final Map<Place, Place> seen = new HashMap<>();

    private final Deque<Place> work = new ArrayDeque<>();

    private Place current;

    @Test
    void theDeepestCallLeavesRoomForAnInterrupt() {
        int interrupt = 1 + deepestBelow(at("interrupt")).depth();
        Place deepest = deepestBelow(at("start"));
        assertThat(deepest.depth() + interrupt).as(() -> callsTo(deepest)).isLessThanOrEqualTo(LEVELS);
        assertThat(seen.keySet().stream().map(Place::address))
                .contains(at("put_cell"), at("reverse"), at("raise_to_m"), at("extrapolate"), at("secant"));
    }

    private Place deepestBelow(int entry) {
        seen.clear();
        current = null;
        reach(entry, 0);
        while (!work.isEmpty()) {
            current = work.pop();
            if (current.address() >= at("formulas")) {
                step(current.address(), current.depth());
            } else {
                instruction(current.address(), current.depth());
            }
        }
        return Collections.max(seen.keySet(), Comparator.comparing(Place::depth));
    }

    private String callsTo(Place last) {
        return Stream.iterate(last, place -> seen.get(place) != null, seen::get)
                .filter(place -> place.depth() > seen.get(place).depth())
                .map(place -> nameOf(place.address()))
                .collect(Collectors.joining(" from "));
    }

    /** The main loop empties the stack. */
    private void reach(int address, int depth) {
        Place place = new Place(address, address == at("main_loop") ? 0 : Math.max(0, depth));
        if (depth <= LEVELS && !seen.containsKey(place)) {
            seen.put(place, current);
            work.push(place);
        }
    }

    private void instruction(int address, int depth) {
        Disassembler.Line line = Disassembler.disassemble(FreeFirmware.ROM::nibble, address, any -> Optional.empty());
        Matcher branch = BRANCH.matcher(line.text());
        int target = branch.find() ? Integer.parseInt(branch.group(1), 16) : -1;
        int below = depth + (line.isCall() ? 1 : 0);
        if (target == at("run_formula")) {
            // Its address has just been loaded, unless it comes from the table of routines.
            int formula = value(address - 5, 5);
            if (formula >= at("formulas") && formula < at("ROM_END")) {
                reach(formula, below);
            }
        } else if (target >= 0) {
            reach(target, below);
        } else if (line.text().equals("PC=C")) {
            tableAt(address).forEach(routine -> reach(routine, depth));
        }
        boolean textFollows = line.isCall() && (target == at("fail") || target == at("show_note"));
        if (!textFollows && !LEAVES.matcher(line.text()).matches()) {
            reach(address + line.length(), depth - (line.text().equals("C=RSTK") ? 1 : 0));
        }
    }

    /** The interpreter calls each step's routine, but those that steer the formula are followed here instead. */
    private void step(int address, int depth) {
        int routine = value(at("steps") + WORD * value(address, 1), WORD);
        int next = address + 1;
        if (routine == at("step_do") || routine == at("step_go")) {
            reach(target(next), depth + (routine == at("step_do") ? 1 : 0));
            next += TARGET;
        } else if (routine == at("step_apply")) {
            routine = value(next, WORD);
            next += WORD;
            if (routine == at("add_products") || routine == at("add_cross_products")) {
                next = pastOperand(pastOperand(pastOperand(pastOperand(next))));
            }
        } else if (routine == at("step_if")) {
            next = pastOperand(next) + 1 + TARGET;
            reach(target(next - TARGET), depth);
        } else if (!List.of(at("long_negate"), at("long_absolute"), at("step_done"))
                .contains(routine)) {
            next = pastOperand(next);
        }
        if (routine == at("step_save") && kindOf(address + 1) != at("A_REAL")) {
            reach(at("locate"), depth + 2); // Only a real is rounded.
        } else if (routine != at("step_do") && routine != at("step_done")) {
            reach(routine, depth + 1);
        }
        if (routine != at("step_go") && routine != at("step_done") && !leavesFormula(routine)) {
            reach(next, depth);
        }
    }

    private static boolean leavesFormula(int routine) {
        return (routine >= at("fail_divide_by_0") && routine < at("fail"))
                || List.of(at("offer_sample"), at("end_job"), at("end_job_without_root"))
                        .contains(routine);
    }

    private static int kindOf(int mention) {
        int row = value(mention, 1);
        int firstLong = at("SHORT_OPERANDS");
        row = row < firstLong ? row : firstLong + 16 * (row - firstLong) + value(mention + 1, 1);
        return value(at("operands") + 6 * row + 5, 1) & ~at("IN_JOB");
    }

    private static int pastOperand(int address) {
        return address + (value(address, 1) < at("SHORT_OPERANDS") ? 1 : 2);
    }

    private static int target(int address) {
        return at("FORMULA_PAGE") + value(address, TARGET);
    }

    /** Where each of the three computed jumps outside the interpreter may go. */
    private static List<Integer> tableAt(int address) {
        if (address == at("go_to_c")) {
            return words(at("chords") + 2, 6, 6);
        }
        if (address + WORD == at("press.dialogues")) {
            return words(at("press.dialogues"), at("IN_ENTRY") + 1, WORD);
        }
        assertThat(address).isEqualTo(at("execute.enter"));
        List<Integer> routines =
                new ArrayList<>(words(at("plain_routines"), (at("routines_end") - at("plain_routines")) / WORD, WORD));
        routines.add(at("op_message"));
        return routines;
    }

    private static List<Integer> words(int start, int count, int stride) {
        return IntStream.range(0, count)
                .mapToObj(row -> value(start + stride * row, WORD))
                .toList();
    }

    private static int value(int address, int nibbles) {
        return IntStream.range(0, nibbles)
                .map(i -> FreeFirmware.ROM.nibble(address + i) << 4 * i)
                .sum();
    }

    private static String nameOf(int address) {
        return FreeFirmware.SYMBOLS.all().stream()
                .filter(symbol -> symbol.value() == address && symbol.section().equals("rom"))
                .map(Symbols.Symbol::name)
                .findFirst()
                .orElse(Integer.toHexString(address));
    }

    private static int at(String symbol) {
        return FreeFirmware.SYMBOLS.value(symbol);
    }
}
