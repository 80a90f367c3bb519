package typein.window.editor;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import typein.cpc.basic.BasicMerge;
import typein.runner.check.FileCheck;
import typein.runner.check.Language;
import typein.runner.play.HostKey;

/** An editor of BASIC with a clipboard, and someone at its keys. It checks as it goes. */
final class Typing implements Editor.Clipboard {
    final Document document = new Document(BasicMerge::apply, () -> {});
    FileCheck machine = FileCheck.USUAL;
    final Editor editor =
            new Editor(document, new Checker(Language.basic(), () -> machine, Runnable::run, () -> {}), this, false);
    private String clipboard = "";

    Typing(String text) {
        document.replace(text, Document.Origin.NONE);
    }

    Typing type(String text) {
        text.codePoints().forEach(editor::character);
        return this;
    }

    /** Such as {@code End control+KeyZ}. */
    Typing press(String chords) {
        for (String chord : chords.split(" ")) {
            String[] parts = chord.split("\\+");
            Set<HostKey.Modifier> held = Stream.of(parts)
                    .limit(parts.length - 1)
                    .map(name -> HostKey.Modifier.valueOf(name.toUpperCase(Locale.ROOT)))
                    .collect(Collectors.toSet());
            editor.keyDown(new HostKey(parts[parts.length - 1], "", held));
        }
        return this;
    }

    String text() {
        return document.text().string();
    }

    /** With the selection in « and », or the caret as ‸. */
    String marked() {
        Text text = document.text();
        String selection = text.selected().isEmpty() ? "‸" : "«" + text.selected() + "»";
        return text().substring(0, text.from()) + selection + text().substring(text.to());
    }

    @Override
    public Optional<String> clipboard() {
        return Optional.of(clipboard);
    }

    @Override
    public void setClipboard(String text) {
        clipboard = text;
    }
}
