package typein.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.Mention;
import typein.machine.text.Place;
import typein.runner.check.Language;
import typein.runner.check.Span;
import typein.runner.check.Topic;

/** The open documents, and the answers about them. Messages come one at a time, and each is answered at once. */
final class Documents implements TextDocumentService {
    static final String MEND = "typein.mend";

    /** In the order of {@link Span.Ink}. */
    static final List<String> TOKEN_TYPES = List.of("enumMember", "keyword", "number", "string", "comment", "variable");

    private final Map<String, OpenDocument> open = new HashMap<>();
    private final Consumer<PublishDiagnosticsParams> publisher;

    Documents(Consumer<PublishDiagnosticsParams> publisher) {
        this.publisher = publisher;
    }

    /** One that is not open reads as empty. */
    private OpenDocument get(String uri) {
        return Objects.requireNonNullElseGet(open.get(uri), () -> new OpenDocument(uri, Language.basic(), ""));
    }

    private void put(OpenDocument document, int version) {
        open.put(document.uri, document);
        List<Diagnostic> found =
                document.findings.stream().map(document::diagnostic).toList();
        publisher.accept(new PublishDiagnosticsParams(document.uri, found, version));
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        put(new OpenDocument(item.getUri(), OpenDocument.languageOf(item), item.getText()), item.getVersion());
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        OpenDocument old = get(params.getTextDocument().getUri());
        List<TextDocumentContentChangeEvent> changes = params.getContentChanges();
        String text =
                changes.isEmpty() ? old.text : changes.get(changes.size() - 1).getText();
        put(
                new OpenDocument(old.uri, old.language, text),
                Objects.requireNonNullElse(params.getTextDocument().getVersion(), 0));
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        open.remove(params.getTextDocument().getUri());
        publisher.accept(new PublishDiagnosticsParams(params.getTextDocument().getUri(), List.of()));
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {}

    /** The cures in the rows that were asked about, and what can be done to the whole listing. */
    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        OpenDocument document = get(params.getTextDocument().getUri());
        Range asked = params.getRange();
        List<CodeAction> actions = new ArrayList<>();
        for (Finding finding : document.findings) {
            if (finding.row() - 1 <= asked.getEnd().getLine()
                    && finding.range().end().row() - 1 >= asked.getStart().getLine()) {
                finding.cure().ifPresent(cure -> actions.add(quickFix(document, finding, cure)));
            }
        }
        if (document.language.canMend() && !document.findings.isEmpty()) {
            CodeAction mend = action("Mend the whole listing", CodeActionKind.Source);
            mend.setCommand(new Command(mend.getTitle(), MEND, List.of(document.uri)));
            actions.add(mend);
        }
        if (!document.renumbering().isEmpty()) {
            CodeAction renumber = action("Renumber the lines", CodeActionKind.RefactorRewrite);
            renumber.setEdit(document.changed(document.renumbering()));
            actions.add(renumber);
        }
        List<String> only =
                params.getContext() == null ? null : params.getContext().getOnly();
        return completedFuture(actions.stream()
                .filter(action -> only == null || only.stream().anyMatch(action.getKind()::startsWith))
                .map(Either::<Command, CodeAction>forRight)
                .toList());
    }

    private static CodeAction quickFix(OpenDocument document, Finding finding, Edit cure) {
        String text = cure.text().strip();
        CodeAction action = action(text.isEmpty() ? "Delete it" : "Change to " + text, CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(document.diagnostic(finding)));
        action.setEdit(document.changed(List.of(cure)));
        return action;
    }

    private static CodeAction action(String title, String kind) {
        CodeAction action = new CodeAction(title);
        action.setKind(kind);
        return action;
    }

    WorkspaceEdit mended(String uri) {
        OpenDocument document = get(uri);
        String text = document.language.mend(document.text);
        return document.changed(text.isEmpty() ? List.of() : List.of(new Edit(document.whole(), text)));
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        OpenDocument document = get(params.getTextDocument().getUri());
        List<Integer> data = new ArrayList<>();
        int lastRow = 0;
        for (int row = 0; row < document.rows.size(); row++) {
            int lastStart = 0;
            for (Span span : document.language.colours(document.row(row))) {
                if (span.to() > span.from()) {
                    data.addAll(List.of(
                            row - lastRow,
                            span.from() - lastStart,
                            span.to() - span.from(),
                            span.ink().ordinal(),
                            0));
                    lastRow = row;
                    lastStart = span.from();
                }
            }
        }
        return completedFuture(new SemanticTokens(data));
    }

    /** A keyword's entry in the reference, or the line that a jump leads to. */
    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        OpenDocument document = get(params.getTextDocument().getUri());
        Position at = params.getPosition();
        Optional<String> text = document.language
                .topicAt(document.row(at.getLine()), document.offset(at))
                .map(topic -> topic.form() + "\n\n" + topic.meaning())
                .or(() -> document.namesakes(at).stream()
                        .filter(mention -> mention.defines() && mention.kind() != Mention.Kind.VARIABLE)
                        .map(mention -> document.row(mention.range().start().row() - 1))
                        .findFirst());
        return completedFuture(text.map(words -> new Hover(new MarkupContent(MarkupKind.PLAINTEXT, words)))
                .orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        OpenDocument document = get(params.getTextDocument().getUri());
        Map<String, CompletionItem> items = new LinkedHashMap<>();
        Place caret = document.place(params.getPosition());
        for (Mention mention : document.mentions()) {
            if (mention.kind() != Mention.Kind.TARGET && !mention.range().touches(caret)) {
                String typed = document.typed(mention);
                String name = mention.kind() == Mention.Kind.FUNCTION ? "FN" + typed : typed;
                items.computeIfAbsent(name, any -> new CompletionItem(name)).setKind(CompletionItemKind.Variable);
            }
        }
        for (Topic topic : document.language.reference()) {
            for (String word : topic.words()) {
                CompletionItem item = new CompletionItem(word);
                item.setKind(CompletionItemKind.Keyword);
                item.setDetail(topic.form());
                item.setDocumentation(topic.meaning());
                items.putIfAbsent(word, item);
            }
        }
        return completedFuture(Either.forLeft(List.copyOf(items.values())));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return completedFuture(Either.forLeft(locations(params, Mention::defines)));
    }

    /** A line's own number is its declaration; every place that sets a variable is a use of it. */
    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        boolean all = params.getContext() == null || params.getContext().isIncludeDeclaration();
        return completedFuture(
                locations(params, mention -> all || !mention.defines() || mention.kind() == Mention.Kind.VARIABLE));
    }

    private List<Location> locations(TextDocumentPositionParams params, Predicate<Mention> wanted) {
        OpenDocument document = get(params.getTextDocument().getUri());
        return document.namesakes(params.getPosition()).stream()
                .filter(wanted)
                .map(mention -> new Location(document.uri, document.range(mention.range())))
                .toList();
    }

    @Override
    public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(DocumentHighlightParams params) {
        OpenDocument document = get(params.getTextDocument().getUri());
        return completedFuture(document.namesakes(params.getPosition()).stream()
                .map(mention -> new DocumentHighlight(
                        document.range(mention.range()),
                        mention.defines() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read))
                .toList());
    }
}
