package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.panel.Faceplate;
import typein.machine.text.Spelling;

/** The ways in which people write each function. Case counts only in i, and in the statistics n, m, b and r. */
public final class Spellings {
    /** The most words that a function and its operand can take. */
    static final int MAX_WORDS = 4;

    /** A function's own name, then others. A tilde is a blank that may be left out. */
    private static final Map<String, List<String>> OTHER_NAMES = rows("""
            ×        x
            y^x      yx ^ y××x
            Cn,r     Cnr nCr COMB Cy,x C(n,r)
            Pn,r     Pnr nPr PERM Py,x P(n,r)
            %CHG     %CH Δ% %~CHG
            y,x→θ,r  →θ,r →P →POL →POLAR R→P y,x~→~θ,r
            θ,r→y,x  →y,x →R →REC →RECT P→R θ,r~→~y,x
            SQRT     √x √ SQRTx SQRT(x) √(x) SQR
            x²       SQ x××2
            1/x      INV x^-1 x⁻¹
            e^x      EXP ex e××x
            10^x     10x ALOG 10××x
            LN       LN(x)
            LOG      LOG(x) LOG10
            SINH     HYP~SIN
            COSH     HYP~COS
            TANH     HYP~TAN
            ASIN     ARCSIN SIN-1 SIN^-1 SIN⁻¹
            ACOS     ARCCOS COS-1 COS^-1 COS⁻¹
            ATAN     ARCTAN TAN-1 TAN^-1 TAN⁻¹
            ASINH    HYP~ASIN
            ACOSH    HYP~ACOS
            ATANH    HYP~ATAN
            IP       INT
            FP       FRAC FRC
            RND      RN
            ABS      |x|
            x!       ! n! FACT
            →HR      →H HMS→
            →HMS     →H.MS
            →DEG     R→D
            →RAD     D→R
            x̂        x-hat xhat
            ŷ        y-hat yhat y\u0302
            x̄        x-bar xbar x\u0305 x¯
            ȳ        y-bar ybar y\u0304 y\u0305
            x̄w       x-barw x-bar-w xbarw xw xwbar x\u0305w
            π        PI
            LASTx    LAST~x LST~x
            RANDOM   RAN# RAND
            SEED     SD
            ENTER    ENTER^ ENT
            CLx      CLEAR~x CL~x
            CLVARS   CLEAR~VARS CL~VARS CLVAR CLRVARS
            CLΣ      CLEAR~Σ CL~Σ CLSUMS
            x<>y     x~<>~y x~↔~y x~⇄~y x~⇆~y x~⇔~y x><y x~<->~y x<=>y SWAP
            R↓       Rv RDN R~down R~↓ Roll~down R▼ R-down R\\/
            R↑       R~up R~^ Roll~up R▲ R-up R/\\
            +/-      CHS ±
            RTN      RETURN
            STOP     R/S
            PSE      PAUSE
            GRAD     GRD
            RADIX.   RADIX~. RDX.
            RADIX,   RADIX~, RDX,
            x√y      XROOT xrooty x-root-y
            σx       sdevx popsx
            σy       sdevy popsy
            →°C      →C →degC
            →°F      →F →degF
            STO×     STO~x
            RCL×     RCL~x
            FS?      FS FS~?
            FN=      FN~= FN
            LBL      LABEL
            GTO      GOTO
            XEQ      GSB
            ∫FN~d    ∫~FN~d ∫~FN ∫ ∫~d INTEG INTEGRAL INTEGRATE INTEG~FN~d INT~FN~d S~FN~d §FN~d
            x<>      x~<> x~↔ x~⇄ x><
            """);

    /** A part of a name, and what else may stand for it wherever it occurs. */
    private static final Map<String, List<String>> PARTS = rows("""
            →   →~ ->~ > -->
            Σ   SUM Sigma
            θ   theta t 0 O ø
            ²   ^2 2
            ^   ↑
            R↑  R^
            ÷   /
            ≠   != # <> /= =/=
            ≤   <= =<
            ≥   >= =>
            """);

    private static final Pattern WITH_OPERAND = Pattern.compile("(.+?)( ?)(\\( ?[iI] ?\\)|[A-Za-z]|\\. ?[01]|\\d\\d?)");

    private static final Map<String, Op> ALONE = new HashMap<>();
    private static final Map<String, Op> BEFORE_OPERAND = new HashMap<>();

    static {
        for (Op op : Op.values()) {
            namesOf(op).forEach(name -> add(folded(name), op));
        }
    }

    private Spellings() {}

    /** The function that a single word names, leaving its operand aside. */
    public static Optional<Op> function(String word) {
        String plain = Word.plain(word);
        return alone(plain).or(() -> Optional.ofNullable(BEFORE_OPERAND.get(folded(plain))));
    }

    /** The name of the function that a word is nearest to, if one is near. */
    public static Optional<String> nearest(String word) {
        List<String> names = new ArrayList<>(ownNames());
        names.addAll(ALONE.keySet().stream().sorted().toList());
        names.addAll(BEFORE_OPERAND.keySet().stream().sorted().toList());
        return Spelling.nearest(word, names)
                .map(name -> function(name).map(Op::text).orElse(name));
    }

    /** The name of the function that a short word is nearest to, however far that is. */
    static String leastUnlike(String word) {
        return Collections.min(ownNames(), Comparator.comparingInt(name -> Spelling.distance(word, name)));
    }

    private static List<String> ownNames() {
        return Arrays.stream(Op.values())
                .map(Op::text)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The instruction that these words, with one blank between each two, spell in full. */
    static Optional<Instruction> instruction(String words) {
        // "x<> Y" exchanges X with a variable; every other way to write it swaps X and Y.
        Optional<Op> plain = fits(words, "\\S+[^x] Y") ? Optional.empty() : alone(words);
        return plain.map(Instruction::of).or(() -> withOperand(words));
    }

    private static Optional<Op> alone(String words) {
        return Optional.ofNullable(ALONE.get(folded(words))).filter(op -> !fits(words, "[NMBR]"));
    }

    private static Optional<Instruction> withOperand(String words) {
        Matcher parts = WITH_OPERAND.matcher(words);
        // In "RCL X x" the X is a variable, and no times sign.
        if (!parts.matches() || fits(words, "\\w+ (X .|x [a-hj-z])")) {
            return Optional.empty();
        }
        Op op = BEFORE_OPERAND.get(folded(parts.group(1)));
        String word = parts.group(3).replace(" ", "");
        boolean digits = fits(word, "[.\\d]+");
        if (op == null || op.operand().isLetter() == digits) {
            return Optional.empty();
        }
        int operand;
        if (digits) {
            operand = Integer.parseInt(word.replace('.', '1'));
        } else if (word.startsWith("(")) {
            operand = Operand.INDIRECT;
        } else {
            // There is no label i: "gto i" means I, but "GTO i" may as well mean (i), and is refused.
            boolean small = op.operand() != Operand.VARIABLE && !parts.group(1).equals(folded(parts.group(1)));
            operand = Operand.ofLetter(word.equals("i") && !small ? word : folded(word));
        }
        return op.operand().accepts(operand, Faceplate.HP32SII)
                ? Optional.of(Instruction.of(op, operand))
                : Optional.empty();
    }

    private static List<String> namesOf(Op op) {
        String own = op.text();
        List<String> names = new ArrayList<>(OTHER_NAMES.getOrDefault(own, List.of()));
        names.add(own);
        if (own.startsWith("x") && own.endsWith("?")) {
            String test = "x~" + own.charAt(1) + "~" + own.charAt(2);
            names.addAll(List.of(test, test + "~?"));
        } else if (op.plain() != op) {
            names.add(own.substring(0, 3) + "~" + own.substring(3));
        } else if (own.startsWith("CMPLX")) {
            Op real = Op.named(own.substring("CMPLX".length())).orElseThrow();
            namesOf(real).forEach(name -> names.add("CMPLX~" + name));
        }
        for (Map.Entry<String, List<String>> part : PARTS.entrySet()) {
            for (int i = names.size() - 1; i >= 0; i--) {
                String name = names.get(i);
                if (name.contains(part.getKey())) {
                    part.getValue().forEach(other -> names.add(name.replace(part.getKey(), other)));
                }
            }
        }
        return names;
    }

    private static void add(String name, Op op) {
        int at = name.indexOf('~');
        if (at >= 0) {
            add(name.substring(0, at) + name.substring(at + 1), op);
            add(name.substring(0, at) + " " + name.substring(at + 1), op);
        } else if (!name.isEmpty()) {
            (op.operand() == Operand.NONE ? ALONE : BEFORE_OPERAND).putIfAbsent(name, op);
        }
    }

    /** ASCII only, since σx is not Σx. */
    static String folded(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = characters[i] < 0x80 ? Character.toUpperCase(characters[i]) : characters[i];
        }
        return new String(characters);
    }

    private static Map<String, List<String>> rows(String table) {
        Map<String, List<String>> rows = new LinkedHashMap<>();
        for (String row : table.split("\n")) {
            List<String> words = new ArrayList<>(List.of(row.split(" ")));
            words.removeIf(String::isEmpty);
            rows.put(words.remove(0).replace('~', ' '), words);
        }
        return rows;
    }
}
