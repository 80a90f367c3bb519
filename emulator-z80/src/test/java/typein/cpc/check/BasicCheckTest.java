package typein.cpc.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.basic.Tokeniser;
import typein.cpc.syntax.Samples;
import typein.cpc.text.Country;
import typein.machine.text.Edit;
import typein.machine.text.Finding;

/** In the tables, a tilde parts the rows of a listing. */
class BasicCheckTest {
    private static Choice listing(String text) {
        return Choice.of(text.replace('~', '\n'), Optional.of(Dialect.BASIC_1_1), Optional.of(Country.UK));
    }

    private static List<String> describe(List<Finding> findings) {
        return findings.stream()
                .map(found -> "%d:%d %s %s"
                        .formatted(found.row(), found.column(), found.isError() ? "E" : "W", found.message()))
                .toList();
    }

    private static void assertFinds(String text, String place, String words) {
        assertThat(describe(BasicCheck.check(listing(text))))
                .singleElement()
                .asString()
                .startsWith(place + " ")
                .contains(words);
    }

    @Test
    void aSlipThatIsMadeAgainAndAgainIsNoName() {
        String text = IntStream.rangeClosed(1, 200)
                .mapToObj(i -> i + (i % 10 == 0 ? " PRIMT x+1\n" : " x=x+1:PRINT x\n"))
                .collect(Collectors.joining());
        assertThat(BasicCheck.check(text))
                .hasSize(20)
                .allMatch(found -> found.message().endsWith("try PRINT x+1"));
    }

    @Test
    void aMisspeltLineAfterAFullRowIsNoWrap() {
        String full = " PRINT \"" + "x".repeat(21) + "\":GOTO 10\n";
        String text = "10" + full + "20 PRIMT 1\n30" + full + "40 PRIMT 2\n50" + full + "60 PRIMT 3\n70 END\n";
        assertThat(text.indexOf('\n')).isEqualTo(40);
        assertThat(BasicCheck.check(text)).extracting(Finding::code).containsExactly("syntax", "syntax", "syntax");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            10 PRNT "a"                       => 1:4 E  => PRNT is not a keyword; try PRINT "a"
            10 IF a=1 THNE 10                 => 1:11 E => try IF a=1 THEN 10
            10 WHILE 1:WEDN                   => 1:12 E => try WEND
            10 GOTO10                         => 1:4 E  => GOTO runs into its neighbour
            10 FORi=1TO10STEP2:NEXT           => 1:4 E  => try FOR i=1 TO 10 STEP 2
            10 a=1:IFa=1THEN10                => 1:8 E  => try IF a=1 THEN 10
            10 a=1O0                          => 1:6 E  => 1O0 has O for 0; try a=100
            10 POKE &C0O0,1                   => 1:9 E  => try POKE &C000,1
            100 GOTO 1O0                      => 1:10 E => try GOTO 100
            1O0 PRINT                         => 1:1 E  => has O for 0; try 100
            10 PRINT~l20 PRINT~130 END        => 2:1 E  => has l for 1; try 120
            10 GOSUB 20~2O ?"a":RETURN        => 2:1 E  => has O for 0; try 20
            10 a$=1NKEY$                      => 1:7 E  => 1NKEY$ has 1 for I; try a$=INKEY$
            10 i=1:x(i)=1 O+i                 => 1:13 E => try x(i)=10+i
            10 x=2 O0                         => 1:6 E  => try x=200
            10 BORDER 1 ;                     => 1:13 E => try BORDER 1
            10 hello                          => 1:9 E  => hello is not a keyword, and no = follows it
            10 GOSUB 20:PRNT~20 IF 1 THEN 30~30 RETURN => 1:13 E => try PRINT
            10 CALL &BB18:PRNT                => 1:15 E => try PRINT
            10 WHILE INKEY$="":WEND:PRNT      => 1:25 E => try PRINT
            1O REM a game~20 END~30 END       => 1:1 E  => has O for 0; try 10
            10 FOR i=1 TO 2~l2 NEXT~30 GOTO 12 => 2:1 E => has l for 1; try 12
            10 GOSUBB 20~20 RETURN            => 1:4 E  => try GOSUB 20
            10 DEFIMT a-z~20 END              => 1:4 E  => try DEFINT a-z
            10 a=1:EN a                       => 1:8 E  => try PEN a
            10 LOCATE 1.5                     => 1:14 E => try LOCATE 1,5
            10 a=INT(RND*6                    => 1:15 E => try a=INT(RND*6)
            10 a=1;b=2                        => 1:7 E  => try a=1:b=2
            10 a=1 b=2                        => 1:8 E  => try a=1:b=2
            10 IF 1 PRINT                     => 1:9 E  => try IF 1 THEN PRINT
            10 INK 1,2,3,4                    => 1:13 E => the form is INK number,number[,number]
            10 a$=LEFT$("a")                  => 1:16 E => the form is LEFT$(string,number)
            10 a="x"                          => 1:6 E  => expected a number, not a string; try a$="x"
            10 PRINT "a"*2                    => 1:10 E => type mismatch
            10 a=1E99                         => 1:6 E  => too large
            10 DEFINT z-a                     => 1:10 E => expected letters
            10 len$="a"                       => 1:4 E  => LEN is a keyword
            10 a=1:fill=3                     => 1:8 E  => FILL is a keyword in BASIC 1.1
            10 GOSUB 25~20 END~30 RETURN      => 1:10 E => line 25 does not exist; the nearest are 20 and 30
            10 RESTORE 5                      => 1:12 E => line 5 does not exist
            10 FOR i=1 TO 2                   => 1:8 E  => FOR i has no NEXT
            10 FOR i=1 TO 2:NEXT j            => 1:8 E  => FOR i pairs with NEXT j in line 10
            10 NEXT                           => 1:4 E  => NEXT has no FOR
            10 WHILE 1                        => 1:4 E  => WHILE has no WEND
            10 WEND                           => 1:4 E  => WEND has no WHILE
            10 PRINT FNa                      => 1:12 E => FNA is never defined
            10 DEF FNa(x)=x~20 PRINT FNa(1,2) => 2:12 E => the form is FNA(number)
            """)
    void whatMustFailIsAnError(String text, String place, String words) {
        assertFinds(text, place, words);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            10 IF 0 THEN PRNT 1                   => 1:14 W => try PRINT 1
            10 IF 0 THEN 20                       => 1:14 W => line 20 does not exist
            10 ON 0 GOTO 10,20                    => 1:17 W => line 20 does not exist
            10 ON 1 GOTO 10:PRNT                  => 1:17 W => try PRINT
            10 GOTO 10:the end                    => 1:16 W => expected
            10 GOSUB 10:GOTO 20                   => 1:18 W => line 20 does not exist
            10 CALL 0:PRNT                        => 1:11 W => try PRINT
            10 CALL &8000:PRNT                    => 1:15 W => try PRINT
            10 |cpm:PRNT                          => 1:9 W  => try PRINT
            10 WHILE 1~20 WEND:PRNT               => 2:9 W  => try PRINT
            10 WHILE 0:PRNT:WEND                  => 1:12 W => try PRINT
            10 GOSUB 20 PRINT~20 END              => 1:13 W => expected a colon
            10 GOSUB 20:PRNT~20 IF 1 THEN 40~30 RETURN~40 END => 1:13 W => try PRINT
            10 GOSUB 20:PRNT~20 GOTO 20~30 RETURN => 1:13 W => try PRINT
            10 GOSUB 20:PRNT~20 GOSUB 30:RETURN~30 STOP:RETURN => 1:13 W => try PRINT
            10 MERGE "b":GOSUB 50:GOSUB 60        => 1:20 W => unless it is merged in
            10 FOR i=1 TO 2:PRINT i+I:NEXT i      => 1:25 W => the number 1, with I for 1
            10 DEFFNa=1                           => 1:4 W  => try DEF FNa
            10 a=1:LETa=a+1                       => 1:8 W  => try LET a
            10 a=1:PRINT aMOD(3)                  => 1:14 W => try a MOD
            10 IF 1 THEN PRINT"a"ELSEPRINT"b"     => 1:22 W => try ELSE PRINT
            10 PRINT " ;:x=1                      => 1:10 W => not closed
            10 RETURN to base                     => 1:11 W => expected
            10 DEF FNa(x)=x*                      => 1:17 W => expected a value
            10 ON ERROR GOTO 20:PRNT~20 END       => 1:21 W => try PRINT
            10 GOSUB 50:CHAIN MERGE "b"           => 1:10 W => unless it is merged in
            10 FOR i=1 TO 2:NEXT~20 IF 0 THEN NEXT => 2:14 W => NEXT has no FOR
            10 MODE 3                             => 1:9 W  => 3 is outside 0 to 2
            10 PRINT "a:GOTO 10                   => 1:10 W => not closed
            10 score=1:PRINT scroe                => 1:18 W => scroe is read but never set; did you mean score?
            10 lives=3:PRINT lives:livs=2         => 1:24 W => livs is set but never read; did you mean lives?
            10 a1=1:PRINT al                      => 1:15 W => did you mean a1?
            10 n$="a":PRINT n                     => 1:17 W => did you mean n$?
            10 DIM pos1(2):pos1(1)=1:PRINT pos2(1) => 1:32 W => did you mean pos1()?
            10 FOR i=l TO 2:NEXT                  => 1:10 W => the number 1, with l for 1
            10 a=1:PRINT aAND3                    => 1:14 W => try a AND 3
            10 PRINT CHRS(65)                     => 1:10 W => did you mean CHR$?
            10 READ a:DATA 1,2O                   => 1:18 W => has O for 0; try 20
            10 READ a$,a:DATA Bob,l5              => 1:23 W => has l for 1; try 15
            10 READ a$:POKE 9,VAL("&"+a$):DATA 3E,OD,C9 => 1:39 W => try 0D
            10 READ a:DATA 1.2.3                  => 1:16 W => is not a number
            10 READ a:DATA 12 13                  => 1:16 W => is a comma missing?
            10 lw=1:lm=2:rl=lm-lw:IF rl>0 THEN IF lr<15 THEN END => 1:39 W => did you mean rl?
            10 |DISC:|ZAP,1:|ZAP,2:CALL &BB18     => 1:10 W => nothing in this program installs |ZAP
            10 READ a,s:IF a<>s THEN END~20 DATA 10,20,30,60~30 DATA 11,22,38,66 => 3:1 W => add up to 71, not 66
            10 MODE 1:PRINT "Hello"~50 REM teh end~10 = 23616  50 = 23872 => 2:1 W => line 50 has the checksum
            10 MODE 1:PRINT "Hello"~10 = 23616  50 = 23872 => 1:1 W => has line 50, which is missing
            10 END~10 STOP                        => 2:1 W  => repeated, and replaces the one in row 1
            20 END~10 STOP                        => 2:1 W  => out of order after line 20
            """)
    void whatMayRunIsAWarning(String text, String place, String words) {
        assertFinds(text, place, words);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            10 ?"open
            10 CALL &8000:|ZAP
            10 READ a$:PRINT VAL(a$):DATA e05o05,e05e05
            10 FRAME:CLEAR INPUT:|ERA,"a"
            10 for i=1to 10step 2:print"a"i"b";:next:go to 10
            10 DEFSTR s:s="a":PRINT s+s$;LEN(s)
            10 DEFINT a-z:FOR i%=1 TO 2:PRINT i:NEXT i
            10 a[1)=1 000:IF a(1]=<2 THEN:ELSE ELSE ::
            10 FOR i=1 TO 2:FOR j=1 TO 2~20 IF i THEN NEXT j,i
            10 total=1:to1=2:REMARK=3:PRINT total;to1;REMARK;x;y
            10 READ a$,b:DATA Oil,1,"lO,I:",,I~20 ' GOTO 99 "
            10 xmax=1:ymax=2:PRINT USING "##";xmax
            10 v=0:CALL &8000,@v,@w$:PRINT v;w$
            """)
    void legalOdditiesAreLeftAlone(String text) {
        assertThat(describe(BasicCheck.check(listing(text)))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            10 FOR i=1 TO 2~20 NEXT j => 1:8 E FOR i pairs => 2:9 W NEXT j pairs with FOR i in line 10; try NEXT i
            10 truns=1~20 PRINT turns;turns       => 1:4 W truns is set      => 2:10 W turns is read but never set
            10 END~200 END~30 END~40 END          => 2:1 W line 200 is out   => 3:1 W line 30 is out
            """)
    void whereEitherOfTwoRowsMayHoldTheSlipBothAreShown(String text, String first, String second) {
        assertThat(describe(BasicCheck.check(listing(text))))
                .satisfiesExactly(
                        one -> assertThat(one).startsWith(first),
                        other -> assertThat(other).startsWith(second));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            10 FOR i=1 T0 5 .~20 NEXT           => 10 FOR i=1 TO 5~20 NEXT
            10 BORDER 1 ;                       => 10 BORDER 1
            10 FORi=1TO5:PRNT i:NEXT            => 10 FOR i=1 TO 5:PRINT i:NEXT
            10 O1=3:IF O1<4 THEN 01=2 ELSE 01=1 => 10 O1=3:IF O1<4 THEN O1=2 ELSE O1=1
            10 score=1:PRINT scroe              => 10 score=1:PRINT score
            10 READ a:DATA 1,2O,3 4             => 10 READ a:DATA 1,20,3,4
            1O PRINT "é":GOTO 1O                => 10 PRINT "é":GOTO 10
            """)
    void theCuresMakeTheListingThatWasMeant(String typed, String meant) {
        List<Edit> cures = BasicCheck.check(typed.replace('~', '\n')).stream()
                .flatMap(found -> found.cure().stream())
                .toList();
        assertThat(Edit.applyAll(cures, typed.replace('~', '\n'))).isEqualTo(meant.replace('~', '\n'));
    }

    @Test
    void noLineNumberIsInventedFromAName() {
        assertThat(BasicCheck.check("10 M=1:IF 0=2 AND M<4 THEN 01=2 ELSE 01=1"))
                .isNotEmpty()
                .noneMatch(found ->
                        found.code().equals("missing-line") || found.message().contains("012"));
    }

    @Test
    void aLineThatIsTooLongStillCountsForTheOthers() {
        assertFinds("10 GOTO 20~20 FOR i=1 TO 2:REM " + "x".repeat(250) + "~30 NEXT", "2:1 E", "has 270 characters");
    }

    /** The values are those of the magazine's own checker. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            MODE 1:PRINT "Hello"                  => 23616
            FOR n=1 TO 300:total=total+n*1.5:NEXT => 49728
            IF a$="" THEN GOTO 10                 => 6048
            DATA 3E,41,CD                         => 10528
            REM the end                           => 23872
            """)
    void checksumsAreTheMagazines(String text, int printed) {
        assertThat(Checksum.of(text, Dialect.BASIC_1_1)).isEqualTo(printed);
    }

    @Test
    void aGuessedLoopNeverMakesAnErrorElsewhere() {
        assertFinds("10 FOR i=1 TO 2~20 IF 0 THEN NEXTi~30 NEXT i", "2:14 W", "try NEXT i");
    }

    @Test
    void aGuessedTargetIsNeverAnError() {
        assertThat(BasicCheck.check(listing("10 GOTO 10O"))).hasSize(2).noneMatch(Finding::isError);
    }

    @Test
    void aLoopThatIsSureToFailIsAnErrorThoughItsSlipIsNot() {
        assertThat(describe(BasicCheck.check(listing("10 FOR i=1 TO 2~20 IF 1 THEN NEXTi"))))
                .satisfiesExactly(
                        loop -> assertThat(loop).startsWith("1:8 E FOR i has no NEXT"),
                        slip -> assertThat(slip).startsWith("2:14 W"));
    }

    @Test
    void tokensAreCheckedAsListedUnlessTheTextWouldMeanSomethingElse() {
        Program program = new Program(List.of(
                new Program.Line(10, Tokeniser.bytes("fill=1", Dialect.BASIC_1_0)),
                new Program.Line(20, Tokeniser.bytes("GOTO 5", Dialect.BASIC_1_1))));
        assertThat(describe(BasicCheck.check(
                        program, Choice.of(program, Optional.of(Dialect.BASIC_1_1), Optional.empty()))))
                .satisfiesExactly(
                        name -> assertThat(name).startsWith("1:4 W"),
                        jump -> assertThat(jump).startsWith("2:9 E"));
    }

    @Test
    void randomInputGivesFindingsWithinTheFile() {
        Random random = new Random(4);
        for (int round = 0; round < 150; round++) {
            int kind = round % 3;
            String text = IntStream.range(1, 9)
                    .mapToObj(line -> random.nextInt(40) + " " + nonsense(random, kind))
                    .collect(Collectors.joining("\n"));
            Choice choice = Choice.of(Listing.text(text.getBytes(StandardCharsets.ISO_8859_1)));
            Listing listing = choice.listing();
            assertThat(BasicCheck.check(choice)).as(text).isNotEmpty().allSatisfy(found -> {
                assertThat(found.row()).isBetween(1, listing.rows().size());
                assertThat(found.column())
                        .isBetween(1, listing.rows().get(found.row() - 1).length() + 1);
                assertThat(found.message()).isNotBlank();
            });
        }
    }

    private static String nonsense(Random random, int kind) {
        return IntStream.range(0, 1 + random.nextInt(kind == 0 ? 3 : 40))
                .mapToObj(i -> switch (kind) {
                    case 0 -> Samples.spoilt(random) + ":";
                    case 1 -> Samples.anyToken(random) + " ".repeat(random.nextInt(2));
                    default -> Character.toString(random.nextInt(256));
                })
                .collect(Collectors.joining());
    }

    @Test
    void bracketsDeeperThanALineCanBeTypedAreRefused() {
        Program program = new Program(List.of(
                new Program.Line(10, Tokeniser.bytes("a=" + "(".repeat(20_000), Dialect.BASIC_1_1))));
        assertThat(describe(BasicCheck.check(
                        program, Choice.of(program, Optional.of(Dialect.BASIC_1_1), Optional.empty()))))
                .singleElement()
                .asString()
                .contains("nested too deeply");
    }
}
