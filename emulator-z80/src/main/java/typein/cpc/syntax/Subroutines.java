package typein.cpc.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;

/** Knows which subroutines are sure to come back, so that what follows their GOSUB is sure to run. */
final class Subroutines {
    private static final Set<String> WAYS_OUT = Set.of(
            "AUTO", "CALL", "CHAIN", "CLEAR", "CONT", "DELETE", "EDIT", "END", "ERROR", "LIST", "LOAD", "MERGE", "NEW",
            "RENUM", "RESUME", "RUN", "STOP");

    /** Both keep the time linear. */
    private static final int LONGEST = 100;

    private static final int DEEPEST = 20;

    private final NavigableMap<Integer, SourceLine> lines;
    private final Dialect dialect;
    private final Map<Integer, Boolean> known = new HashMap<>();

    Subroutines(NavigableMap<Integer, SourceLine> lines, Dialect dialect) {
        this.dialect = dialect;
        this.lines = lines;
    }

    /** True only for a block that ends in a plain RETURN and has no other way out. */
    boolean returns(int first) {
        return returns(first, 0);
    }

    private boolean returns(int first, int depth) {
        // One that calls itself finds the false.
        if (known.putIfAbsent(first, false) == null && depth < DEEPEST && lines.containsKey(first)) {
            known.put(first, scan(first, depth));
        }
        return known.getOrDefault(first, false);
    }

    private boolean scan(int first, int depth) {
        List<Integer> jumps = new ArrayList<>();
        int length = 0;
        for (SourceLine line : lines.tailMap(first).values()) {
            String keyword = "";
            boolean isConditional = false;
            for (Cursor in = new Cursor(line.tokens(dialect)); !in.isAtLineEnd(); ) {
                Token token = in.next();
                if (token.kind() == Kind.KEYWORD) {
                    keyword = token.text();
                    isConditional |= keyword.equals("IF") || keyword.equals("ELSE") || keyword.equals("ON");
                    if (keyword.equals("RETURN") && !isConditional) {
                        return jumps.stream().allMatch(to -> to >= first && to <= line.number());
                    }
                    if (mayLeave(keyword, in) || (keyword.equals("GOTO") && !isConditional)) {
                        return false;
                    }
                } else if (token.kind() == Kind.LINE_NUMBER && !keyword.equals("RESTORE")) {
                    int to = Integer.parseInt(token.text());
                    if (!keyword.equals("GOSUB")) {
                        jumps.add(to);
                    } else if (!returns(to, depth + 1)) {
                        return false;
                    }
                } else if (token.kind() == Kind.RSX) {
                    return false;
                }
            }
            if (++length == LONGEST) {
                return false;
            }
        }
        return false;
    }

    private static boolean mayLeave(String keyword, Cursor rest) {
        return switch (keyword) {
            case "CALL" -> !isFirmwareEntry(rest.peek());
            case "WHILE" -> isConstant(rest);
            default -> WAYS_OUT.contains(keyword);
        };
    }

    /** Other machine code may never come back. */
    static boolean isFirmwareEntry(Token address) {
        return address.text().startsWith("&")
                && address.kind() == Kind.NUMBER
                && address.value() >= 0xBB00
                && address.value() < 0xBE00;
    }

    /** Whether a condition starts as that of WHILE 1 or WHILE -1 does. */
    static boolean isConstant(Cursor condition) {
        return condition.is(Kind.NUMBER) || condition.is("-");
    }
}
