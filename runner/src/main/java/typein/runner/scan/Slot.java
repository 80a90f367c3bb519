package typein.runner.scan;

import org.jspecify.annotations.Nullable;

/** A cell of a row, with its mark if it is not blank. */
record Slot(Scan.Box box, @Nullable Mark mark) {
    char character() {
        return mark == null ? ' ' : mark.shape.character;
    }

    Slot blankAfter() {
        return new Slot(box.next(), null);
    }
}
