package typein.export;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** A web page that plays a {@link Cargo}. */
final class Page {
    static final String SCRIPT = "typein.js";
    static final String STYLE = "typein.css";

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
                "<link rel=\"stylesheet\" href=\"../" + STYLE + "\">",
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
        JsonArray files = new JsonArray();
        cargo.files().forEach((name, bytes) -> {
            JsonObject file = new JsonObject();
            file.addProperty("name", name);
            file.addProperty("gzip", packed(bytes));
            files.add(file);
        });
        JsonObject program = new JsonObject();
        program.addProperty("name", cargo.name());
        program.addProperty("chosen", cargo.chosen().orElse(""));
        program.addProperty("machine", String.join(" ", cargo.machine().words()));
        program.add("files", files);
        return new Gson().toJson(program);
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
