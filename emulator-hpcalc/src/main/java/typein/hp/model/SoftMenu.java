package typein.hp.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Lcd;

/** A menu: what it shows, and the command of each choice. */
public record SoftMenu(String name, String text, List<Choice> choices) {
    /** Stands for the four characters in which MEM shows the free bytes. */
    static final String FREE_BYTES = "0000";

    /** For each character, the first of the six pointers that is under it or to its right. */
    private static final int[] POINTER_UNDER = {0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5};

    /**
     * Name, text, commands. A name with II is the 32SII's form of the menu above. The commands go with the last words of the
     * text, where a backquote parts two words with no blank. Each word is chosen by the key whose pointer is under it;
     * a last command that is written twice has the next key too.
     */
    private static final String TABLE = """
            PARTS     | IP FP RN ABS     | IP; FP; RND; ABS
            PARTS II  | IP  FP   ABS     | IP; FP; ABS; ABS
            MODES     | DG RD GR  .  ,   | DEG; RAD; GRAD; RADIX.; RADIX,
            DISP      | FX SC EN ALL     | FIX; SCI; ENG; ALL
            CLEAR     | x VARS ALL Σ     | CLx; CLVARS; CLALL; CLΣ
            CLEAR PGM | x VARS PGM Σ     | CLx; CLVARS; CLPGM; CLΣ
            CLEAR EQN | x VARS EQN Σ     | CLx; CLVARS; CLEQN; CLΣ
            CLALL     | CLR ALL? Y N     | erase all; keep
            CLPGM     | CL PGMS? Y N     | erase programs; keep
            CLEQN     | CLR EQN? Y N     | erase equation; keep
            P↔RECT    | y,x→θ,r θ,r→y,x  | y,x→θ,r; θ,r→y,x
            H↔HMS     | →HR →HMS         | →HR; →HMS
            D↔RAD     | →DEG →RAD        | →DEG; →RAD
            BASE      | DEC HX OC BN     | DEC; HEX; OCT; BIN
            LBL/RTN   | LBL RTN PSE      | LBL; RTN; PSE
            LOOP      | ISG DSE          | ISG; DSE
            FLAGS     | SF  CF   FS?     | SF; CF; FS?; FS?
            TESTS     | x?y x?0          | x?y; x?0
            x?y       | ≠ < >  =         | x≠y?; x<y?; x>y?; x=y?
            x?0       | ≠ < >  =         | x≠0?; x<0?; x>0?; x=0?
            x?y II    | ≠ ≤ <  > ≥ =     | x≠y?; x≤y?; x<y?; x>y?; x≥y?; x=y?
            x?0 II    | ≠ ≤ <  > ≥ =     | x≠0?; x≤0?; x<0?; x>0?; x≥0?; x=0?
            SOLVE/∫   | FN SOLVE ∫FN     | FN=; SOLVE; ∫FN d
            STAT      | Σ x̄,ȳ   s L.R.   | SUMS; x̄,ȳ; s,σ; L.R.
            SUMS      | n x y x²`y²`xy   | n; Σx; Σy; Σx²; Σy²; Σxy
            x̄,ȳ       | x̄   ȳ     x̄w     | x̄; ȳ; x̄w
            s,σ       | sx sy            | sx; sy
            s,σ II    | sx sy  σx σy     | sx; sy; σx; σy
            L.R.      | x̂   ŷ  r m b     | x̂; ŷ; r; m; b
            PROB      | Cn,r Pn,r x! R   | Cn,r; Pn,r; x!; RND#
            PROB II   | Cn,r Pn,r SD R   | Cn,r; Pn,r; SEED; RANDOM
            RND#      | RANDOM SEED      | RANDOM; SEED
            MEM       | 0000 VAR PGM     | VAR; PGM
            """;

    private static final List<SoftMenu> ALL =
            TABLE.lines().map(row -> parse(split(row, "\\|"))).toList();

    static final String MEM = "MEM";

    /** One word of a menu, and the top-row key (0-5) that chooses it. */
    public record Choice(String word, int column, KeyCommand command) {}

    public static SoftMenu named(String name, Faceplate model) {
        List<String> names = model == Faceplate.HP32SII ? List.of(name, name + " II") : List.of(name);
        return ALL.stream()
                .filter(menu -> names.contains(menu.name))
                .reduce((shared, own) -> own)
                .orElseThrow(() -> new IllegalArgumentException("no menu is called " + name));
    }

    public static List<SoftMenu> all() {
        return ALL;
    }

    Optional<Choice> choiceAt(int column) {
        return choices.stream().filter(choice -> choice.column == column).findFirst();
    }

    private static SoftMenu parse(List<String> cells) {
        String text = cells.get(1).replace("`", "");
        List<String> words = split(cells.get(1).replace('`', ' '), " ");
        List<String> written = split(cells.get(2), ";");
        List<String> commands = List.copyOf(new LinkedHashSet<>(written));
        List<Choice> choices = new ArrayList<>();
        int end = 0;
        for (int i = 0; i < words.size(); i++) {
            int start = text.indexOf(words.get(i), end);
            end = start + words.get(i).length();
            int command = i - words.size() + commands.size();
            if (command >= 0) {
                int cell = Lcd.cellsOf(text.substring(0, start + 1)).size() - 1;
                choices.add(new Choice(words.get(i), POINTER_UNDER[cell], Legends.command(commands.get(command))));
            }
        }
        if (written.size() > commands.size()) {
            Choice last = choices.get(choices.size() - 1);
            choices.add(new Choice(last.word, last.column + 1, last.command));
        }
        return new SoftMenu(cells.get(0), text, List.copyOf(choices));
    }

    private static List<String> split(String text, String separator) {
        return Arrays.stream(text.split(separator))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }
}
