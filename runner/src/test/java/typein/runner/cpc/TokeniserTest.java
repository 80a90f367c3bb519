package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Tokeniser;

/** A listing that is loaded must be the program that typing it in would give, and list as the firmware lists it. */
class TokeniserTest {
    private static final List<String> PIECES = List.of("""
            a b1 Total x.y n% s$ r! FNf fn len$ to% e e5 0 1 9 10 255 256 32767 32768 65535 65536 007 1.5 .25 3. 1E3 2e-2 \
            0.1 3.14159 99.99 & &F &hFF &X101 &FFFF &10000 "text" "a:b" "" |disc |a.b ( ) [ ] , ; : # @ ? => =< . % $ { go sub \
            _ _ _ _ _ _ _ _ _ _ _ _ , , : ( )""".split(" "));

    private final TestCpc cpc = new TestCpc();

    @Test
    void randomLinesGetTheFirmwaresTokensAndListing() {
        List<String> words = Stream.concat(
                        PIECES.stream(), Keyword.all().stream().map(Keyword::name))
                .toList();
        Random random = new Random(1);
        List<String> differences = new ArrayList<>();
        cpc.run("type MODE 2:WIDTH 255");
        for (int i = 0; i < 1500; i++) {
            StringBuilder line = new StringBuilder();
            for (int pieces = 1 + random.nextInt(6); pieces > 0; pieces--) {
                String word = random.nextBoolean()
                        ? PIECES.get(random.nextInt(PIECES.size()))
                        : words.get(random.nextInt(words.size()));
                line.append(random.nextBoolean() ? word : word.toLowerCase(Locale.ROOT))
                        .append(random.nextInt(3) == 0 ? "" : " ");
            }
            compare(line.toString().replace('_', ' '), differences);
        }
        assertThat(String.join("", differences)).isEmpty();
    }

    private void compare(String text, List<String> differences) {
        if (text.isBlank()) {
            return;
        }
        String listed = cpc.run("type 10 " + text, "type LIST#8", "ready", "printer");
        String stored = HexFormat.of()
                .formatHex(cpc.session
                        .console()
                        .program()
                        .orElseThrow()
                        .lines()
                        .get(0)
                        .tokens());
        String ours = HexFormat.of().formatHex(Tokeniser.bytes(text, Dialect.BASIC_1_1));
        if (!ours.equals(stored)) {
            differences.add("\n" + text + " is " + stored + ", not " + ours);
        } else if (!listed.equals(cpc.run("listing")) && !listed.matches("(?s).*\\dE[-+].*")) {
            differences.add("\n" + text + " lists as " + listed.strip() + ", not "
                    + cpc.run("listing").strip());
        }
    }
}
