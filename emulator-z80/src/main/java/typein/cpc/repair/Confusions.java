package typein.cpc.repair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import typein.cpc.basic.Tokeniser;

/**
 * How unlikely each {@link Slip} is. A cost, here and in the rest of this package, is minus the natural logarithm of a
 * rough chance, so costs add up and the least wins.
 */
public final class Confusions {
    /** A slip and its cost. */
    record Entry(Slip slip, double cost) {}

    /** What was printed, and then what it is read as: often, now and then, and seldom. ␣ is a blank and ∅ nothing. */
    private static final String TABLE = """
            0 ¦ O o © @ ¦ 8 Q D Ø ø ° ® ¦ 6 9 B U C G e () Ö ö
            1 ¦ l I ¦ i t L | ! ] ¦ 4 7 J T f j í ì [ /
            2 ¦ ¦ Z z ¦ 7 ? 3
            3 ¦ ¦ ¦ 8 5 B S 2 J
            4 ¦ ¦ A ¦ 1 9 d H
            5 ¦ ¦ S s ¦ 6 3 $ § 8
            6 ¦ ¦ G b ¦ 5 8 0 & é E
            7 ¦ ¦ ? T ¦ 1 2 / Z
            8 ¦ S ¦ B ¦ 0 3 6 9 & s g $ ß
            9 ¦ ¦ g q ¦ 0 8 3 ? y S
            A ¦ ¦ R 4 ¦ H fl ft Á À ^
            B ¦ ¦ 8 ¦ E R 3 D S 6 ß
            C ¦ ¦ G ( ¦ O 0 [ E L € <
            D ¦ ¦ O 0 ¦ B P Q
            E ¦ ¦ F ¦ B £ C L € É 6
            F ¦ ¦ E P ¦ T f
            G ¦ ¦ 6 C ¦ O 0 B S Q 8
            H ¦ ¦ N M ¦ K W A R II
            I ¦ 1 l ¦ | ! T ¦ J L ] [ X f Î Í
            J ¦ ¦ ¦ I 3 ] )
            K ¦ ¦ ¦ X R H |< I<
            L ¦ ¦ ¦ I E 1 C [
            M ¦ H N ¦ ¦ W K fl IVI
            N ¦ H ¦ M ¦ W K R Ñ
            O ¦ 0 ¦ Q D © ¦ C G U @ 8 Ø () Ö
            P ¦ ¦ F ¦ R D B ?
            Q ¦ ¦ O 0 ¦ G D
            R ¦ ¦ ¦ A P B K F H
            S ¦ ¦ 5 $ 8 ¦ 3 B G 9 §
            T ¦ ¦ ¦ 7 I Y 1 F
            U ¦ ¦ V ¦ O 0 LI J Ü
            V ¦ ¦ U Y ¦ W \\/
            W ¦ M H ¦ N ¦ U V VV
            X ¦ ¦ ¦ K Y % ×
            Y ¦ ¦ V ¦ T X ¥
            Z ¦ ¦ 2 ¦ 7
            a ¦ ¦ ¦ o e s d @
            b ¦ ¦ 6 h ¦
            c ¦ ¦ e ¦ o ( <
            d ¦ ¦ cl ¦ a
            e ¦ ¦ c ¦ o a s
            f ¦ ¦ t ¦ £ +
            g ¦ 9 ¦ q ¦ y 8
            h ¦ ¦ b ¦ n li
            i ¦ ¦ 1 l ¦ j ! ; í ì
            j ¦ ¦ i ¦ ; J ]
            l ¦ 1 I ¦ | i L ¦ ! ] t U T
            m ¦ ¦ rn n ¦ in ni
            n ¦ ¦ ¦ m h r u ri
            o ¦ 0 ¦ ¦ a c e °
            q ¦ ¦ g 9 ¦
            r ¦ ¦ ¦ n t x
            s ¦ ¦ 5 ¦ a $ 8
            t ¦ ¦ f ¦ l 1 + i
            u ¦ ¦ v ¦ n ii
            v ¦ ¦ u y ¦
            w ¦ ¦ ¦ vv u m
            x ¦ ¦ ¦ × * k >< «
            y ¦ ¦ v ¦ g u ¥
            z ¦ ¦ 2 ¦
            $ ¦ S * « ¦ I f Î s § £ 5 ¦ g ∅ 4 8 % # & t ♦ » ¢ J i
            ( ¦ < C ¦ { [ ¦ ∅ c f t 1 l I i « 9 8 ) ‹
            ) ¦ > ¦ } ] ∅ ¦ J j 1 l I 3 » 9 0 ( ›
            : ¦ s = ; ¦ ! ∅ ¦ i . ' z * 1 2 I t S - , |
            ; ¦ j : ¦ , ∅ ¦ i ! 5 J s ? . ) $ }
            , ¦ . - ¦ > ; ∅ ¦ ␣ ' ‚ j r / _ : „ »
            . ¦ ¦ , ¦ - ' · •
            * ¦ t ¦ ¦ x X # $ % « » ♦ + ∅
            % ¦ V. '; ¦ s 's ¦ ' ∅ Z X 7. '/. /. */. °/o & 7 /
            | ¦ I l ¦ ! 1 ¦ ∅ i : [ ]
            " ¦ ** ¦ '' ' ∅ ¦ * « » ` 11 ■ '" "' "" °
            "" ¦ " ¦ ¦
            = ¦ ¦ - ¦ ∅ : == ~ « » * s _ ■ -= =-
            - ¦ ¦ ~ _ ¦ = -- . ¬
            + ¦ ¦ ¦ * 4 f ÷ ± ♦ -f -t- ; ∅
            / ¦ ¦ ¦ 7 ! l I ?
            < ¦ ¦ ( « ¦ C { c ‹
            > ¦ ¦ ) » ¦ } ›
            # ¦ ¦ £ ¦ ∅ * H tt ft $ It 4 «
            & ¦ ¦ 8 S ¦ ∅ 6 $ % 8c Sc £ B
            ^ ¦ ¦ ¦ t T A ~ " ' % * 4
            @ ¦ ¦ ¦ © ® 0 Q a
            ␣ ¦ ∅ ¦ ¦ _ .
            ∅ ¦ ␣ ¦ . , ' ` _ ■ • · ¦ ; : - ~ " ) ( | ! ° ^ * = \\ / « » ♦ > <
            """;

    private static final double[] COSTS = {4, 5.5, 7};

    /** What a character costs that the table does not know as a speck. */
    static final double ANY_SPECK = 8;

    /** The most that a slip's cost falls when a file has it again and again. */
    private static final double MOST_LEARNT = 2.5;

    public static final Confusions USUAL = new Confusions(usual());

    private final Map<Slip, Double> costs;
    private final Map<Character, List<Entry>> byRead = new HashMap<>();
    private final Map<Character, List<Entry>> digitsByRead = new HashMap<>();
    private final List<Entry> lost = new ArrayList<>();

    private Confusions(Map<Slip, Double> costs) {
        this.costs = costs;
        costs.forEach((slip, cost) -> {
            if (slip.read().isEmpty()) {
                lost.add(new Entry(slip, cost));
            } else if (!slip.isTypists() && !slip.equals(Slip.ECHO)) {
                byRead.computeIfAbsent(slip.read().charAt(0), any -> new ArrayList<>())
                        .add(new Entry(slip, cost));
            }
        });
        byRead.keySet().forEach(read -> digitsByRead.put(read, findDigits(read)));
    }

    private static Map<Slip, Double> usual() {
        Map<Slip, Double> costs = new LinkedHashMap<>();
        for (String row : TABLE.split("\n", -1)) {
            String printed = "";
            int column = -1;
            for (String word : row.strip().split(" ", -1)) {
                String text = word.replace("∅", "").replace('␣', ' ');
                if (word.equals("¦")) {
                    column++;
                } else if (column < 0) {
                    printed = text;
                } else {
                    costs.put(new Slip(printed, text), COSTS[column]);
                }
            }
        }
        costs.put(Slip.LOST_BLANK, 3.0);
        costs.put(new Slip("+", "t"), 4.3);
        costs.put(Slip.ECHO, 6.2);
        costs.put(Slip.SWAPPED, 6.0);
        costs.put(Slip.DOUBLED, 6.0);
        costs.put(Slip.DROPPED, 6.8);
        costs.put(Slip.NEXT_KEY, 7.2);
        costs.put(Slip.ADDED, 8.0);
        costs.put(Slip.OTHER_KEY, 9.0);
        return costs;
    }

    /** One page keeps making the same mistakes: these are the costs for a file that has made those. */
    public Confusions after(List<Slip> made) {
        Map<Slip, Integer> counts = new HashMap<>();
        made.stream()
                .filter(slip -> costs.containsKey(slip) || slip.printed().isEmpty())
                .forEach(slip -> counts.merge(slip, 1, Integer::sum));
        Map<Slip, Double> learnt = new LinkedHashMap<>(costs);
        counts.forEach((slip, count) -> learnt.put(slip, cost(slip) - Math.min(MOST_LEARNT, Math.log1p(count))));
        return new Confusions(learnt);
    }

    public double cost(Slip slip) {
        return costs.getOrDefault(slip, ANY_SPECK);
    }

    /** Whether the character at an offset may be a second reading of its neighbour. */
    boolean isEcho(String text, int at) {
        char c = text.charAt(at);
        return c != ' '
                && ((at > 0 && looksLike(c, text.charAt(at - 1)))
                        || (at + 1 < text.length() && looksLike(c, text.charAt(at + 1))));
    }

    private boolean looksLike(char read, char printed) {
        for (Entry entry : readAs(read)) {
            if (entry.slip.isLookAlike() && entry.slip.printed().charAt(0) == printed) {
                return !Tokeniser.isDigit(read) || !Tokeniser.isDigit(printed);
            }
        }
        return read != printed && Character.toLowerCase(read) == Character.toLowerCase(printed);
    }

    /** The slips whose result starts with this character. */
    List<Entry> readAs(char first) {
        return byRead.getOrDefault(first, List.of());
    }

    /** The marks that may have been lost. */
    List<Entry> lost() {
        return lost;
    }

    /** The ways in which a character may be a digit, the likeliest first. A digit is itself, at no cost. */
    List<Entry> digitsFor(char read) {
        return digitsByRead.getOrDefault(read, List.of());
    }

    private List<Entry> findDigits(char read) {
        List<Entry> digits = new ArrayList<>();
        if (Tokeniser.isDigit(read)) {
            digits.add(new Entry(new Slip("" + read, "" + read), 0));
        }
        for (Entry entry : readAs(read)) {
            if (entry.slip.isLookAlike()
                    && Tokeniser.isDigit(entry.slip.printed().charAt(0))) {
                digits.add(entry);
            }
        }
        digits.sort(Comparator.comparingDouble(Entry::cost));
        return digits;
    }

    /** The numbers that a few characters may have been, within a cost, each as a fix for them. */
    public List<Fix> numerals(String text, int start, int end, double limit) {
        List<Fix> found = List.of(new Fix(start, end, "", 0, List.of()));
        for (int i = start; i < end && !found.isEmpty(); i++) {
            List<Entry> ways = text.charAt(i) == ' '
                    ? List.of(new Entry(Slip.ADDED_BLANK, cost(Slip.ADDED_BLANK)))
                    : digitsFor(text.charAt(i));
            List<Fix> longer = new ArrayList<>();
            for (Fix fix : found) {
                for (Entry way : ways) {
                    if (fix.costWith(way) <= limit) {
                        longer.add(fix.plus(way));
                    }
                }
            }
            found = longer;
        }
        return found;
    }
}
