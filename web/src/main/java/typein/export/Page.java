package typein.export;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** A web page that plays a {@link Cargo}. */
final class Page {
    static final String SCRIPT = "typein.js";
    static final String STYLE = "typein.css";
    static final String SITE_STYLE = "<link rel=\"stylesheet\" href=\"../" + STYLE + "\">";

    /** A cargo as the page's script reads it. */
    private record Carried(String name, String chosen, String machine, List<Packed> files) {}

    private record Packed(String name, String gzip) {}

    private Page() {}

    /** It needs no other file. */
    static String whole(Cargo cargo) {
        return page(cargo, "", "", "<style>\n" + style() + "</style>", "<script>\n" + script() + "</script>");
    }

    /** It needs the {@link #SCRIPT} and the {@link #STYLE} in the folder above, where the site's index is. */
    static String inSite(Cargo cargo) {
        return page(
                cargo,
                "'self' ",
                "<a href=\"../index.html\">All programs</a>",
                SITE_STYLE,
                "<script src=\"../" + SCRIPT + "\"></script>");
    }

    static String style() {
        return Html.resource("theme.css") + Html.resource("page.css");
    }

    /** The build makes the engine's; the others are ours, in the order in which they need each other. */
    static String script() {
        return "/*\n" + Html.resource("notice.txt") + "*/\n" + Html.resource("engine.js")
                + Stream.of("common", "shelves", "monitor", "faceplate", "keys", "machine", "editor", "main")
                        .map(name -> Html.resource(name + ".js"))
                        .collect(Collectors.joining("\n", "(() => {\n'use strict';\n", "})();\n"));
    }

    private static String page(Cargo cargo, String self, String index, String style, String script) {
        return Html.fill(
                Html.resource("page.html"),
                Map.of(
                        "title", Html.text(cargo.name()),
                        "icon", Html.icon(),
                        "program", json(cargo),
                        "self", self,
                        "index", index,
                        "style", style,
                        "script", script));
    }

    /** Gson writes every character that HTML heeds as an escape. */
    private static String json(Cargo cargo) {
        List<Packed> files = new ArrayList<>();
        cargo.files().forEach((name, bytes) -> files.add(new Packed(name, packed(bytes))));
        String machine = String.join(" ", cargo.machine().words());
        return new Gson().toJson(new Carried(cargo.name(), cargo.chosen().orElse(""), machine, files));
    }

    private static String packed(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
