package typein.cpc.syntax;

import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;

/** What shows of a whole program in its tokens, before any line is parsed. */
public final class Survey {
    /** KL ROM WALK, which has other ROMs add their commands. */
    private static final String WAKE_ROMS = "&BCCB";

    /** Every keyword that the program uses, and "ON ERROR" if it sets a trap. */
    private final Set<String> keywords = new HashSet<>();

    private final Set<Character> stringLetters = new HashSet<>();
    private final NavigableMap<Integer, SourceLine> lines;
    private final Setting setting;
    private final boolean areAll;
    private boolean makesHex;
    private boolean callsOwnCode;
    private boolean hasCommands;

    /** {@code lines} are by number. {@code areAll} is false for the start of a program. */
    public Survey(NavigableMap<Integer, SourceLine> lines, Dialect dialect, boolean areAll) {
        this.areAll = areAll;
        this.lines = lines;
        for (SourceLine line : lines.values()) {
            add(line.tokens(dialect));
        }
        setting = new Setting(dialect, stringLetters, new Subroutines(lines, dialect)::returns);
    }

    private void add(List<Token> line) {
        String keyword = "";
        for (Token token : line) {
            String text = token.text();
            if (keyword.equals("CALL")) {
                callsOwnCode |= !Subroutines.isFirmwareEntry(token) || text.equalsIgnoreCase(WAKE_ROMS);
                keyword = "";
            }
            if (token.kind() == Kind.KEYWORD) {
                keywords.add(keyword.equals("ON") && text.equals("ERROR") ? "ON ERROR" : text);
                keyword = text;
            } else if (token.kind() == Kind.PLAIN_TEXT && keyword.equals("DEFSTR")) {
                stringLetters.addAll(Parser.letters(text));
            } else if (token.kind() == Kind.STRING) {
                makesHex |= text.equals("\"&\"") || text.equalsIgnoreCase("\"&H\"");
            }
            hasCommands |= token.kind() == Kind.RSX;
        }
    }

    public Setting setting() {
        return setting;
    }

    public NavigableSet<Integer> lineNumbers() {
        return lines.navigableKeySet();
    }

    public boolean uses(String keyword) {
        return keywords.contains(keyword);
    }

    /** Whether all the program's lines are here. */
    public boolean isWhole() {
        return areAll && !uses("MERGE");
    }

    /** Whether it has bar commands, and calls no machine code but the firmware's that could install them. */
    public boolean countsOnCommands() {
        return hasCommands && !callsOwnCode && isWhole();
    }

    /** Whether it puts an ampersand before strings, as a loader of machine code does with its DATA. */
    public boolean makesHex() {
        return makesHex;
    }
}
