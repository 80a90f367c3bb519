package typein.window.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.joml.Vector2f;
import typein.runner.scan.Scan;
import typein.window.editor.Editor;
import typein.window.editor.Proof;
import typein.window.editor.Text;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** The scanned pages, one below the other. They follow the caret, whose line is lit. */
final class PagePane {
    private static final float PADDING = ListingPane.PADDING;
    private static final float FOOTER = 56;
    private static final float LENS = 84;
    private static final float LENS_ROWS = 2.2f;
    private static final float ZOOM_STEP = 1.3f;
    private static final float LEAST_ZOOM = 0.3f;
    private static final float MOST_ZOOM = 12;
    private static final float SCROLL_POINTS = 18;
    /** Between two pages, in their pixels. */
    private static final int GAP = 24;

    private static final int LIT = 0x40FFB020;
    private static final int DOUBTED = 0x48C040FF;

    private final Widgets widgets;
    private final Canvas canvas;
    private final List<Integer> images = new ArrayList<>();
    /** The pixel that is in the middle of the pane. */
    private final Vector2f centre = new Vector2f();

    private final Vector2f grabbed = new Vector2f();
    private List<Scan.Page> pages = List.of();
    /** At 1 the widest page fills the pane. */
    private float zoom = 1;

    private Box view = new Box(0, 0, 1, 1);
    private int followed = -1;

    PagePane(Widgets widgets) {
        this.widgets = widgets;
        canvas = widgets.canvas();
    }

    void draw(Box area, Bench bench) {
        canvas.fill(area, 0, Theme.BAR);
        Box header = area.top(ListingPane.HEADER);
        float y = header.centreY();
        float right = widgets.button("Close", "", false, header.right() - PADDING, y, bench::closePage);
        view = area.belowTop(header.height()).aboveBottom(FOOTER + LENS);
        canvas.fill(view, 0, Theme.BACKGROUND);
        Optional<Proof> proof = bench.editor().proof();
        if (bench.scanProgress().isPresent() || proof.isEmpty()) {
            canvas.text(
                    "Reading the page…", view.centreX(), view.centreY() - 20, Align.CENTRE, Style.plain(Theme.TEXT));
            widgets.gauge(
                    view.inset(view.width() / 4, view.height() / 2 - 3),
                    bench.scanProgress().orElse(1));
        } else {
            right = widgets.button("+", "", false, right - 6, y, () -> zoomBy(ZOOM_STEP));
            right = widgets.button("−", "", false, right, y, () -> zoomBy(1 / ZOOM_STEP));
            load(proof.get().pages());
            String names = pages.stream()
                    .map(Scan.Page::name)
                    .map(name -> name.replaceAll(".*[/\\\\]", ""))
                    .distinct()
                    .collect(Collectors.joining(", "));
            widgets.label(names, header.x() + PADDING, right, y, Style.strong(Theme.TEXT));
            drawPages(proof.get(), bench);
            lens(
                    area.aboveBottom(FOOTER).bottom(LENS),
                    proof.get(),
                    bench.editor().document().text());
            footer(area.bottom(FOOTER), proof.get(), bench.editor());
        }
        canvas.fill(area.left(1), 0, Theme.LINE);
    }

    private void load(List<Scan.Page> wanted) {
        if (!wanted.equals(pages)) {
            images.forEach(canvas::forgetImage);
            images.clear();
            wanted.forEach(page -> images.add(canvas.greyImage(page.width(), page.height(), page.grey())));
            pages = wanted;
            zoom = 1;
            followed = -1;
        }
    }

    private void drawPages(Proof proof, Bench bench) {
        Editor editor = bench.editor();
        Text text = editor.document().text();
        String string = text.string();
        List<Scan.Box> line = proof.printed(string, editor.grid(text).rows().rowOf(text.from()));
        Optional<Scan.Box> glyph = proof.glyphAt(string, text.from()).map(Scan.Glyph::box);
        if (text.from() != followed) {
            followed = text.from();
            glyph.or(() -> line.stream().reduce((first, last) -> last)).ifPresent(this::reveal);
        }
        float width = widest();
        float height = topOf(pages.size()) - GAP;
        centre.set(within(centre.x, view.width() / scale(), width), within(centre.y, view.height() / scale(), height));
        widgets.pointer().offer(view, Pointer.Shape.ARROW, touch -> touch(touch, proof, bench));
        widgets.pointer().offerWheel(view, lines -> centre.y += lines * SCROLL_POINTS / scale());
        widgets.pointer().offerZoom(view, lines -> zoomBy((float) Math.pow(ZOOM_STEP, -lines / 3.0)));
        canvas.clipped(view, () -> {
            for (int i = 0; i < pages.size(); i++) {
                canvas.image(
                        images.get(i),
                        place(new Scan.Box(
                                i, 0, 0, pages.get(i).width(), pages.get(i).height())));
            }
            line.forEach(row -> canvas.fill(place(row).inset(-3, -1), 3, LIT));
            for (int at : proof.unsureIn(string)) {
                proof.glyphAt(string, at).ifPresent(it -> canvas.fill(place(it.box()), 2, DOUBTED));
            }
            glyph.ifPresent(box -> canvas.outline(place(box).inset(-2, -2), 3, 2, Theme.ERROR));
        });
        float shown = view.height() / scale();
        widgets.scrollBar(view, centre.y - shown / 2, shown, height, first -> centre.y = (float) first + shown / 2);
    }

    /** The print at the caret, large enough to tell a point from a comma. */
    private void lens(Box box, Proof proof, Text text) {
        Optional<Scan.Glyph> glyph =
                proof.glyphAt(text.string(), text.from()).or(() -> proof.glyphAt(text.string(), text.from() - 1));
        glyph.map(Scan.Glyph::box)
                .ifPresent(at -> canvas.clipped(box, () -> {
                    float scale = box.height() / (LENS_ROWS * Math.max(1, at.height()));
                    Box cell = new Box(box.centreX(), box.centreY(), 0, 0)
                            .inset(-at.width() * scale / 2, -at.height() * scale / 2);
                    Scan.Page page = pages.get(at.page());
                    canvas.image(
                            images.get(at.page()),
                            new Box(
                                    cell.x() - at.x() * scale,
                                    cell.y() - at.y() * scale,
                                    page.width() * scale,
                                    page.height() * scale));
                    canvas.outline(cell.inset(-2, -2), 4, 2, Theme.ERROR);
                }));
        canvas.fill(box.top(3), 0, Theme.BAR);
    }

    /** A click selects the character there, and a drag moves the page. */
    private void touch(Pointer.Touch touch, Proof proof, Bench bench) {
        Vector2f fromCentre = new Vector2f(touch.x() - view.centreX(), touch.y() - view.centreY()).div(scale());
        if (touch.clicks() == 0) {
            grabbed.sub(fromCentre, centre);
            return;
        }
        centre.add(fromCentre, grabbed);
        bench.setFocus(true);
        Editor editor = bench.editor();
        for (int page = 0; page < pages.size(); page++) {
            proof.offsetAt(editor.document().text().string(), page, grabbed.x, grabbed.y - topOf(page))
                    .ifPresent(at -> {
                        editor.select(at, at + 1);
                        followed = at;
                    });
        }
    }

    private void footer(Box box, Proof proof, Editor editor) {
        Text text = editor.document().text();
        int unsure = proof.unsureIn(text.string()).size();
        float left = box.x() + PADDING;
        float right = box.right() - PADDING;
        float y = box.y() + 17;
        String count = unsure == 0
                ? "No character is unsure"
                : unsure == 1 ? "1 character is unsure" : unsure + " characters are unsure";
        canvas.fill(new Box(left, y - 4, 8, 8), 4, unsure == 0 ? Theme.DIM : Theme.veiled(Theme.UNSURE, 0xFF));
        widgets.label(count, left + 14, right, y, Style.strong(Theme.TEXT).sized(12.5f));
        y += 22;
        Optional<Proof.Offer> offer = proof.offer(text.string());
        if (offer.isPresent()) {
            right = widgets.button(
                    offer.get().takesBack() ? "Put them back" : "Change them",
                    "F4",
                    false,
                    right,
                    y,
                    editor::acceptOffer);
        }
        String advice = offer.map(it -> it.offsets().size() + " more of this shape "
                        + (it.takesBack() ? "now read " : "read ") + quoted(it.from()) + ".")
                .or(() -> proof.glyphAt(text.string(), text.from())
                        .filter(glyph -> text.selected().length() == 1
                                && proof.unsureIn(text.string()).contains(text.from()))
                        .map(glyph -> "This may be "
                                + glyph.alternatives()
                                        .chars()
                                        .mapToObj(PagePane::quoted)
                                        .collect(Collectors.joining(" or "))
                                + ". Type the right one, and all of its shape follow."))
                .orElse(unsure == 0 ? "Click a character on the page to go to it." : "Tab goes to the next.");
        widgets.label(advice, left, right, y, Widgets.FAINT);
    }

    private static String quoted(int character) {
        return character == ' ' ? "a blank" : "“" + Character.toString(character) + "”";
    }

    private void reveal(Scan.Box box) {
        Box shown = place(box);
        Box safe = view.inset(view.width() / 12, view.height() / 6);
        if (shown.x() < safe.x() || shown.right() > safe.right()) {
            centre.x = box.x() + box.width() / 2f;
        }
        if (shown.y() < safe.y() || shown.bottom() > safe.bottom()) {
            centre.y = topOf(box.page()) + box.y();
        }
    }

    private void zoomBy(float factor) {
        zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom * factor));
        followed = -1;
    }

    private Box place(Scan.Box box) {
        float scale = scale();
        return new Box(
                view.centreX() + (box.x() - centre.x) * scale,
                view.centreY() + (topOf(box.page()) + box.y() - centre.y) * scale,
                box.width() * scale,
                box.height() * scale);
    }

    /** Points to a pixel. */
    private float scale() {
        return zoom * view.width() / widest();
    }

    private float widest() {
        return pages.stream().mapToInt(Scan.Page::width).max().orElse(1);
    }

    private float topOf(int page) {
        return pages.stream().limit(page).mapToInt(it -> it.height() + GAP).sum();
    }

    /** The middle of what shows, such that no more than need be is beyond the edges. */
    private static float within(float middle, float shown, float whole) {
        return shown >= whole ? whole / 2 : Math.max(shown / 2, Math.min(middle, whole - shown / 2));
    }
}
