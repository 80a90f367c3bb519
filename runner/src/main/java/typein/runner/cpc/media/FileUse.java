package typein.runner.cpc.media;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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
    private static final Map<String, Role> COMMANDS = Map.of(
            "RUN", Role.PROGRAM,
            "CHAIN", Role.PROGRAM,
            "MERGE", Role.PROGRAM,
            "LOAD", Role.PROGRAM,
            "OPENIN", Role.DATA,
            "OPENOUT", Role.OUTPUT,
            "SAVE", Role.OUTPUT);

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
        return commandLines(file).flatMap(line -> in(line).stream()).toList();
    }

    /** Whether it reads a file, by a name that it spells out or works out. */
    static boolean readsAny(CpcFile file) {
        List<String> computed = new ArrayList<>();
        return commandLines(file)
                        .flatMap(line -> in(line, computed::add).stream())
                        .anyMatch(use -> use.role != Role.OUTPUT)
                || !computed.isEmpty();
    }

    private static Stream<List<Token>> commandLines(CpcFile file) {
        return linesOf(file, program -> program.mayHave(COMMANDS.keySet()));
    }

    /** For one line. */
    public static List<FileUse> in(List<Token> tokens) {
        return in(tokens, start -> {});
    }

    /** For each name that a program works out as it runs, how it is known to start: with LEVEL, or with nothing. */
    static List<String> startsOfComputedNames(CpcFile file) {
        List<String> starts = new ArrayList<>();
        linesOf(file, whole -> whole).forEach(line -> in(line, starts::add));
        return starts;
    }

    private static List<FileUse> in(List<Token> tokens, Consumer<String> computed) {
        List<FileUse> uses = new ArrayList<>();
        for (int i = 1; i < tokens.size(); i++) {
            String command = tokens.get(i - 1).text();
            Token name = tokens.get(i);
            Role role = COMMANDS.get(command);
            boolean reads = role != null && role != Role.OUTPUT;
            if (role != null && name.kind() == Token.Kind.STRING) {
                String spelt = plain(name.text().replace("\"", ""));
                String next = i + 1 < tokens.size() ? tokens.get(i + 1).text() : "";
                if (!next.equals("+")) {
                    uses.add(new FileUse(spelt, command.equals("LOAD") && next.equals(",") ? Role.MEMORY : role));
                } else if (reads) {
                    computed.accept(spelt);
                }
            } else if ((reads || command.equals("@")) && name.text().endsWith("$")) {
                computed.accept(""); // The address of a string is for machine code, which may open it.
            }
        }
        return uses;
    }

    /** The tokens of each line of a text, or of that part of a tokenised program. */
    static Stream<List<Token>> linesOf(CpcFile file, UnaryOperator<Program> part) {
        Stream<String> lines = Stream.empty();
        if (file.isAscii()) {
            lines = Listing.read(Listing.cpcText(file.data()), Country.UK).lines().stream()
                    .map(SourceLine::text);
        } else if (file.isBasic()) {
            lines = Program.parse(file.data()).map(part).map(Lister::lines).orElse(List.of()).stream();
        }
        return lines.map(line -> Tokeniser.tokens(line, Dialect.BASIC_1_1));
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
