package typein.benchmarks;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import typein.cpc.basic.BasicMerge;
import typein.runner.check.Analysis;
import typein.runner.check.FileCheck;
import typein.runner.check.Language;
import typein.runner.play.HostKey;
import typein.window.editor.Checker;
import typein.window.editor.Document;
import typein.window.editor.Editor;

/** A keystroke in the middle of a listing with a slip in every fiftieth line: the edit, the layout and the whole check. */
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class KeystrokeBenchmark {
    private static final String[] STATEMENTS = {
        "LOCATE %d,3:PRINT \"score\";total", "total=total+%d:GOSUB 10", "IF total>%d THEN total=0:GOTO 20",
        "FOR i=1 TO %d:PLOT i,SIN(i):NEXT", "name$=MID$(\"a string\",%d,3)", "DATA %d,3E,CD,5A,BB"
    };
    private static final String TYPED = ":PRINT name$;total*2";

    @Param({"100", "1000"})
    public int lines;

    private final Document document = new Document(BasicMerge::apply, () -> {});
    private final Editor editor = new Editor(
            document,
            new Checker(Language.basic(), () -> FileCheck.USUAL, Runnable::run, () -> {}),
            new NoClipboard(),
            false);
    private int strokes;

    @Setup
    public void open() {
        String text = IntStream.rangeClosed(1, lines)
                .mapToObj(line -> 10 * line + " "
                        + (line % 50 == 0 ? "PRIMT total+%d" : STATEMENTS[line % STATEMENTS.length])
                                .formatted(line % 37 + 1)
                        + "\n")
                .collect(Collectors.joining());
        document.replace(text, Document.Origin.NONE);
        editor.goToLine(String.valueOf(10 * (lines / 12 * 6)));
    }

    /** It types a statement, and rubs it out again. */
    @Benchmark
    public Analysis keystroke() {
        int at = strokes++ % (2 * TYPED.length());
        if (at < TYPED.length()) {
            editor.character(TYPED.charAt(at));
        } else {
            editor.keyDown(HostKey.of("Backspace"));
        }
        return editor.analysis();
    }

    private static final class NoClipboard implements Editor.Clipboard {
        @Override
        public Optional<String> clipboard() {
            return Optional.empty();
        }

        @Override
        public void setClipboard(String text) {}
    }
}
