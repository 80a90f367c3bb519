package typein.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.gson.JsonPrimitive;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The server's life, from {@code initialize} to {@code exit}, and what it can do. */
public final class Server implements LanguageServer {
    /** Held here, since a logger that nothing holds loses its settings. */
    private static final Logger LIBRARY = Logger.getLogger("org.eclipse.lsp4j");

    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Documents documents = new Documents(found -> client.join().publishDiagnostics(found));
    private volatile boolean isShutDown;

    private Server() {}

    /** Serves until the editor says {@code exit} or goes away. False if it said so with no {@code shutdown} first. */
    public static boolean serve(InputStream in, OutputStream out, Consumer<String> notes) {
        logTo(notes);
        Server server = new Server();
        ExecutorService reader = Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, "lsp");
            thread.setDaemon(true);
            return thread;
        });
        Launcher<LanguageClient> launcher =
                LSPLauncher.createServerLauncher(server, in, out, reader, Function.identity());
        server.client.complete(launcher.getRemoteProxy());
        Future<Void> listening = launcher.startListening();
        // The one thread gets to this when the input ends.
        reader.execute(() -> server.ended.complete(true));
        reader.shutdown();
        boolean isOrderly = server.ended.join();
        listening.cancel(false);
        return isOrderly;
    }

    /** A message that cannot be understood gets one line, not a stack trace. */
    private static void logTo(Consumer<String> notes) {
        LIBRARY.setUseParentHandlers(false);
        List.of(LIBRARY.getHandlers()).forEach(LIBRARY::removeHandler);
        LIBRARY.addHandler(new StreamHandler() {
            @Override
            public synchronized void publish(LogRecord record) {
                notes.accept(
                        String.valueOf(record.getMessage()).lines().findFirst().orElse(""));
            }
        });
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        ServerCapabilities can = new ServerCapabilities();
        can.setTextDocumentSync(TextDocumentSyncKind.Full);
        can.setCodeActionProvider(true);
        can.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(Documents.MEND)));
        can.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(
                new SemanticTokensLegend(Documents.TOKEN_TYPES, List.of()), true));
        can.setHoverProvider(true);
        can.setCompletionProvider(new CompletionOptions());
        can.setDefinitionProvider(true);
        can.setReferencesProvider(true);
        can.setDocumentHighlightProvider(true);
        return completedFuture(new InitializeResult(can, new ServerInfo("Typein")));
    }

    @Override
    public CompletableFuture<@Nullable Object> shutdown() {
        isShutDown = true;
        return completedFuture(null);
    }

    @Override
    public void exit() {
        ended.complete(isShutDown);
    }

    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new Workspace();
    }

    private final class Workspace implements WorkspaceService {
        @Override
        public CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
            List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
            if (params.getCommand().equals(Documents.MEND)
                    && arguments.size() == 1
                    && arguments.get(0) instanceof JsonPrimitive uri) {
                return client.join()
                        .applyEdit(new ApplyWorkspaceEditParams(documents.mended(uri.getAsString()), "Mend"))
                        .thenApply(ApplyWorkspaceEditResponse::isApplied);
            }
            return completedFuture(false);
        }

        @Override
        public void didChangeConfiguration(DidChangeConfigurationParams params) {}

        @Override
        public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {}
    }
}
