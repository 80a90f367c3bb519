package typein.hp.listing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.hp.model.Program;
import typein.hp.panel.Faceplate;

/** In these tables ¶ is a line end, and ⇥ a tab. */
class ListingTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '$', textBlock = """
            ×        | *; x; X; ·
            ÷        | /
            -        | –; −
            x<>y     | X<>Y; x↔y; x⇄y; x><y; SWAP; x <> y; X <> Y
            R↓       | Rv; RDN; Rdown; R down; r↓
            R↑       | R^; Rup; R up
            +/-      | +/−; CHS; chs
            SQRT     | √x; √; sqrt
            x²       | x2; X^2; x↑2; x^2; X²
            e^x      | EXP; ex; eˣ; e↑x
            10^x     | 10x; ALOG
            y^x      | yx; ^; Y^X; y↑x
            1/x      | 1/X; INV
            IP       | INT
            FP       | FRAC; FRC
            π        | PI; pi
            LASTx    | LAST x; LSTx; LASTX; Last X
            STOP     | R/S; stop
            PSE      | PAUSE
            RANDOM   | RAN#; RAND
            CLx      | CLX; CL x
            x≠y?     | x!=y?; x#y?; x<>y?; x # y?; X ≠ Y ?; x <> y?
            x≠0?     | x<>0?; x != 0 ?; X#0?
            x>y?     | x > y?; X>Y; x > y
            x≤y?     | x <= y?; x<=y?
            x≥0?     | x>=0?
            x=0?     | X=0?; x = 0?
            STO+ A   | STO + A; STO+A; sto +a; STO +A
            STO÷ B   | STO/ B; STO / B
            STO P    | STO P; sto p
            RCL× A   | RCL* A; RCLx A; RCL x A; RCL * A; RCL×A
            RCL× X   | RCL x X; RCL* X
            RCL X    | RCL x; RCLX
            RCL(i)   | RCL (i); RCL(I); rcl ( i )
            STO-(i)  | STO - (i); STO–(i)
            STO i    | sto i
            STO I    | sto I
            LBL I    | lbl i
            x<> Y    | x<> Y
            x<> A    | x<>A; X <> A
            Σ+       | SUM+; Sigma+; ∑+
            Σx²      | Σx^2; SUMx2; ΣX^2
            σx       | sdevx
            x̄        | x-bar; xbar
            ŷ        | y-hat
            →HMS     | ->HMS; >HMS; -> HMS
            y,x→θ,r  | y,x->θ,r; ->P; →θ,r
            θ,r→y,x  | ->R; theta,r->y,x
            ASINH    | HYP ASIN
            CMPLX×   | CMPLX *; CMPLXx; CMPLX x
            CMPLX1/x | CMPLX 1/x
            FIX 4    | FIX4; fix 04
            SF 10    | SF . 0; SF .0; SF10
            FS? 1    | FS?1; FS ? 1
            FN= F    | FN=F; FN = F
            ∫FN d X  | ∫FN dX; INTEG X; ∫ X; ∫FNdX
            RADIX,   | RADIX ,
            1000     | 1E3; 1e3; E3; 1,000; 1,000.0; 1.000,0; 1E+3; +1000
            0.5      | .5; 0,5; 5E-1; 5e−1; 0.5000
            -1234567 | -1,234,567; −1.234.567
            "OK"     | “OK”; "ok"
            """)
    void everySpellingIsReadAloneNumberedAndRunTogether(String expected, String spellings) {
        for (String spelling : (expected + "; " + spellings).split("; ")) {
            String whole = "LBL Z, " + expected + ", RTN";
            assertThat(read("LBL Z¶" + spelling + "¶RTN")).as(spelling).isEqualTo(whole);
            assertThat(read("Z01 LBL Z¶Z02 " + spelling + "¶Z03 RTN"))
                    .as(spelling)
                    .isEqualTo(whole);
            assertThat(read("Z01 LBL Z Z02 " + spelling + " Z03 RTN"))
                    .as(spelling)
                    .isEqualTo(whole);
            assertThat(read("LBL Z " + spelling + " RTN")).as(spelling).isEqualTo(whole);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '$', textBlock = """
            Z01: LBL Z¶Z02: x>y?¶Z03 : 5                         | LBL Z, x>y?, 5
            A0001 LBL A¶A0002 12¶A0003 RTN                       | LBL A, 12, RTN
            01 LBL A¶02 3¶03 4¶04 +                              | LBL A, 3, 4, +
            1 LBL A¶2 3¶3 STO B                                  | LBL A, 3, STO B
            001: LBL A¶002: 7                                    | LBL A, 7
            01 LBL A 02 3 03 4 04 +                              | LBL A, 3, 4, +
            1 STO A¶2 STO B                                      | 1, STO A, 2, STO B
            E01 LBL E¶E02 E10¶E03 E3¶E04 RTN                     | LBL E, 10000000000, 1000, RTN
            E01 LBL E E02 E10 E03 + E04 RTN                      | LBL E, 10000000000, +, RTN
            LBL E¶E10¶+ E2 ×                                     | LBL E, 10000000000, +, 100, ×
            X01 LBL X¶X02 x2¶X03 x                               | LBL X, x², ×
            LBL A 10 x 2 x RCL X x 1 / RCL B x                   | LBL A, 10, ×, 2, ×, RCL X, ×, 1, ÷, RCL B, ×
            LBL V, RCL X, STO F, XEQ V, CLx, 1,5, RTN            | LBL V, RCL X, STO F, XEQ V, CLx, 1.5, RTN
            LBL A; 1; +; RTN                                     | LBL A, 1, +, RTN
            LBL A; 1 + it¶STO B;radius¶SIN // 2 +¶COS # 3¶TAN 'x | LBL A, STO B, SIN, COS, TAN
            # title¶; more¶/* a¶LBL B */¶LBL A (start)¶-- x¶RTN  | LBL A, RTN
            A01 LBL A   area of a circle¶A02 x^2 its square¶A03 π | LBL A, x², π
            A01 LBL A goes on at A03 RTN¶A02 SIN¶A03 RTN         | LBL A, SIN, RTN
            A01 LBL A start here A02 SIN ; sine A03 RTN          | LBL A, SIN, RTN
            LBL A⇥the area¶x^2⇥x^2¶RCL B    b¶RTN                | LBL A, x², RCL B, RTN
            LBL A  1  +  RTN¶LBL B  2  +  RTN                    | LBL A, 1, +, RTN, LBL B, 2, +, RTN
            V01 LBL V¶V02 RTN¶LBL V 721A 9.0                     | LBL V, RTN
            LBL V¶RTN¶LBL V 7219 009.0                           | LBL V, RTN
            LBL V 721A 9.0¶V01 LBL V¶V02 RTN                     | LBL V, RTN
            LBL V 721A 9.0¶RTN                                   | LBL V, RTN
            V01 LBL V 721A 9.0 V02 RTN LBL V CK=721A 9.0         | LBL V, RTN
            LBL V 1000 2.5¶RTN                                   | LBL V, 1000, 2.5, RTN
            PRGM TOP¶LBL V¶RTN¶CK=721A 003.0¶Checksum: 721A      | LBL V, RTN
            LBL V¶RTN¶Checksum and length: 721A 003.0¶3.0 bytes  | LBL V, RTN
            V01 LBL V¶V02 RTN¶721A 003.0                         | LBL V, RTN
            A01 LBL A⇥B01 LBL B¶A02 SIN⇥B02 COS¶A03 RTN          | LBL A, SIN, RTN, LBL B, COS
            D01 LBL D⇥E01 LBL E¶D02 SIN⇥E02 COS                  | LBL D, SIN, LBL E, COS
            01 LBL A⇥03 5⇥05 RTN¶02 1⇥04 100                     | LBL A, 1, 5, 100, RTN
            A01 LBL A¶A02 LN  : the log¶LN=3.0                   | LBL A, LN
            A01 LBL A⇥B01 LBL B¶A02 SIN  sine⇥B02 COS¶⇥B03 RTN   | LBL A, SIN, LBL B, COS, RTN
            A01 LBL A  R2 is lost¶A02 GTO A  A01 is the top      | LBL A, GTO A
            A01 LBL A A02 SIN¶A03 COS A04 RTN                    | LBL A, SIN, COS, RTN
            A01¶LBL A¶A02¶5                                      | LBL A, 5
            0,5¶1,005¶1.000                                      | 0.5, 1.005, 1000
            0.5¶1,005¶1.005                                      | 0.5, 1005, 1.005
            SF 10¶"A + B"¶"Déjà vu"                             | SF 10, "A + B", "DEJA VU"
            LBL F¶EQN y = a*sqrt(x^2 + 1) / pi ; why¶RTN         | LBL F, "Y=A×SQRT(X^2+1)÷π", RTN
            F01 LBL F¶F02 X^3 - 2*X = 5¶F03 (A+B)/2¶F04 RTN      | LBL F, "X^3-2×X=5", "(A+B)÷2", RTN
            EQN XROOT(3, X)+Cn,r(N 2)                            | "XROOT(3 X)+Cn,r(N 2)"
            EQN PxV=2xT¶A02 X + Y¶A03 eqn 'X+1'                   | "P×V=2×T", "X+Y", "X+1"
            SF 10¶"A / B"¶CF 10¶"A / B"                          | SF 10, "A / B", CF 10, "A÷B"
            A01 x ^ 2¶A02 x bar¶A03 R / S¶A04 θ, r -> y, x       | x², x̄, STOP, θ,r→y,x
            A01 1 000¶A02 1,5 E -3¶A03 x&lt;&gt;y                | 1000, 0.0015, x<>y
            1 / x¶10 x¶x<> Y                                     | 1/x, 10, ×, x<> Y
            A01*LBL A¶A02:SIN¶A03- COS                           | LBL A, SIN, COS
            > A01 LBL A¶>¶> > A02 SIN                            | LBL A, SIN
            $| A01 | LBL A | go |¶|:--|--|¶| A02 | |x| | |$      | LBL A, ABS
            LBL A;1;+;RTN                                        | LBL A, 1, +, RTN
            * the area¶LBL A¶____¶RTN                            | LBL A, RTN
            LBL V¶RTN¶LBL V CK=721A¶LBL V 003.0¶LBL V: 3 bytes   | LBL V, RTN
            V01 LBL V V02 RTN LBL V 721A 9.0 X01 LBL X           | LBL V, RTN, LBL X
            EQN "X²-2*A"                                         | "X^2-2×A"
            """)
    void formsOfListing(String text, String expected) {
        assertThat(read(text)).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '$', textBlock = """
            LBL A¶  SQTR¶RTN           | 2:3 ERROR there is no instruction SQTR; did you mean SQRT?
            A01 LBL A¶A02 STOO B       | 2:5 ERROR there is no instruction STOO; did you mean STO
            LBL A x^2 PIE * RTN        | 1:11 ERROR there is no instruction PIE; did you mean
            LBL A SINN RTN             | 1:7 ERROR there is no instruction SINN; did you mean SIN
            A01 LBL A¶A02 x^3          | 2:5 ERROR there is no instruction x^3; did you mean x²?
            LBL A¶HELLO                | 2:1 ERROR there is no instruction HELLO; the nearest is
            A01 LBL A¶A02 MODULO¶A03 1 | 2:5 ERROR there is no instruction MODULO
            A01 LBL A¶SQTR¶A02 RTN     | 2:1 ERROR there is no instruction SQTR
            A01 LBL A A02 SQTR A03 RTN | 1:15 ERROR there is no instruction SQTR
            A01 LBL A¶A02-SIN          | 2:1 ERROR there is no instruction A02-SIN
            LBL I¶GTO i                | 2:1 ERROR GTO needs a label
            LBL A¶RTN¶LBL A 5          | 3:1 ERROR LBL A is on row 1 already
            SF 10¶SQTR                 | 2:1 ERROR there is no instruction SQTR
            SF 10¶ENTER SIDE¶CF 10     | 2:1 WARNING ENTER SIDE is read as a message
            SF 10¶EQN YOU WIN          | 2:1 WARNING YOU WIN is read as a message
            LBL A¶x^2 - square it¶RTN  | 2:5 WARNING the text from - on is read as a comment
            A01 LBL A¶A02 x mean       | 2:7 WARNING the text from mean on is read as a comment
            LBL A¶2 [ENTER]            | 2:3 WARNING [ENTER] starts a comment
            LBL A¶STO 5                | 2:1 ERROR STO needs a variable
            LBL A¶STO 05               | 2:1 ERROR STO 05 is from a calculator with numbered labels
            01 LBL "AREA"¶02 PI        | 1:4 ERROR LBL "AREA" is an instruction of the HP-41 or HP-42S
            LBL A¶EXP(-X^2)            | 2:1 WARNING a sign binds tighter than ^
            LBL A¶FIX 12               | 2:1 ERROR FIX needs a number from 0 to 11
            LBL (i)                    | 1:1 ERROR LBL needs a label
            LBL A¶RTN¶LBL A            | 3:1 ERROR LBL A is on row 1 already
            LBL A¶GTO B                | 2:1 ERROR there is no LBL B for GTO B
            LBL A¶1E500                | 2:1 ERROR 1E500 is out of range
            LBL A¶1E-500               | 2:1 ERROR 1E-500 is out of range
            LBL A¶"A&B"                | 2:1 ERROR the display has no &
            LBL A¶EQN 2X               | 2:1 ERROR this is no equation
            LBL A¶3.14159265358979     | 2:1 WARNING a number has 12 digits, so this one is read as 3.14159265359
            A01 LBL A¶A03 RTN          | 2:5 WARNING line A03 follows A01
            A01 LBL A¶A02 2 *          | 2:7 WARNING the text from × on is read as a comment
            LBL A¶STO B the radius     | 2:7 WARNING the text from the on is read as a comment
            A01 LBL A¶A02 x = 1?       | 2:5 ERROR there is no instruction x = 1?
            A01 LBL A¶AO2 STO B        | 2:1 ERROR there is no instruction AO2
            Sin of x¶A01 LBL A¶A02 SIN | 1:1 WARNING this row has no line number
            "X*X-2"                    | 1:1 WARNING only the HP-32SII can evaluate X×X-2
            Code:¶A01 LBL A            | 1:1 WARNING this row has no line number
            Prime factors¶A01 LBL A    | 1:1 WARNING this row has no line number
            """)
    void findings(String text, String expected) {
        assertThat(described(text.replace('¶', '\n')))
                .singleElement()
                .asString()
                .startsWith(expected);
    }

    @Test
    void anExampleAfterTheProgramIsText() {
        String post = "A01 LBL A\nA02 SIN\nA03 RTN\nFor example:\n5 XEQ A";
        assertThat(CalculatorListing.read(post).program().size()).isEqualTo(3);
        assertThat(described(post))
                .singleElement()
                .asString()
                .startsWith(
                        "4:1 WARNING this row has no line number and is read as text around the listing, as is 1 more");
    }

    @Test
    void sizeIsJudgedByTheModelWithMostRoom() {
        assertThat(described("SIN\n".repeat(260))).isEmpty();
        assertThat(described("200\n".repeat(256))).isEmpty();
        assertThat(described("SIN\n".repeat(261)))
                .containsExactly("261:1 ERROR the program needs 391.5 bytes, and the HP-32S has 390.0; shorten it");
        assertThat(described("R^\n".repeat(257))).singleElement().asString().contains("HP-32SII has 384.0");
    }

    @Test
    void messagesAloneDoNotNeedThe32sii() {
        assertThat(CalculatorListing.read("SF 10\n\"A+B\"\n\"OK\"").needs32sii())
                .isEmpty();
        assertThat(CalculatorListing.read("\"OK\"\n\"A+B\"").needs32sii()).isEmpty();
        assertThat(CalculatorListing.read("SF 10 XEQ M CF 10 RTN LBL M \"A+B\"").needs32sii())
                .isEmpty();
        for (String line : List.of("SF 7", "x<=y?", "R^", "EQN A", "A+B", "SF 10 CF 10 \"A+B\"")) {
            assertThat(CalculatorListing.read(line).needs32sii()).as(line).isPresent();
        }
    }

    @Test
    void everyInstructionSurvivesExport() {
        for (Op op : Op.values()) {
            List<Instruction> lines = IntStream.rangeClosed(0, 28)
                    .filter(operand -> op.operand().accepts(operand, Faceplate.HP32SII) && op != Op.EQUATION)
                    .mapToObj(operand -> Instruction.of(op, operand))
                    .toList();
            assertExportChangesNothing(new Program(lines));
        }
        assertExportChangesNothing(
                new Program(Arrays.stream("A + B;A+B;A;12;E10+A; A ;2×;1,5+X;SIN(X;x̄+n×Σx²".split(";"))
                        .map(Instruction::ofEquation)
                        .toList()));
        Program evaluated =
                CalculatorListing.read("SF 10\n\"A+B\"\nCF 10\nEQN A\nEQN A+B").program();
        assertExportChangesNothing(evaluated);
        assertThat(ListingWriter.write(evaluated, Faceplate.HP32SII)).contains("04 EQN A\n");
        assertExportChangesNothing(
                CalculatorListing.read("1.005 1E-20 " + "7 ".repeat(120)).program());
        assertExportChangesNothing(
                CalculatorListing.read("LBL E " + "E10 ".repeat(250)).program());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            A01 LBL A¶A02 RTN                        | true
            LBL A¶SQTR¶RTN                           | true
            x^2¶PI¶*                                 | true
            1 LBL A¶2 STO B                          | true
            10 INPUT A¶20 STOP                       | false
            10 PRINT "LBL A"¶20 GOTO 10              | false
            10 REM LBL A¶20 x = 0¶30 DEG¶40 RETURN   | false
            10 x=y¶20 a = b * c                      | false
            Dear reader, this is a letter.           | false
            """)
    void calculatorListingsAreToldFromBasic(String text, boolean expected) {
        assertThat(CalculatorListing.looksLike(text.replace('¶', '\n'))).isEqualTo(expected);
    }

    @Property(seed = "12", tries = 300)
    void anyMixOfWordsGivesFindingsInsideTheText(@ForAll long seed) {
        String[] words =
                "LBL STO A E01 A02 01 2 x ; \" EQN MSG ( ) = 1,5 . , : 721A 9.0 /* */ \n \n \t ^ ∫ \0 ̄ E".split(" ");
        Random random = new Random(seed);
        String text = random.ints(random.nextInt(40), 0, words.length)
                .mapToObj(i -> words[i] + (random.nextInt(4) == 0 ? "" : " "))
                .collect(Collectors.joining());
        List<String> rows = text.lines().toList();
        assertThat(CalculatorListing.read(text).check())
                .allMatch(finding ->
                        finding.column() <= rows.get(finding.row() - 1).length());
    }

    private static void assertExportChangesNothing(Program program) {
        for (Faceplate model : Faceplate.values()) {
            CalculatorListing listing = CalculatorListing.read(ListingWriter.write(program, model));
            assertThat(listing.findings()).isEmpty();
            assertThat(listing.program()).isEqualTo(program);
        }
    }

    private static List<String> described(String text) {
        return CalculatorListing.read(text).check().stream()
                .map(found -> found.row() + ":" + found.column() + " " + found.severity() + " " + found.message())
                .toList();
    }

    private static String read(String text) {
        CalculatorListing listing =
                CalculatorListing.read(text.replace('¶', '\n').replace('⇥', '\t'));
        assertThat(listing.findings()).as(text).isEmpty();
        return listing.program().lines().stream().map(Instruction::text).collect(Collectors.joining(", "));
    }
}
