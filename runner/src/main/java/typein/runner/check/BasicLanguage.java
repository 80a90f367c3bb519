package typein.runner.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Accents;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Numbering;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Tokeniser;
import typein.cpc.check.BasicCheck;
import typein.cpc.check.Choice;
import typein.cpc.check.LastCheck;
import typein.cpc.check.Mentions;
import typein.cpc.mend.Mender;
import typein.machine.text.Edit;
import typein.machine.text.Mention;
import typein.runner.check.Span.Ink;

/** Locomotive BASIC, for an editor. */
final class BasicLanguage implements Language {
    private static final Pattern HEAD = Pattern.compile("\\s*+(\\d++)");

    private final LastCheck lastCheck = new LastCheck();

    /** That of the text last analysed: on a 464, fill is a name. */
    private volatile Dialect dialect = Dialect.BASIC_1_1;

    @Override
    public Analysis analyse(String text, FileCheck machine) {
        Choice choice = Choice.of(text, machine.dialect(), machine.country());
        dialect = choice.dialect();
        BasicCheck check = new BasicCheck(choice, lastCheck);
        List<Analysis.Line> lines = new ArrayList<>();
        for (SourceLine line : choice.listing().lines()) {
            String name = Integer.toString(line.number());
            int length = name.length() + 1 + line.text().length();
            lines.add(new Analysis.Line(name, line.start().row() - 1, line.lastRow() - 1, length));
        }
        return new Analysis(text, check.findings(), lines, lines.isEmpty() ? "" : check.bytes() + " bytes");
    }

    @Override
    public List<Span> colours(String row) {
        List<Span> spans = new ArrayList<>();
        Matcher head = HEAD.matcher(row);
        int start = head.lookingAt() ? head.end() : 0;
        if (start > 0) {
            spans.add(new Span(head.start(1), start, Ink.LINE_NUMBER));
        }
        String keyword = "";
        for (Token token : Tokeniser.tokens(Accents.inPlace(row.substring(start)), dialect)) {
            keyword = token.kind() == Token.Kind.KEYWORD ? token.text() : keyword;
            boolean isRemark = keyword.equals("REM") || keyword.equals("'");
            Ink ink = switch (token.kind()) {
                case KEYWORD -> isRemark ? Ink.COMMENT : Character.isLetter(keyword.charAt(0)) ? Ink.KEYWORD : null;
                case PLAIN_TEXT -> isRemark ? Ink.COMMENT : keyword.equals("DATA") ? Ink.STRING : Ink.NAME;
                case RSX -> Ink.KEYWORD;
                case VARIABLE -> Ink.NAME;
                case NUMBER -> Ink.NUMBER;
                case LINE_NUMBER -> Ink.LINE_NUMBER;
                case STRING -> Ink.STRING;
                case COLON, OTHER -> null;
            };
            if (ink != null) {
                spans.add(new Span(start + token.start(), start + token.end(), ink));
            }
        }
        return spans;
    }

    @Override
    public List<Topic> reference() {
        return BasicReference.TOPICS;
    }

    /** Of the topics for one keyword, the one whose form goes on longest as the row does: SYMBOL AFTER, or SYMBOL. */
    @Override
    public Optional<Topic> topicAt(String row, int offset) {
        List<Token> tokens = Tokeniser.tokens(Accents.inPlace(row), dialect);
        Optional<Topic> found = Optional.empty();
        for (int i = 0; i < tokens.size() && tokens.get(i).start() <= offset; i++) {
            Token token = tokens.get(i);
            if (offset <= token.end() && (token.kind() == Token.Kind.KEYWORD || token.kind() == Token.Kind.RSX)) {
                String word = token.kind() == Token.Kind.RSX ? "|" : token.text();
                String withLast = i > 0 ? tokens.get(i - 1).text() + " " + word : "";
                String withNext =
                        i + 1 < tokens.size() ? word + " " + tokens.get(i + 1).text() : "";
                Optional<Topic> earlier = found;
                found = phrase(withLast)
                        .or(() -> phrase(withNext))
                        .or(() -> topic(word))
                        .or(() -> earlier);
            }
        }
        return found;
    }

    private Optional<Topic> phrase(String words) {
        return reference().stream()
                .filter(topic -> words.matches("[A-Z ]++") && (topic.form() + " ").startsWith(words + " "))
                .findFirst();
    }

    private Optional<Topic> topic(String word) {
        return reference().stream()
                .filter(topic -> topic.words().contains(word))
                .min(Comparator.comparing(topic -> topic.form().matches("[A-Z]++ [A-Z]{2}.*")));
    }

    @Override
    public List<Mention> mentions(String text) {
        return Mentions.in(Choice.of(text));
    }

    @Override
    public boolean canMend() {
        return true;
    }

    @Override
    public String mend(String text) {
        return Mender.mend(text).inPlaceOf(text).text();
    }

    @Override
    public List<Edit> renumber(String text) {
        return Numbering.evenly(Choice.of(text).listing());
    }
}
