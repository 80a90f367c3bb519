package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.util.List;
import java.util.Optional;
import typein.hp.listing.CalculatorListing.Placed;
import typein.hp.listing.WordRow.Match;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.machine.text.Finding;
import typein.machine.text.Range;

/**
 * Tells a listing's instructions from its line numbers, comments and checksums. Some words can only be told by the
 * habits of the whole listing, so it is read twice: once to learn those, and once in earnest.
 */
final class InstructionReader {
    private final Transcript transcript = new Transcript();
    private final List<Entry> entries = transcript.entries;
    private final List<Finding> findings = transcript.findings;
    private final Habits habits;
    private WordRow row;
    private Optional<LineName> lastName = Optional.empty();

    /** Whether a row of text has come since the last numbered line. */
    private boolean inText;

    private InstructionReader(Habits habits, List<List<Word>> rows) {
        this.habits = habits;
        row = new WordRow(List.of(), habits);
        for (List<Word> words : rows) {
            row = new WordRow(words, habits);
            readRow();
        }
    }

    static Transcript read(String text) {
        List<List<Word>> all = Word.rowsOf(text);
        Surroundings page = new Surroundings(all);
        List<List<Word>> rows = page.programRows();
        Habits habits = Habits.of(rows);
        InstructionReader draft = new InstructionReader(habits, rows);
        habits.learn(draft.entries, draft.findings);
        InstructionReader reader = new InstructionReader(habits, rows);
        page.note().ifPresent(reader.findings::add);
        if (all.stream().mapToInt(List::size).sum() == Word.MOST) {
            reader.findings.add(all.get(all.size() - 1)
                    .get(0)
                    .error("too-large", "the file reaches the limit of 50,000 words here; cut out the listing in it"));
        }
        return reader.transcript;
    }

    private void readRow() {
        if (row.isOfEquationList()) {
            row.listedEquation().filter(any -> !transcript.isFull()).ifPresent(text -> {
                transcript.equations.add(Entry.of(Instruction.ofEquation(text), row.get(2), Entry.Form.PLAIN));
                Slips.inMessage(row.get(2), text).ifPresent(findings::add);
            });
            return;
        }
        int place = 0;
        for (int at = 0; at < row.size() && !transcript.isFull(); ) {
            Optional<LineName> name = nameAt(at);
            name.ifPresent(habits.names::add);
            at += name.isEmpty() ? 0 : row.text(at + 1, 1).equals(":") ? 2 : 1;
            if (at == row.size() || isSummary(at) || (name.isEmpty() && isComment(at))) {
                noteBracketedKey(at);
                at = nextName(at + 1);
                continue;
            }
            if (at == 0 && isHeading()) {
                findings.add(row.get(0)
                        .warning(
                                "no-line-number",
                                "this row has no line number and is read as a comment; put ; before it"));
                inText = !entries.isEmpty();
                at = nextName(1);
                continue;
            }
            Optional<Match> match = row.match(at, name.isPresent() || at == 0);
            lastName = name.isPresent() || match.isPresent() ? name : lastName;
            if (match.isEmpty()) {
                Finding unknown = Slips.unknown(
                        row.get(at), row.text(at, row.instructionAt(at).isPresent() ? row.phrase(at) : 1));
                findings.add(
                        Slips.ofAnotherMachine(row.get(at), row.text(at, 2)).orElse(unknown));
                at = nextName(at + 1);
                continue;
            }
            if (inText && at == 0 && match.get().instruction().op() != Op.LBL) {
                findings.add(row.get(0)
                        .warning(
                                "no-line-number",
                                "this row has no line number but is read as program; put ; before text"));
            }
            inText &= name.isEmpty();
            at = accept(at, match.get(), name, place++);
        }
    }

    private void noteBracketedKey(int at) {
        String word = row.text(at, 1);
        if (!habits.numbered
                && fits(word, "\\[(\\W|..+)]")
                && Spellings.function(word.substring(1, word.length() - 1)).isPresent()) {
            findings.add(row.get(at)
                    .warning(
                            "comment", Word.quoted(word) + " starts a comment; write an instruction without brackets"));
        }
    }

    /** Whether a row with no line number, among rows that have them, is text. AO3 and SQTR are slips, and no text. */
    private boolean isHeading() {
        boolean quotedOrEquation = row.match(0, true)
                .filter(match -> match.instruction().op() == Op.EQUATION)
                .isPresent();
        boolean label =
                row.text(0, 1).equalsIgnoreCase("LBL") && row.instructionAt(0).isPresent();
        boolean slip = fits(row.text(0, 1), "[A-Z]?\\d\\d+[^\\w\\s]+\\p{L}.*")
                || (fits(row.text(0, 1), "\\w{3}:?")
                        && fits(row.text(0, 1), ".*\\d.*")
                        && row.size() > 1
                        && share(1) == 1)
                || (!entries.isEmpty() && fits(row.text(0, 3), "[A-Z]+( [A-Z])?"));
        return habits.numbered && !quotedOrEquation && !label && !slip && share(0) < 1;
    }

    /** Returns where the row goes on. */
    private int accept(int at, Match match, Optional<LineName> name, int place) {
        int after = at + match.words();
        Placed placed = new Placed(
                match.instruction(),
                new Range(
                        row.get(at).range().start(), row.get(after - 1).range().end()),
                name.map(any -> row.get(row.text(at - 1, 1).equals(":") ? at - 2 : at - 1)
                        .range()));
        Entry entry = new Entry(placed, row.get(at), name, place, match.form());
        checkLiteral(entry, row.text(at, match.words()));
        int trailer = match.instruction().op() == Op.LBL ? trailerWords(match.instruction(), after) : 0;
        if (trailer > 0) {
            entries.add(entry.with(match.instruction(), Entry.Form.TRAILER));
            return after + trailer;
        }
        entries.add(entry);
        boolean goesOn = after == row.size()
                || nameAt(after).isPresent()
                || isComment(after)
                || isSummary(after)
                || row.instructionAt(after)
                        .filter(next -> isDefined(next.instruction()))
                        .filter(label -> trailerWords(label.instruction(), after + label.words()) > 0)
                        .isPresent();
        return goesOn || !isRemark(after, name.isPresent(), place) ? after : nextName(after + 1);
    }

    private boolean isDefined(Instruction label) {
        return label.op() == Op.LBL
                && entries.stream().anyMatch(entry -> entry.instruction().equals(label));
    }

    /** How many words after a label are its checksum and size. After a new label, digits alone are program lines. */
    private int trailerWords(Instruction label, int at) {
        boolean repeated = isDefined(label);
        for (int words = Math.min(Trailers.MAX_WORDS, row.size() - at); words > 0; words--) {
            String text = row.text(at, words);
            if (Trailers.isChecksumAndSize(text)
                    ? repeated || fits(text, ".*[A-Za-z].*")
                    : repeated && Trailers.isChecksumOrSize(text)) {
                return words;
            }
        }
        return 0;
    }

    /** Whether what follows an instruction is a comment with nothing to mark it. */
    private boolean isRemark(int at, boolean named, int place) {
        Word word = row.get(at);
        boolean prose = place == 0
                && isProse(at)
                && (word.apart() || row.instructionAt(at).isEmpty());
        habits.proseComments |= prose && word.apart();
        Op last = entries.get(entries.size() - 1).instruction().op();
        boolean usual = (word.apart() && habits.proseComments)
                || (habits.oneToARow && last != Op.NUMBER && row.hasPlainWord(at));
        boolean remark = named || prose || (place == 0 && usual);
        // After a line number a remark is usual, but the x of "x mean" is hardly a times sign.
        boolean doubtful = !named
                || share(at) == 1
                || !fits(word.text(), "\\p{L}{2}.*")
                || (last == Op.MULTIPLY && row.text(at - 1, 1).equalsIgnoreCase("x"));
        if (remark && !word.apart() && doubtful) {
            findings.add(word.warning(
                    "comment",
                    "the text from " + Word.quoted(word.text())
                            + " on is read as a comment; put ; before it, or give each instruction a line of its own"));
        }
        return remark;
    }

    private boolean isProse(int at) {
        String text = row.text(at, WordRow.LOOK_AHEAD_WORDS);
        return share(at) < 0.5 && (row.get(at).apart() || text.contains(" "));
    }

    /** How much of the row's rest, up to a comment or line number, reads as instructions. */
    private double share(int from) {
        int known = 0;
        int all = 0;
        for (int at = from; at < row.size() && all < WordRow.LOOK_AHEAD_WORDS; all++) {
            if (all > 0 && (isComment(at) || nameAt(at).isPresent())) {
                break;
            }
            Optional<Match> match = row.instructionAt(at);
            known += match.isPresent() ? 1 : 0;
            at += match.map(Match::words).orElse(1);
        }
        return (double) known / all;
    }

    private boolean isComment(int at) {
        boolean title = at == 0 && entries.isEmpty() && fits(row.text(0, 1), "[×%]") && row.hasPlainWord(0);
        return title || row.startsComment(at);
    }

    private boolean isSummary(int at) {
        String text = row.text(at, 4);
        return Trailers.opensSummary(text)
                || (at == 0
                        && Trailers.isChecksumAndSize(Patterns.without(text, "^[A-Z] "))
                        && (habits.numbered || share(at) < 1));
    }

    private Optional<LineName> nameAt(int at) {
        String word = row.get(at).text();
        Optional<LineName> name = LineName.of(word);
        if (name.isEmpty() || word.endsWith(":")) {
            return name;
        }
        boolean expected = lastName.filter(name.get()::follows).isPresent();
        if (!name.get().label().isEmpty() && row.instructionAt(at).isEmpty()) {
            // A remark may start with R2, or with the name of another line.
            boolean alike = word.length() >= Math.min(3, row.text(0, 1).length());
            return name.filter(any -> at == 0 || (alike && (expected || habits.awaits(any) || startsLine(at))));
        }
        // E10 and 10 are numbers too.
        boolean counted = name.get().label().isEmpty()
                ? fits(word, "0\\d+[.)]?") || habits.plainNumbersAreNames
                : habits.numbered;
        boolean named = at == 0 ? expected || counted : isNextName(at);
        return name.filter(any -> at + 1 < row.size() && (named || opensLabel(name.get(), at)));
    }

    private boolean opensLabel(LineName name, int at) {
        return name.number() == 1 && row.text(at + 1, 2).equalsIgnoreCase("LBL " + name.label());
    }

    /** Where a comment ends: at the row's end, or in a listing that is run together, at the next line's number. */
    private int nextName(int from) {
        int at = from;
        while (at < row.size() && !isNextName(at)) {
            at++;
        }
        return at;
    }

    private boolean isNextName(int at) {
        Word word = row.get(at);
        boolean inColumn =
                word.apart() && word.text().length() == row.text(0, 1).length();
        return LineName.of(word.text())
                        .filter(name -> !habits.namesThatStartRows.contains(name))
                        .filter(name -> lastName.filter(name::follows).isPresent()
                                || (inColumn && habits.awaits(name))
                                || (entries.isEmpty() && !WordRow.isCommentMark(row.get(0)) && opensLabel(name, at)))
                        .isPresent()
                && startsLine(at);
    }

    /** Whether an instruction follows this word. */
    private boolean startsLine(int at) {
        return at + 1 < row.size() && row.match(at + 1, true).isPresent();
    }

    private void checkLiteral(Entry entry, String text) {
        Word word = entry.word();
        if (entry.instruction().op() == Op.NUMBER) {
            String digits = text.replace(" ", "");
            habits.decimalComma |= Literals.hasRadix(digits, ',');
            habits.decimalPoint |= Literals.hasRadix(digits, '.');
            Slips.inNumber(word, row.number(digits).orElseThrow()).ifPresent(findings::add);
        } else if (entry.form() == Entry.Form.BARE) {
            findings.add(word.warning(
                    "message",
                    Word.quoted(entry.instruction().equation())
                            + " is read as a message; put it in quotes if it is one"));
        }
        Slips.inMessage(word, entry.instruction().equation()).ifPresent(findings::add);
    }
}
