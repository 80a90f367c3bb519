package typein.window.ui;

import static typein.window.ui.Widgets.PADDING;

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

    private final Widgets ui;
    private final Workbench bench;
    private final List<Integer> images = new ArrayList<>();
    /** The pixel that is in the middle of the pane. */
    private final Vector2f centre = new Vector2f();

    private final Vector2f grabbed = new Vector2f();
    private List<Scan.Page> pages = List.of();
    /** At 1 the widest page fills the pane. */
    private float zoom = 1;

    private Box view = new Box(0, 0, 1, 1);
    private int followed = -1;

    PagePane(Widgets ui, Workbench bench) {
        this.ui = ui;
        this.bench = bench;
    }

    void draw(Box area) {

        Box header = area.top(ListingPane.HEADER);
        float y = header.centreY();
        float right = ui.button("Close", "", false, header.right() - PADDING, y, bench::closePage);
        view = area.belowTop(header.height()).aboveBottom(FOOTER + LENS);
        ui.fill(view, 0, Theme.BACKGROUND);
        Proof proof = bench.editor().proof();
        Text text = bench.editor().document().text();
        if (bench.scanProgress().isPresent() || !proof.hasPages()) {
            ui.text("Reading the page…", view.centreX(), view.centreY() - 20, Align.CENTRE, Style.plain(Theme.TEXT));
            ui.gauge(view.centred(view.width() / 2, 6), bench.scanProgress().orElse(1));
        } else {
            right = ui.button("+", "", false, right - 6, y, () -> zoomBy(ZOOM_STEP));
            right = ui.button("−", "", false, right, y, () -> zoomBy(1 / ZOOM_STEP));
            load(proof.pages());
            String names = pages.stream()
                    .map(Scan.Page::name)
                    .map(name -> name.replaceAll(".*[/\\\\]", ""))
                    .distinct()
                    .collect(Collectors.joining(", "));
            ui.label(names, header.x() + PADDING, right, y, Style.strong(Theme.TEXT));
            drawPages(proof, text);
            lens(area.aboveBottom(FOOTER).bottom(LENS), proof, text.from());
            footer(area.bottom(FOOTER), proof, text);
        }
        ui.fill(area.left(1), 0, Theme.LINE);
    }

    private void load(List<Scan.Page> wanted) {
        if (!wanted.equals(pages)) {
            images.forEach(ui::forgetImage);
            images.clear();
            wanted.forEach(page -> images.add(ui.greyImage(page.width(), page.height(), page.grey())));
            pages = wanted;
            zoom = 1;
            followed = -1;
        }
    }

    private void drawPages(Proof proof, Text text) {
        List<Scan.Box> line =
                proof.printed(bench.editor().sight().grid(text).rows().rowOf(text.from()));
        Optional<Scan.Box> glyph = proof.glyphAt(text.from()).map(Scan.Glyph::box);
        if (text.from() != followed) {
            followed = text.from();
            glyph.or(() -> line.stream().reduce((first, last) -> last)).ifPresent(this::reveal);
        }
        float width = widest();
        float height = topOf(pages.size()) - GAP;
        centre.set(within(centre.x, view.width() / scale(), width), within(centre.y, view.height() / scale(), height));
        ui.pointer.offer(view, Pointer.Shape.ARROW, this::touch);
        ui.pointer.offerWheel(view, lines -> centre.y += lines * SCROLL_POINTS / scale());
        ui.pointer.offerZoom(view, lines -> zoomBy((float) Math.pow(ZOOM_STEP, -lines / 3.0)));
        ui.clipped(view, () -> {
            for (int i = 0; i < pages.size(); i++) {
                Scan.Page page = pages.get(i);
                ui.image(images.get(i), place(new Scan.Box(i, 0, 0, page.width(), page.height())));
            }
            line.forEach(row -> ui.fill(place(row).inset(-3, -1), 3, LIT));
            for (int at : proof.unsure()) {
                proof.glyphAt(at).ifPresent(it -> ui.fill(place(it.box()), 2, DOUBTED));
            }
            glyph.ifPresent(box -> ui.outline(place(box).inset(-2, -2), 3, 2, Theme.ERROR));
        });
        float shown = view.height() / scale();
        ui.scrollBar(view, centre.y - shown / 2, shown, height, first -> centre.y = (float) first + shown / 2);
    }

    /** The print at the caret, large enough to tell a point from a comma. */
    private void lens(Box box, Proof proof, int offset) {
        proof.glyphAt(offset)
                .or(() -> proof.glyphAt(offset - 1))
                .ifPresent(glyph -> ui.clipped(box, () -> enlarge(glyph.box(), box)));
        ui.fill(box.top(3), 0, Theme.BAR);
    }

    private void enlarge(Scan.Box print, Box lens) {
        float scale = lens.height() / (LENS_ROWS * Math.max(1, print.height()));
        Box cell = lens.centred(print.width() * scale, print.height() * scale);
        Scan.Page page = pages.get(print.page());
        Box whole = new Box(cell.x(), cell.y(), page.width() * scale, page.height() * scale);
        ui.image(images.get(print.page()), whole.moved(-print.x() * scale, -print.y() * scale));
        ui.outline(cell.inset(-2, -2), 4, 2, Theme.ERROR);
    }

    /** A click selects the character there, and a drag moves the page. */
    private void touch(Pointer.Touch touch) {
        Vector2f fromCentre = new Vector2f(touch.x() - view.centreX(), touch.y() - view.centreY()).div(scale());
        if (touch.clicks() == 0) {
            grabbed.sub(fromCentre, centre);
            return;
        }
        centre.add(fromCentre, grabbed);
        bench.setFocus(true);
        Editor editor = bench.editor();
        for (int page = 0; page < pages.size(); page++) {
            editor.proof().offsetAt(page, grabbed.x, grabbed.y - topOf(page)).ifPresent(at -> {
                editor.select(at, at + 1);
                followed = at;
            });
        }
    }

    private void footer(Box box, Proof proof, Text text) {
        int unsure = proof.unsure().size();
        float left = box.x() + PADDING;
        float right = box.right() - PADDING;
        float y = box.y() + 17;
        String count = unsure == 0
                ? "No character is unsure"
                : unsure == 1 ? "1 character is unsure" : unsure + " characters are unsure";
        float end = ui.dot(left, y, unsure == 0 ? Theme.DIM : Theme.veiled(Theme.UNSURE, 0xFF));
        ui.label(count, end, right, y, Style.strong(Theme.TEXT).sized(12.5f));
        y += 22;
        Proof.Offer offer = proof.offer().orElse(null);
        String advice = unsure == 0 ? "Click a character on the page to go to it." : "Tab goes to the next.";
        if (offer != null) {
            right = ui.button(
                    offer.takesBack() ? "Put them back" : "Change them", "F4", false, right, y, proof::acceptOffer);
            advice = offer.offsets().size() + " more of this shape " + (offer.takesBack() ? "now read " : "read ")
                    + quoted(offer.from()) + ".";
        } else if (text.selected().length() == 1 && proof.unsure().contains(text.from())) {
            String others =
                    proof.glyphAt(text.from()).map(Scan.Glyph::alternatives).orElse("");
            advice = "This may be " + others.chars().mapToObj(PagePane::quoted).collect(Collectors.joining(" or "))
                    + ". Type the right one; all of its shape follow.";
        }
        ui.label(advice, left, right, y, Widgets.QUOTING);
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
