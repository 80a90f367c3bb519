package typein.cpc.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import typein.cpc.basic.SourceLine;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Parser;
import typein.cpc.syntax.Setting;
import typein.machine.text.Mention;
import typein.machine.text.Mention.Kind;
import typein.machine.text.Range;

/** Where a listing names its lines, variables and functions. */
public final class Mentions {
    private Mentions() {}

    /** In the order of the text. An array's name ends in a bracket. */
    public static List<Mention> in(Choice choice) {
        List<Mention> all = new ArrayList<>();
        for (SourceLine line : choice.listing().lines()) {
            Facts facts = Parser.parse(line.tokens(choice.dialect()), Setting.alone(choice.dialect()));
            all.add(new Mention(line.head(), Kind.TARGET, Integer.toString(line.number()), true));
            for (Facts.Target jump : facts.targets) {
                all.add(new Mention(CheckedLine.word(line, jump.offset()), Kind.TARGET, "" + jump.line(), false));
            }
            for (Facts.Use use : facts.uses) {
                Range range = line.range(use.offset(), use.offset() + use.name().length());
                String name = use.name().toLowerCase(Locale.ROOT).replace("!", "") + (use.isArray() ? "(" : "");
                all.add(new Mention(range, Kind.VARIABLE, name, use.access() != Facts.Access.READ));
            }
            for (Facts.Function function : facts.functions) {
                String name = function.name().toLowerCase(Locale.ROOT);
                Range range = line.range(function.offset(), function.offset() + name.length());
                all.add(new Mention(range, Kind.FUNCTION, name, function.isDefinition()));
            }
        }
        all.sort(Comparator.comparing(mention -> mention.range().start()));
        return all;
    }
}
