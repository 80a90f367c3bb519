package typein.cpc.syntax;

import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;

/** What shows of a whole program in its tokens, before any line is parsed. */
public final class Survey {
    /** KL ROM WALK, which has other ROMs add their commands. */
    private static final String WAKE_ROMS = "&BCCB";

    /** Every keyword that the program uses, and "ON ERROR" if it sets a trap. */
    private final Set<String> keywords = new HashSet<>();

    private final Set<Character> stringLetters = new HashSet<>();
    private final NavigableMap<Integer, List<Token>> lines;
    private final Setting setting;
    private final boolean areAll;
    private boolean makesHex;
    private boolean callsOwnCode;

    /** {@code lines} are by number. */
    public Survey(NavigableMap<Integer, List<Token>> lines, Dialect dialect) {
        this(lines, dialect, true);
    }

    /** {@code areAll} is false for the start of a program. */
    public Survey(NavigableMap<Integer, List<Token>> lines, Dialect dialect, boolean areAll) {
        this.areAll = areAll;
        this.lines = lines;
        lines.values().forEach(this::add);
        setting = new Setting(dialect, stringLetters, new Subroutines(lines)::returns);
    }

    private void add(List<Token> line) {
        String previous = "";
        for (Token token : line) {
            if (previous.equals("CALL") && token.kind() != Kind.BLANK) {
                callsOwnCode |=
                        !Subroutines.isFirmwareEntry(token) || token.text().equalsIgnoreCase(WAKE_ROMS);
                previous = "";
            }
            if (token.kind() == Kind.KEYWORD) {
                keywords.add(previous.equals("ON") && token.text().equals("ERROR") ? "ON ERROR" : token.text());
                previous = token.text();
            } else if (token.kind() == Kind.PLAIN_TEXT && previous.equals("DEFSTR")) {
                Parser.letters(token.text()).ifPresent(stringLetters::addAll);
            } else if (token.kind() == Kind.STRING) {
                makesHex |=
                        token.text().equalsIgnoreCase("\"&\"") || token.text().equalsIgnoreCase("\"&H\"");
            }
        }
    }

    public Setting setting() {
        return setting;
    }

    public NavigableMap<Integer, List<Token>> lines() {
        return lines;
    }

    public boolean uses(String keyword) {
        return keywords.contains(keyword);
    }

    /** Whether all the program's lines are here. */
    public boolean isWhole() {
        return areAll && !uses("MERGE");
    }

    /** Whether it calls machine code other than the firmware's. */
    public boolean callsOwnCode() {
        return callsOwnCode;
    }

    /** Whether it puts an ampersand before strings, as a loader of machine code does with its DATA. */
    public boolean makesHex() {
        return makesHex;
    }
}
