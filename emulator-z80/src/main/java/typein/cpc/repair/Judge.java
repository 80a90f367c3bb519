package typein.cpc.repair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.repair.Parsed.Naming;
import typein.cpc.repair.Spot.Sign;
import typein.cpc.repair.Vocabulary.Usage;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Grammar;
import typein.cpc.syntax.SyntaxFault;

/** Says how odd a reading of one line is, in the program round it. */
public final class Judge {
    /** A reading's cost, and the spots behind it in the order of the text. */
    record Verdict(Parsed line, double cost, List<Spot> spots) {}

    /** What a statement costs that cannot run. */
    public static final double FAULT = 15;

    /** For each character that the parser did not reach, so that getting further counts. */
    private static final double UNREACHED = 0.1;

    private static final double NEVER_SET = 8.5;
    private static final double NEVER_READ = 4.5;
    private static final double TWIN = 7;
    private static final double UNKNOWN_RSX = 8;
    private static final double MISSING_LINE = 8.5;
    private static final double OUT_OF_RANGE = 7;

    /** What a reading gains for each three tokens in a row that another line has too. It settles near ties. */
    private static final double FAMILIAR = 0.25;

    /** How far before a fault its cause is looked for. */
    private static final int REACH = 48;

    private static final Pattern CODE =
            Pattern.compile(":\\s?[A-Z]{2}|[\\w$%)]=[\\w\"(-]|\\w\\$|\\w\\(\\w|\\w[,+*]\\w|,\\d|#\\d|&[\\dA-F]");

    final Vocabulary vocabulary;
    final DataShape data;

    private final Optional<Sum> checksum;

    public Judge(Vocabulary vocabulary) {
        this(vocabulary, DataShape.NONE, Optional.empty());
    }

    Judge(Vocabulary vocabulary, DataShape data, Optional<Sum> checksum) {
        this.vocabulary = vocabulary;
        this.data = data;
        this.checksum = checksum;
    }

    public double cost(String text) {
        return judge(text).cost;
    }

    /** How many signs of BASIC a text has that would be taken for a remark or for prose. */
    public static int signsOfCode(String text) {
        int count = 0;
        for (Matcher sign = CODE.matcher(text); sign.find(); ) {
            count++;
        }
        return count;
    }

    Verdict judge(String text) {
        return judge(Parsed.of(text, vocabulary.survey.setting()));
    }

    Verdict judge(Parsed line) {
        List<Spot> spots = new ArrayList<>();
        Facts facts = line.facts();
        if (checksum.isPresent()) {
            if (checksum.get().agrees().test(line.text()) && facts.faults.isEmpty()) {
                return new Verdict(line, -FAMILIAR * vocabulary.knownPhrases(line), spots);
            }
            int end = line.text().length();
            spots.add(new Spot(Sign.SUM, end, 0, end, checksum.get().weight()));
        }
        for (SyntaxFault fault : facts.faults) {
            int start = Math.max(fault.start() - 1, fault.offset() - REACH);
            double cost = FAULT + UNREACHED * (fault.end() - fault.offset());
            spots.add(new Spot(Sign.FAULT, fault.offset(), start, endOfWord(line, fault.offset()) + 2, cost));
        }
        double cost = names(line, spots) + Idioms.judge(line, spots) - FAMILIAR * vocabulary.knownPhrases(line);
        for (Facts.Target jump : facts.targets) {
            if (vocabulary.survey.isWhole() && !vocabulary.survey.lineNumbers().contains(jump.line())) {
                spots.add(round(line, Sign.NUMBER, jump.offset(), MISSING_LINE));
            }
        }
        facts.outOfRange.forEach(note -> spots.add(round(line, Sign.NUMBER, note.offset(), OUT_OF_RANGE)));
        facts.bareComparisons.forEach(at -> spots.add(comparison(line, at, 5.5)));
        facts.chainedComparisons.forEach(at -> spots.add(comparison(line, at, 7)));
        for (Facts.Note items : facts.data) {
            cost += data.judge(items, spots);
        }
        spots.sort(Comparator.comparingInt(Spot::at));
        for (Spot spot : spots) {
            cost += spot.cost();
        }
        return new Verdict(line, cost, spots);
    }

    private static int endOfWord(Parsed line, int offset) {
        for (Token token : line.tokens()) {
            if (token.start() <= offset && offset < token.end()) {
                return token.kind() == Kind.STRING || token.kind() == Kind.PLAIN_TEXT ? offset + 1 : token.end();
            }
        }
        return Math.min(offset + 1, line.text().length());
    }

    static Spot round(Parsed line, Sign sign, int offset, double cost) {
        return new Spot(sign, offset, offset - 1, endOfWord(line, offset) + 1, cost);
    }

    /** The mark that was misread may stand before the name that is compared. */
    private static Spot comparison(Parsed line, int offset, double cost) {
        return new Spot(
                Sign.WORD, offset, offset - REACH / 3, offset + 1, line.facts().failsAt(offset) ? 0 : cost);
    }

    /** Adds the spots, and gives what the names cost besides. */
    private double names(Parsed line, List<Spot> spots) {
        List<Naming> namings = line.namings(vocabulary.survey);
        double rest = 0;
        for (Naming naming : namings) {
            Usage usage = vocabulary.usage(naming.key());
            int sets = usage.sets;
            int reads = usage.reads;
            for (Naming other : namings) {
                if (other.start() != naming.start() && other.key().equals(naming.key())) {
                    sets += other.sets() ? 1 : 0;
                    reads += other.sets() ? 0 : 1;
                }
            }
            int length = Math.min(naming.spelling().length(), 12);
            boolean isNumeral = "OolI".indexOf(naming.spelling().charAt(0)) >= 0
                    && DataShape.isNumber(DataShape.asDigits(naming.spelling()));
            double cost = shape(naming.spelling()) * 2 / (2 + sets + reads);
            if (naming.key().startsWith("|")) {
                cost = Grammar.isDiscCommand(naming.key()) ? 0 : usage.reads > 0 ? 1 : UNKNOWN_RSX;
            } else if (!naming.sets() && sets == 0) {
                // The more often it is read, the likelier that the slip is where it should be set.
                cost += NEVER_SET + 0.7 * length / (1 + reads) - (isNumeral || length <= 2 ? 0 : Math.min(reads, 4));
            } else if (naming.sets() && reads == 0) {
                cost += (NEVER_READ + 0.8 * Math.min(length, 8)) / (1 + sets);
            } else if (usage.spellings.getOrDefault(naming.spelling(), 0) * 4 < usage.sets + usage.reads - 1
                    && sets == usage.sets) {
                // In a program that counts with i, a lone I is likelier to be a 1.
                cost += length == 1 ? 6 : 1;
            } else if (vocabulary.hasLikelierTwin(naming, sets + reads + 1)) {
                cost += TWIN;
            } else if (naming.sets() && sets == 0 && usage.reads > 0 && !isNumeral) {
                // Other lines wait for this one.
                rest -= Math.min(3, 1 + Math.log(usage.reads));
            } else {
                rest += 1.0 / (sets + reads) + (length == 1 && !naming.sets() ? 0.4 : 0);
            }
            if (cost > 0) {
                spots.add(new Spot(Sign.WORD, naming.start(), naming.start() - 4, naming.end() + 2, cost));
            }
        }
        return rest;
    }

    /** People seldom put a digit or a capital within a word. */
    static double shape(String name) {
        double cost = 0;
        for (int i = 1; i < name.length(); i++) {
            char before = name.charAt(i - 1);
            char c = name.charAt(i);
            cost += Character.isDigit(before) && Character.isLetter(c) ? 2.5 : 0;
            cost += Character.isLowerCase(before) && Character.isUpperCase(c) ? 1.5 : 0;
            cost += c == '.' ? 0.5 : i > 1 && (c == '0' || c == '1') ? 1 : 0;
        }
        return cost;
    }
}
