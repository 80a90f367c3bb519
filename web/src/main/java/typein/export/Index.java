package typein.export;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import typein.export.Verdict.Kind;

/** A site's first page. It has no script. */
final class Index {
    private static final String PLAYABLE = """
            <li class="{{kind}}"><a href="{{path}}.html"><img src="{{path}}.png" alt="" loading="lazy">
            <h2>{{name}}</h2></a><p class="verdict">{{verdict}}</p><p>{{remark}}</p></li>
            """;
    private static final String REFUSED = """
            <li class="{{kind}}"><div></div><h2>{{name}}</h2><p class="verdict">{{verdict}}</p></li>
            """;

    private Index() {}

    static String of(String title, List<Exhibit> exhibits) {
        String filters = filter("all", " checked", "All", exhibits.size())
                + Stream.of(Kind.values())
                        .filter(kind -> count(exhibits, kind) > 0)
                        .map(kind -> filter(word(kind), "", kind.label, count(exhibits, kind)))
                        .collect(Collectors.joining());
        return Html.fill(
                Html.resource("index.html"),
                Map.of(
                        "title", Html.text(title),
                        "icon", Html.icon(),
                        "style", Html.resource("theme.css") + Html.resource("index.css"),
                        "seconds", Integer.toString(Trial.SECONDS),
                        "filters", filters,
                        "programs", exhibits.stream().map(Index::card).collect(Collectors.joining())));
    }

    static long count(List<Exhibit> exhibits, Kind kind) {
        return exhibits.stream()
                .filter(exhibit -> exhibit.verdict().kind() == kind)
                .count();
    }

    private static String filter(String value, String checked, String label, long count) {
        return "<label><input type=radio name=show value=" + value + checked + ">" + label + " <b>" + count
                + "</b></label>\n";
    }

    private static String card(Exhibit exhibit) {
        Kind kind = exhibit.verdict().kind();
        return Html.fill(
                kind == Kind.REFUSED ? REFUSED : PLAYABLE,
                Map.of(
                        "kind", word(kind),
                        "path", SiteFolder.PROGRAMS + "/" + exhibit.stem(),
                        "name", Html.text(exhibit.name()),
                        "verdict", Html.text(exhibit.verdict().text()),
                        "remark", Html.text(exhibit.remark())));
    }

    private static String word(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
