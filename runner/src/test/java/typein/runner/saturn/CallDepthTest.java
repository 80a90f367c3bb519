package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import typein.hp.saturn.Disassembler;

/**
 * The Saturn has eight return levels, and a ninth call silently loses the oldest. That would show only if a key came at
 * the deepest moment, so every path through the ROM is walked instead.
 */
class CallDepthTest {
    private static final Pattern BRANCH = Pattern.compile("GO\\w+ &(\\w{5})$");
    private static final Pattern LEAVES = Pattern.compile("RTN|RTNSC|RTNCC|RTI|PC=C|(GOTO|GOLONG|GOVLNG) .*");

    private final Map<Integer, Integer> depths = new HashMap<>();

    @Test
    void theDeepestCallLeavesRoomForAnInterrupt() {
        int main = Math.max(depthBelow(at("start")), depthBelow(at("main_loop")));
        assertThat(main + 1 + depthBelow(at("interrupt"))).isLessThanOrEqualTo(8);
        assertThat(depths).containsKeys(at("shift_accumulator_left"), at("put_cell"), at("reverse"));
    }

    private int depthBelow(int entry) {
        if (!depths.containsKey(entry)) {
            depths.put(entry, walk(entry));
        }
        return depths.get(entry);
    }

    private int walk(int entry) {
        int deepest = 0;
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> work = new ArrayDeque<>(List.of(entry));
        while (!work.isEmpty()) {
            int address = work.pop();
            // The main loop empties the stack.
            if (!seen.add(address) || (address == at("main_loop") && address != entry)) {
                continue;
            }
            Disassembler.Line line =
                    Disassembler.disassemble(FreeFirmware.ROM::nibble, address, any -> Optional.empty());
            Matcher branch = BRANCH.matcher(line.text());
            int target = branch.find() ? Integer.parseInt(branch.group(1), 16) : -1;
            if (line.isCall()) {
                deepest = Math.max(deepest, 1 + depthBelow(target));
            } else if (target >= 0) {
                work.push(target);
            } else if (line.text().equals("PC=C")) {
                work.addAll(tableAt(address));
            }
            boolean textFollows = line.isCall() && (target == at("fail") || target == at("show_note"));
            if (!textFollows && !LEAVES.matcher(line.text()).matches()) {
                work.push(address + line.length());
            }
        }
        return deepest;
    }

    /** Where each of the three computed jumps may go. */
    private static List<Integer> tableAt(int address) {
        if (address == at("go_to_c")) {
            return words(at("chords") + 2, 6, 6);
        }
        if (address + 4 == at("press.dialogues")) {
            return words(at("press.dialogues"), 8, 4);
        }
        assertThat(address + 4).isEqualTo(at("execute.number"));
        List<Integer> routines = new ArrayList<>(words(at("plain_routines"), 0x80 + 0x50, 4));
        routines.add(at("op_message"));
        return routines;
    }

    private static List<Integer> words(int start, int count, int stride) {
        return IntStream.range(0, count)
                .mapToObj(row -> IntStream.range(0, 4)
                        .map(i -> FreeFirmware.ROM.nibble(start + stride * row + i) << 4 * i)
                        .sum())
                .toList();
    }

    private static int at(String symbol) {
        return FreeFirmware.SYMBOLS.value(symbol);
    }
}
