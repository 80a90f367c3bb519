package typein.window.editor;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.machine.text.LineEnds;
import typein.runner.files.HostFiles;

/**
 * One machine's program, as text. The user edits it on the window's thread, while it follows the machine's memory on
 * the emulation thread. Every change can be undone, whichever of them made it.
 */
public final class Document {
    /**
     * Where a program came from, or was saved last.
     *
     * @param name empty if it has none
     * @param file the text file that saving replaces
     */
    public record Origin(String name, Optional<Path> file) {
        public static final Origin NONE = new Origin("", Optional.empty());
    }

    /** What undoing a change brings back. Only a change of program brings back an origin. */
    private record Step(Text text, @Nullable Origin origin, Object edition) {}

    /** A thousand changes to a listing that fills a CPC. */
    private static final long MOST_UNDO_CHARACTERS = 32 << 20;

    private final Merge merge;
    private final Runnable onChange;
    private final Deque<Step> undo = new ArrayDeque<>();
    private final Deque<Step> redo = new ArrayDeque<>();

    private Text text = Text.of("");
    private Origin origin = Origin.NONE;
    private Object edition = new Object();

    /** The machine's own listing, as last seen. */
    private String listing = "";
    /** The text that stands for that listing, if any does. */
    private @Nullable String sent = "";

    private String saved = "";
    /** The text that the last keystroke left, whose word the next may add to in the same undo step. */
    private @Nullable Text typed;

    /** An empty one. {@code onChange} is told, on any thread, when there is something new to draw. */
    public Document(Merge merge, Runnable onChange) {
        this.merge = merge;
        this.onChange = onChange;
    }

    public synchronized Text text() {
        return text;
    }

    public synchronized Origin origin() {
        return origin;
    }

    /** The same object for as long as the text is one program's, however it is edited. */
    public synchronized Object edition() {
        return edition;
    }

    /** Whether the machine has this very program. */
    public synchronized boolean isSent() {
        return text.string().equals(sent);
    }

    public synchronized boolean isSaved() {
        return text.string().equals(saved) || text.string().isBlank();
    }

    public synchronized void edit(UnaryOperator<Text> change) {
        Text next = change.apply(text);
        if (next.equals(text)) {
            return;
        }
        if (next.string().length() > HostFiles.MAX_LISTING_BYTES) {
            throw new InputException("the listing would be larger than the limit of 1 MB; paste only the listing");
        }
        if (!next.string().equals(text.string())) {
            remember(null);
        }
        show(next);
    }

    /** Types over the selection. A word is undone as one. */
    synchronized void type(String character) {
        if (text.equals(typed) && !character.isBlank()) {
            show(text.type(character));
        } else {
            edit(now -> now.type(character));
        }
        typed = text;
    }

    synchronized void undo() {
        travel(undo, redo);
    }

    synchronized void redo() {
        travel(redo, undo);
    }

    /** Takes another program, which the machine does not have yet. */
    public synchronized void replace(String string, Origin from) {
        Text next = Text.of(string);
        if (!next.string().equals(text.string()) || !from.equals(origin)) {
            remember(origin);
            edition = new Object();
        }
        // The same file, read again, keeps its place.
        show(from.equals(origin) && from.file().isPresent() ? text.become(next.string()) : next);
        origin = from;
        saved = from.name().isEmpty() ? "" : next.string();
    }

    /** Takes a program that is in no file, under the name that it may get. */
    public synchronized void begin(String string, String name) {
        replace(string, new Origin(name, Optional.empty()));
        saved = "";
    }

    /** It belongs to another machine from now on, which has no program yet. */
    public synchronized void detach() {
        listing = "";
        sent = text.string().isEmpty() ? "" : null;
    }

    /** The machine now has this text, and lists it so. */
    public synchronized void noteSent(String string, String asListed) {
        sent = LineEnds.toLf(string);
        listing = asListed;
        onChange.run();
    }

    public synchronized void noteSaved(String string, Origin as) {
        saved = string;
        origin = as;
        onChange.run();
    }

    /** Whether this is the machine's listing as last seen. */
    public synchronized boolean knows(String machineListing) {
        return machineListing.equals(listing);
    }

    /** Takes over what has been changed on the machine. NEW and a reset leave text alone that was never sent. */
    public synchronized void follow(String now) {
        if (knows(now)) {
            return;
        }
        boolean wasSent = isSent();
        if (wasSent && isAnotherProgram(listing, now)) {
            replace(now, Origin.NONE);
        } else if (!now.isEmpty()) {
            edit(old -> old.become(merge.apply(old.string(), listing, now)));
        }
        sent = wasSent ? text.string() : null;
        listing = now;
    }

    /** Digits do not count, since RENUM changes them all. */
    private static boolean isAnotherProgram(String before, String after) {
        Set<String> kept = after.replaceAll("\\d", "").lines().collect(Collectors.toSet());
        return after.isEmpty()
                || (before.lines().count() > 1
                        && before.replaceAll("\\d", "").lines().noneMatch(kept::contains));
    }

    private void remember(@Nullable Origin replaced) {
        redo.clear();
        undo.push(new Step(text, replaced, edition));
        long characters =
                undo.stream().mapToLong(it -> it.text().string().length()).sum();
        while (characters > MOST_UNDO_CHARACTERS && undo.size() > 1) {
            characters -= undo.removeLast().text().string().length();
        }
    }

    private void travel(Deque<Step> from, Deque<Step> to) {
        Step step = from.poll();
        if (step != null) {
            to.push(new Step(text, step.origin() == null ? null : origin, edition));
            edition = step.edition();
            origin = step.origin() == null ? origin : step.origin();

            show(step.text());
        }
    }

    private void show(Text next) {
        text = next;
        typed = null;
        onChange.run();
    }
}
