package typein.lsp;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.jspecify.annotations.Nullable;
import typein.hp.listing.CalculatorListing;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Mention;
import typein.machine.text.Place;
import typein.machine.text.Range;
import typein.runner.check.Language;
import typein.runner.files.HostFiles;

/** An open text. The protocol counts from 0 and in UTF-16 units, and Typein from 1 and in characters. */
final class OpenDocument {
    private static final Pattern CALCULATOR = Pattern.compile("(?is)(.*\\.)?(hp)?32s(ii)?");
    private static final Pattern BASIC = Pattern.compile("(?is).*\\.bas|.*basic");
    private static final Finding TOO_LARGE = new Finding(
            Range.START, "too-large", Severity.ERROR, "larger than the limit of 1 MB; check that it is the right file");

    final String uri;
    final Language language;
    final String text;
    final List<String> rows;
    final List<Finding> findings;

    // An editor asks for these two at every move of the caret.
    private @Nullable List<Mention> mentions;
    private @Nullable List<Edit> renumbering;

    OpenDocument(String uri, Language language, String text) {
        this.uri = uri;
        this.language = language;
        boolean isTooLarge = text.length() > HostFiles.MAX_LISTING_BYTES;
        this.text = isTooLarge ? "" : text;
        rows = List.of(this.text.split("\r\n|\r|\n", -1));
        findings = isTooLarge ? List.of(TOO_LARGE) : language.analyse(text).findings();
    }

    /** By the file's name, by what the editor calls its language, or failing both by the text. */
    static Language languageOf(TextDocumentItem item) {
        for (String hint : List.of(item.getUri(), String.valueOf(item.getLanguageId()))) {
            if (CALCULATOR.matcher(hint).matches() || BASIC.matcher(hint).matches()) {
                return BASIC.matcher(hint).matches() ? Language.basic() : Language.calculator();
            }
        }
        return CalculatorListing.looksLike(item.getText()) ? Language.calculator() : Language.basic();
    }

    List<Mention> mentions() {
        mentions = mentions == null ? language.mentions(text) : mentions;
        return mentions;
    }

    /** Empty if the lines are numbered evenly already. */
    List<Edit> renumbering() {
        if (renumbering == null) {
            List<Edit> edits = language.renumber(text);
            renumbering = Edit.applyAll(edits, text).equals(text) ? List.of() : edits;
        }
        return renumbering;
    }

    String row(int index) {
        return index >= 0 && index < rows.size() ? rows.get(index) : "";
    }

    /** Where a position is in its row, which it may lie beyond. */
    int offset(Position position) {
        return Math.max(
                0, Math.min(position.getCharacter(), row(position.getLine()).length()));
    }

    Place place(Position position) {
        return new Place(position.getLine() + 1, row(position.getLine()).codePointCount(0, offset(position)) + 1);
    }

    org.eclipse.lsp4j.Range range(Range range) {
        return new org.eclipse.lsp4j.Range(position(range.start()), position(range.end()));
    }

    private Position position(Place place) {
        return new Position(Math.max(0, place.row() - 1), place.offsetIn(row(place.row() - 1)));
    }

    Range whole() {
        return new Range(new Place(1, 1), new Place(rows.size(), Integer.MAX_VALUE));
    }

    WorkspaceEdit changed(List<Edit> edits) {
        return new WorkspaceEdit(Map.of(
                uri,
                edits.stream()
                        .map(edit -> new TextEdit(range(edit.range()), edit.text()))
                        .toList()));
    }

    Diagnostic diagnostic(Finding finding) {
        DiagnosticSeverity severity = switch (finding.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case NOTE -> DiagnosticSeverity.Information;
        };
        return new Diagnostic(range(finding.range()), finding.message(), severity, "typein", finding.code());
    }

    /** A name as it is spelt there. The calculator's mentions take in the whole instruction. */
    String typed(Mention mention) {
        org.eclipse.lsp4j.Range range = range(mention.range());
        String rest = row(range.getStart().getLine()).substring(range.getStart().getCharacter());
        String name = mention.name().replace("(", "");
        return rest.regionMatches(true, 0, name, 0, name.length()) ? rest.substring(0, name.length()) : name;
    }

    /** Every mention of what is named at a position. */
    List<Mention> namesakes(Position position) {
        Place place = place(position);
        return mentions().stream()
                .filter(mention -> mention.range().touches(place))
                .reduce((earlier, later) -> later)
                .map(here -> mentions().stream().filter(here::namesSameAs).toList())
                .orElse(List.of());
    }
}
