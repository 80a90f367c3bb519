package typein.runner.script;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import typein.machine.InputException;
import typein.machine.text.Spelling;

/**
 * The steps that a session knows. A row's usage, such as {@code dump ADDRESS [LENGTH]}, gives the step's name and how
 * many words it takes: brackets mark what may be left out, and {@code ...} any number more.
 */
public final class StepTable {
    /** One row. The handler returns whole lines, or nothing. */
    public record Step(String usage, String summary, Function<Arguments, String> handler) {
        public String name() {
            return usage.split(" ")[0];
        }

        boolean takes(int count) {
            List<String> words = Arrays.asList(usage.split(" "));
            long optional = words.stream().filter(word -> word.startsWith("[")).count();
            return count >= words.size() - 1 - optional && (count < words.size() || usage.contains("..."));
        }
    }

    private static final int USAGE_COLUMNS = 20;

    private final Map<String, Step> byName = new LinkedHashMap<>();
    private Path folder = Path.of("");

    /** Where steps look for a file before they try the working directory. */
    public void lookIn(Path folder) {
        this.folder = folder;
    }

    /** Adds a step that prints, or replaces the one of that name. */
    public void query(String usage, String summary, Function<Arguments, String> handler) {
        Step step = new Step(usage, summary, handler);
        byName.put(step.name(), step);
    }

    /** Adds a step that prints nothing, or replaces the one of that name. */
    public void action(String usage, String summary, Consumer<Arguments> handler) {
        query(usage, summary, args -> {
            handler.accept(args);
            return "";
        });
    }

    public Collection<Step> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    /** Each step's usage and summary, in whole lines. */
    public String help() {
        StringBuilder text = new StringBuilder();
        for (Step step : all()) {
            String usage = step.usage().replaceAll("(FILE|TEXT)\\.\\.\\.", "$1");
            String gap = usage.length() < USAGE_COLUMNS
                    ? " ".repeat(USAGE_COLUMNS - usage.length())
                    : "\n  " + " ".repeat(USAGE_COLUMNS);
            text.append("  ").append(usage).append(gap).append(step.summary()).append('\n');
        }
        return text.toString();
    }

    /** Runs one line of a script. Blank lines and comments do nothing. */
    public String run(String line) {
        Arguments args = new Arguments(line, folder);
        if (!args.hasNext() || args.peek().startsWith("#")) {
            return "";
        }
        String name = args.word();
        Step step = byName.get(name.toLowerCase(Locale.ROOT));
        if (step == null) {
            throw new InputException("there is no step " + name + " on this machine; "
                    + Spelling.suggestion(name, byName.keySet(), "the steps are " + String.join(" ", byName.keySet())));
        }
        if (!step.takes(args.words().size())) {
            throw new InputException("wrong arguments for " + step.name() + "; write: " + step.usage());
        }
        return step.handler().apply(args);
    }
}
