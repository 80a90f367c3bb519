package typein.assembler;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A line, with the lines that it encloses if it opens a block. Each use of a macro or file has statements of its own,
 * so a statement runs at most once in a pass, and can keep what it learns for the next.
 */
final class Statement {
    /** The keyword that closes each kind of block. */
    static final Map<String, String> CLOSERS =
            Map.of("if", "endif", "macro", "endm", "rept", "endr", "bitmap", "endbitmap", "fit", "endfit");

    final LineFields line;
    final List<LineFields> body = new ArrayList<>();

    boolean isClosed;

    /** What the line does, once it has been understood. */
    @Nullable
    Instruction action;

    long previousAddress = -1;

    /** What a {@code fit} block took in the pass before. */
    long previousSize = Long.MAX_VALUE;

    private Statement(LineFields line) {
        this.line = line;
    }

    static List<Statement> group(List<LineFields> lines) {
        List<Statement> statements = new ArrayList<>();
        for (Iterator<LineFields> rest = lines.iterator(); rest.hasNext(); ) {
            Statement statement = new Statement(rest.next());
            statement.takeBody(rest);
            statements.add(statement);
        }
        return statements;
    }

    private void takeBody(Iterator<LineFields> rest) {
        String closing = CLOSERS.get(line.keyword());
        int depth = 1;
        while (closing != null && rest.hasNext()) {
            LineFields inner = rest.next();
            if (inner.keyword().equals(line.keyword())) {
                depth++;
            } else if (inner.keyword().equals(closing) && --depth == 0) {
                isClosed = true;
                if (!inner.label().isEmpty()) {
                    body.add(inner.labelOnly());
                }
                return;
            }
            body.add(inner);
        }
    }
}
