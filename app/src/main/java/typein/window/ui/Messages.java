package typein.window.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import typein.window.engine.Notice;

/** What the user has been told, and which of it is still on show. */
public final class Messages {
    /** A notice on show. */
    record Shown(Notice notice, long untilMillis) {}

    private static final int MAX_SHOWN = 3;
    private static final int MAX_KEPT = 200;
    private static final long BRIEF_MILLIS = 3_000;
    private static final long MILLIS_PER_CHARACTER = 60;
    private static final long OFFER_MILLIS = 30_000;

    private final Deque<Notice> all = new ArrayDeque<>();
    private final Deque<Shown> shown = new ArrayDeque<>();

    /** The window's clock. */
    static long millis() {
        return System.nanoTime() / 1_000_000;
    }

    void add(Notice notice) {
        long reading = BRIEF_MILLIS * (notice.warning() ? 2 : 1)
                + MILLIS_PER_CHARACTER * notice.text().length();
        shown.removeIf(other -> other.notice().text().equals(notice.text()));
        shown.add(new Shown(notice, millis() + (notice.recoverable().isPresent() ? OFFER_MILLIS : reading)));
        all.addFirst(notice);
        if (shown.size() > MAX_SHOWN) {
            shown.remove();
        }
        if (all.size() > MAX_KEPT) {
            all.removeLast();
        }
    }

    /** Takes down those whose time is up, and tells whether there were any. */
    public boolean expire() {
        return shown.removeIf(entry -> entry.untilMillis() <= millis());
    }

    public boolean showsAny() {
        return !shown.isEmpty();
    }

    /** The user has taken up an offer of recovery, in one way or another. */
    void dismissOffers() {
        shown.removeIf(entry -> entry.notice().recoverable().isPresent());
    }

    void dismiss(Shown entry) {
        shown.remove(entry);
    }

    /** Oldest first. */
    List<Shown> shown() {
        return List.copyOf(shown);
    }

    /** Newest first. */
    public List<Notice> all() {
        return List.copyOf(all);
    }
}
