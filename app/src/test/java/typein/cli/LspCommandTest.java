package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The protocol's edges, which a well-behaved editor never shows. */
class LspCommandTest {
    private static final String START = "'id':1,'method':'initialize','params':{'capabilities':{}}";
    private static final String EXIT = "'method':'exit'";

    private static Run serve(String... bodies) {
        return Run.withInput(
                Stream.of(bodies)
                        .map(body -> ("{'jsonrpc':'2.0'," + body + "}").replace('\'', '"'))
                        .map(json -> "Content-Length: " + json.length() + "\r\n\r\n" + json)
                        .collect(Collectors.joining()),
                "lsp");
    }

    @Test
    void theExitCodeSaysWhetherItWasShutDownFirst() {
        assertThat(serve(START, "'id':2,'method':'shutdown'", EXIT).exit()).isZero();
        assertThat(serve(START, EXIT).exit()).isOne();
        assertThat(serve(START).exit()).isZero();
    }

    @Test
    void itGoesOnAfterNonsenseAndAnswersForPlacesThatAreNotThere() {
        String place = "{'textDocument':{'uri':'a.bas'},'position':{'line':9,'character':99}}";
        Run run = serve(
                START,
                "'id':2,'method':[",
                "'id':3,'method':'textDocument/hover','params':" + place,
                "'method':'textDocument/didOpen','params':{'textDocument':{'uri':'a.bas','languageId':'','version':1,'text':'10 GOTO 5'}}",
                "'id':4,'method':'textDocument/definition','params':" + place);
        assertThat(run.out()).contains("\"id\":3,\"result\":null", "line 5 does not exist", "\"id\":4,\"result\":[]");
        assertThat(run.err()).hasLineCount(1).startsWith("typein: ");
    }
}
