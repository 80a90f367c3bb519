package typein.runner.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import typein.hp.listing.CalculatorListing;
import typein.hp.listing.CalculatorListing.Placed;
import typein.hp.model.Memory;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.model.Program;
import typein.hp.panel.Faceplate;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.Mention;
import typein.machine.text.Range;
import typein.runner.check.Span.Ink;

/** The calculator's keystroke programs, for an editor. */
final class CalculatorLanguage implements Language {
    private static final Set<Op> DEFINING = Set.of(Op.LBL, Op.STO, Op.INPUT);

    @Override
    public Analysis analyse(String text, FileCheck machine) {
        CalculatorListing listing = CalculatorListing.read(text);
        List<Analysis.Line> lines = new ArrayList<>();
        Program program = listing.program();
        for (Placed line : listing.lines()) {
            int row = line.range().start().row() - 1;
            lines.add(new Analysis.Line(program.lineName(lines.size() + 1), row, row, 0));
        }
        Faceplate model = listing.needs32sii().isPresent() ? Faceplate.HP32SII : Faceplate.HP32S;
        String size = Memory.bytesText(program.nibbles(model)) + " bytes";
        return new Analysis(text, listing.check(), lines, lines.isEmpty() ? "" : size);
    }

    /** What is neither an instruction, its number nor a slip is a comment. */
    @Override
    public List<Span> colours(String row) {
        CalculatorListing listing = CalculatorListing.read(row);
        List<Span> known = new ArrayList<>();
        for (Placed line : listing.lines()) {
            Op op = line.instruction().op();
            line.name().ifPresent(name -> known.add(span(row, name, Ink.LINE_NUMBER)));
            known.add(span(
                    row, line.range(), op == Op.NUMBER ? Ink.NUMBER : op == Op.EQUATION ? Ink.STRING : Ink.KEYWORD));
        }
        known.sort(Comparator.comparingInt(Span::from));
        boolean hasSlip = listing.findings().stream().anyMatch(Finding::isError);
        int end = known.isEmpty() ? 0 : known.get(known.size() - 1).to();
        if (!hasSlip && !row.substring(end).isBlank()) {
            known.add(new Span(row.length() - row.substring(end).stripLeading().length(), row.length(), Ink.COMMENT));
        }
        return known;
    }

    /** Markup that was taken off may have moved the columns. */
    private static Span span(String row, Range range, Ink ink) {
        return new Span(range.start().offsetIn(row), range.end().offsetIn(row), ink);
    }

    @Override
    public List<Topic> reference() {
        return CalculatorReference.TOPICS;
    }

    @Override
    public Optional<Topic> topicAt(String row, int offset) {
        return CalculatorListing.read(row).lines().stream()
                .filter(line -> line.range().start().column() <= offset + 1
                        && offset + 1 <= line.range().end().column())
                .flatMap(line -> reference().stream()
                        .filter(topic ->
                                topic.words().contains(line.instruction().op().text())))
                .findFirst();
    }

    @Override
    public List<Mention> mentions(String text) {
        List<Mention> mentions = new ArrayList<>();
        for (Placed line : CalculatorListing.read(text).lines()) {
            Op op = line.instruction().op();
            if (op.operand().isLetter()) {
                Mention.Kind kind = op.operand() == Operand.VARIABLE ? Mention.Kind.VARIABLE : Mention.Kind.TARGET;
                String name = Operand.letter(line.instruction().operand());
                mentions.add(new Mention(line.range(), kind, name, DEFINING.contains(op)));
            }
        }
        return mentions;
    }

    /** Lines that have a name get the one that the calculator would show. */
    @Override
    public List<Edit> renumber(String text) {
        CalculatorListing listing = CalculatorListing.read(text);
        Program program = listing.program();
        List<Edit> edits = new ArrayList<>();
        int number = 0;
        for (Placed line : listing.lines()) {
            String name = program.lineName(++number);
            line.name().ifPresent(range -> edits.add(new Edit(range, name)));
        }
        return edits;
    }
}
