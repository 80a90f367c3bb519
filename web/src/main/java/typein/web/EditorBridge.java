package typein.web;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.Place;
import typein.machine.text.Range;
import typein.runner.check.Analysis;
import typein.runner.check.Language;

/** A {@link Language} in CodeMirror's terms. A range is four numbers: the line and the char offset of each end, from 0. */
public final class EditorBridge {
    /** Takes a finding, and the edit that cures it if there is one. */
    @JSFunctor
    public interface Findings extends JSObject {
        void add(int[] range, String severity, String message, int[] cureRange, @Nullable String cure);
    }

    /** Takes a coloured stretch of a row. */
    @JSFunctor
    public interface Spans extends JSObject {
        void add(int from, int to, String ink);
    }

    private final Language language;

    EditorBridge(Language language) {
        this.language = language;
    }

    /** Returns the program's size, in words. */
    @JSExport
    public String check(String text, Findings findings) {
        Analysis analysis = language.analyse(text);
        List<String> rows = text.lines().toList();
        for (Finding finding : analysis.findings()) {
            findings.add(
                    offsets(finding.range(), rows),
                    finding.severity().name().toLowerCase(Locale.ROOT),
                    finding.message(),
                    offsets(finding.cure().map(Edit::range).orElse(finding.range()), rows),
                    finding.cure().map(Edit::text).orElse(null));
        }
        return analysis.size();
    }

    @JSExport
    public void colour(String row, Spans spans) {
        language.colours(row)
                .forEach(span ->
                        spans.add(span.from(), span.to(), span.ink().name().toLowerCase(Locale.ROOT)));
    }

    /** The form and the meaning of the keyword at the caret, or nothing. */
    @JSExport
    public String[] topic(String row, int offset) {
        return language.topicAt(row, offset)
                .map(topic -> new String[] {topic.form(), topic.meaning()})
                .orElse(new String[0]);
    }

    @JSExport
    public String renumbered(String text) {
        return Edit.applyAll(language.renumber(text), text);
    }

    private static int[] offsets(Range range, List<String> rows) {
        return new int[] {
            range.start().row() - 1, offset(range.start(), rows), range.end().row() - 1, offset(range.end(), rows)
        };
    }

    private static int offset(Place place, List<String> rows) {
        return place.offsetIn(place.row() <= rows.size() ? rows.get(place.row() - 1) : "");
    }
}
