package typein.runner.cpc.media;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Lister;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Tokeniser;
import typein.cpc.media.CpcFile;
import typein.cpc.media.DiscName;
import typein.cpc.text.Country;

/**
 * A statement that spells out the name of a file.
 *
 * @param name in upper case and without a "!"; empty for the next file on a tape
 */
public record FileUse(String name, Role role) {
    /** The statements that name a file. */
    private static final Set<String> COMMANDS = Set.of("LOAD", "RUN", "CHAIN", "MERGE", "OPENIN", "OPENOUT", "SAVE");

    private static final Set<String> RUNS = Set.of("RUN", "CHAIN", "MERGE");

    /** What the file is taken for. */
    public enum Role {
        /** It is opened for reading, or nothing is known. */
        DATA,
        PROGRAM,
        /** It is loaded to an address. */
        MEMORY,
        OUTPUT
    }

    static List<FileUse> in(CpcFile file) {
        return linesOf(file, program -> program.mayHave(COMMANDS)).stream()
                .flatMap(line -> in(Tokeniser.tokens(line, Dialect.BASIC_1_1)).stream())
                .toList();
    }

    /** For one line. */
    public static List<FileUse> in(List<Token> tokens) {
        List<FileUse> uses = new ArrayList<>();
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i).kind() == Token.Kind.STRING
                    && COMMANDS.contains(tokens.get(i - 1).text())) {
                String next = i + 1 < tokens.size() ? tokens.get(i + 1).text() : "";
                Role role = switch (tokens.get(i - 1).text()) {
                    case "LOAD" -> next.equals(",") ? Role.MEMORY : Role.PROGRAM;
                    case "OPENIN" -> Role.DATA;
                    case "OPENOUT", "SAVE" -> Role.OUTPUT;
                    default -> Role.PROGRAM;
                };
                if (!next.equals("+")) {
                    uses.add(new FileUse(plain(tokens.get(i).text().replace("\"", "")), role));
                }
            }
        }
        return uses;
    }

    /** For each name that a program works out as it runs, how it is known to start: with LEVEL, or with nothing. */
    static List<String> startsOfComputedNames(CpcFile file) {
        List<String> starts = new ArrayList<>();
        for (String line : linesOf(file)) {
            List<Token> tokens = Tokeniser.tokens(line, Dialect.BASIC_1_1);
            for (int i = 1; i < tokens.size(); i++) {
                Token command = tokens.get(i - 1);
                Token name = tokens.get(i);
                boolean reads = command.kind() == Token.Kind.KEYWORD
                        && (RUNS.contains(command.text()) || command.text().matches("LOAD|OPENIN"));
                boolean joined =
                        i + 1 < tokens.size() && tokens.get(i + 1).text().equals("+");
                if (reads && name.kind() == Token.Kind.STRING && joined) {
                    starts.add(plain(name.text().replace("\"", "")));
                } else if ((reads || command.text().equals("@")) && name.text().endsWith("$")) {
                    starts.add(""); // The address of a string is for machine code, which may open it.
                }
            }
        }
        return starts;
    }

    static List<String> linesOf(CpcFile file) {
        return linesOf(file, program -> program);
    }

    private static List<String> linesOf(CpcFile file, UnaryOperator<Program> part) {
        List<String> lines = List.of();
        if (file.isAscii()) {
            lines = Listing.read(Listing.cpcText(file.data()), Country.UK).lines().stream()
                    .map(SourceLine::text)
                    .toList();
        } else if (file.isBasic()) {
            lines = Program.parse(file.data()).map(part).map(Lister::lines).orElse(lines);
        }
        return lines;
    }

    /** A name as a program writes it, in the form in which names are compared. */
    static String plain(String name) {
        return name.substring(name.startsWith("!") ? 1 : 0).strip().toUpperCase(Locale.ROOT);
    }

    boolean suitsDisc() {
        return DiscName.parse(name).isPresent();
    }

    boolean readsNextFile() {
        return name.isEmpty() && role != Role.OUTPUT;
    }
}
