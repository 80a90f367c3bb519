package typein.window.ui;

import java.util.List;

/** A page that is laid over the window, such as the help. Its sections flow into as many columns as fit. */
public record Sheet(String title, List<Section> sections) {
    /** Rows under a heading. */
    public record Section(String heading, List<Row> rows) {}

    /** Text, after its keys if it has any. */
    public record Row(String keys, String text) {}
}
