package typein.cpc.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.check.Choice.Sign;

/** Finds the model whose memory a listing counts on, by what it POKEs and by the MEMORY that it asks for. */
final class AddressSigns {
    /** The system variables that listings poke, as first and last addresses. The two models keep them apart. */
    private static final int[] OF_464 = {
        0xAC01, 0xAC06, 0xAC23, 0xAC24, 0xAC32, 0xAC33, 0xAE30, 0xAE31, 0xAE45, 0xAE45, 0xAE79, 0xAE8A, 0xB08B, 0xB090,
        0xB187, 0xB18A, 0xB1C8, 0xB1FA, 0xB285, 0xB297, 0xB2C3, 0xB339, 0xB34C, 0xB43B, 0xB4E0, 0xB4EA, 0xB800, 0xB800,
        0xB84C, 0xB867, 0xB8D1, 0xB8D2, 0xB8E4, 0xB8E7, 0xB8F7, 0xB8F7
    };

    private static final int[] OF_6128 = {
        0xAC08, 0xAC09, 0xAC18, 0xAC19, 0xAE17, 0xAE18, 0xAE2C, 0xAE2C, 0xAE5C, 0xAE6D, 0xB06F, 0xB070, 0xB113, 0xB113,
        0xB62A, 0xB634, 0xB693, 0xB6A4, 0xB726, 0xB737, 0xB7C3, 0xB7F5, 0xB8B4, 0xB8B7
    };

    /** Where a disc ROM has its workspace. */
    private static final int[] TAPE_ONLY_MEMORY = {0xA6FC, 0xABFF};

    /** The bytes by which programs tell the model. */
    private static final Set<Integer> MODEL_BYTES = Set.of(6, 0x39, 0xAC08, 0xAE64, 0xBB5B, 0xBD35, 0xBD38, 0xBD71);

    private final Map<Dialect, Sign<Dialect>> signs = new EnumMap<>(Dialect.class);

    /** The variables that go into the address of a POKE. */
    private final Set<String> pointers = new HashSet<>();

    private boolean testsModel;

    /** For each line that has POKE, PEEK or MEMORY. */
    void look(SourceLine line) {
        List<Token> tokens = tokensOf(line);
        boolean inAddress = false;
        boolean isCertain = true;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            String text = token.text();
            inAddress = text.equals("POKE") || (inAddress && !text.equals(",") && token.kind() != Kind.COLON);
            isCertain &= !text.equals("IF");
            if (token.kind() == Kind.VARIABLE && inAddress) {
                pointers.add(Names.stem(text));
            } else if (token.kind() == Kind.NUMBER) {
                int address = addressAt(tokens, i);
                String before = textAt(tokens, startOf(tokens, i) - 1);
                if (before.equals("PEEK")) {
                    testsModel |= MODEL_BYTES.contains(address);
                } else if (inAddress) {
                    poked(line, token, address);
                } else if (before.equals("MEMORY") && isCertain && isAmong(address, TAPE_ONLY_MEMORY)) {
                    if (i + 1 == tokens.size() || !"+-*/\\".contains(textAt(tokens, i + 1))) {
                        add(Dialect.BASIC_1_0, line, token, "asks for more MEMORY than a CPC with a disc drive has");
                    }
                }
            }
        }
    }

    /** Once all lines have been looked at. One that pokes both models' variables has some way to choose, too. */
    List<Sign<Dialect>> signs(Collection<SourceLine> lines) {
        if (!pointers.isEmpty()) {
            lines.forEach(this::findPointers);
        }
        return new ArrayList<>(testsModel || signs.size() > 1 ? List.of() : signs.values());
    }

    /** Finds the addresses that a pointer is given, by an assignment or as a loop starts. */
    private void findPointers(SourceLine line) {
        List<Token> tokens = tokensOf(line);
        for (int i = 0; i < tokens.size(); i++) {
            int name = startOf(tokens, i) - 2;
            if (tokens.get(i).kind() == Kind.NUMBER
                    && name >= 0
                    && textAt(tokens, name + 1).equals("=")
                    && tokens.get(name).kind() == Kind.VARIABLE
                    && pointers.contains(Names.stem(textAt(tokens, name)))
                    && (name == 0
                            || tokens.get(name - 1).kind() == Kind.COLON
                            || List.of("FOR", "LET", "THEN", "ELSE").contains(textAt(tokens, name - 1)))) {
                poked(line, tokens.get(i), addressAt(tokens, i));
            }
        }
    }

    private void poked(SourceLine line, Token token, int address) {
        boolean isOld = isAmong(address, OF_464);
        if (isOld || isAmong(address, OF_6128)) {
            String what = String.format("POKEs &%04X, a variable of the %s", address, isOld ? "464" : "6128");
            add(isOld ? Dialect.BASIC_1_0 : Dialect.BASIC_1_1, line, token, what);
        }
    }

    private void add(Dialect dialect, SourceLine line, Token token, String what) {
        signs.putIfAbsent(
                dialect,
                new Sign<>(dialect, line.range(token.start(), token.end()), "line " + line.number() + " " + what));
    }

    private static List<Token> tokensOf(SourceLine line) {
        List<Token> tokens = new ArrayList<>(line.tokens(Dialect.BASIC_1_1));
        tokens.removeIf(token -> token.text().equals("("));
        return tokens;
    }

    private static String textAt(List<Token> tokens, int index) {
        return index < 0 ? "" : tokens.get(index).text();
    }

    /** Where a number starts, with its sign. */
    private static int startOf(List<Token> tokens, int number) {
        return textAt(tokens, number - 1).equals("-") ? number - 1 : number;
    }

    private static int addressAt(List<Token> tokens, int number) {
        double value = tokens.get(number).value();
        return (int) (startOf(tokens, number) < number ? -value : value) & 0xFFFF;
    }

    private static boolean isAmong(int address, int[] ranges) {
        int at = Arrays.binarySearch(ranges, address);
        // A miss tells how many bounds lie below, and an odd number of them is within a range.
        return at >= 0 || (-at - 1) % 2 == 1;
    }
}
