package typein.cpc.mend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.syntax.Samples;
import typein.machine.text.Finding;

/** In the tables, a tilde parts the rows of a listing. */
class MenderTest {
    /** Slips enough to show that the page was badly read. */
    private static final String SPOILT = "9000 PRIHT 1O\n9010 GOTO 9OOO\n9020 L0CATE l,1\n9030 EHD\n";

    private static final String MENDED = "9000 PRINT 10\n9010 GOTO 9000\n9020 LOCATE 1,1\n9030 END\n";

    private static String rows(String text) {
        return text.replace('~', '\n') + "\n";
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            10 MODE O                               => 10 MODE 0
            10 FOR t=l TO 5O:NEXT                   => 10 FOR t=1 TO 50:NEXT
            70 FOR i=1 T0 2~SO NEXT~90 END          => 70 FOR i=1 TO 2~80 NEXT~90 END
            10 HODE 1:LOCRTE 1,1:FEN 1:DRAM 1,2     => 10 MODE 1:LOCATE 1,1:PEN 1:DRAW 1,2
            10 PR1NT CHR*(7);CHR$C7)                => 10 PRINT CHR$(7);CHR$(7)
            10 nameS="x":PRINT name$                => 10 name$="x":PRINT name$
            10 a$="x":PRINT LEN<a$>                 => 10 a$="x":PRINT LEN(a$)
            10 FOR i=1 TO 2:NEXTsCLS                => 10 FOR i=1 TO 2:NEXT:CLS
            10 INK 0-24                             => 10 INK 0,24
            10 n=1:PLOT nt4,0                       => 10 n=1:PLOT n*4,0
            10 READ a$,b~20 DATA 1O,2,3~30 DATA 4,5l,6 => 10 READ a$,b~20 DATA 10,2,3~30 DATA 4,51,6
            10 1n=2:CALL S&BD19~20 PRINT 1n         => 10 ln=2:CALL &BD19~20 PRINT ln
            10 a=JOY(®):FOR i=a TO ©:NEXT           => 10 a=JOY(0):FOR i=a TO 0:NEXT
            10 IDISC                                => 10 |DISC
            10 ------ title~20 END                  => 10 '------ title~20 END
            10 ■ The title~20 END                   => 10 ' The title~20 END
            10 WHILE INKEY$=":WEND                  => 10 WHILE INKEY$="":WEND
            10 PRINT ”a”;**b**                      => 10 PRINT "a";"b"
            10 a=1:PR I NT SI N(a)                  => 10 a=1:PRINT SIN(a)
            10 LOCATE1,5:IF 1 THEN10                => 10 LOCATE 1,5:IF 1 THEN 10
            40 RETURN 50 CLS 60 END _               => 40 RETURN~50 CLS~60 END
            10 xl=1~20 PRINT x1                     => 10 xl=1~20 PRINT xl
            10 score=1~20 PRINT scroe               => 10 score=1~20 PRINT score
            A title~10 CLS~.~20 END~Page 47         => 10 CLS~20 END
            10 CLS~~46 AMSTRAD NEWS May 1986~~20 END => 10 CLS~20 END
            10 CLS~PRINT 1~30 END~40 END            => 10 CLS~20 PRINT 1~30 END~40 END
            10 CLS  {AB}~20 END  {CD}               => 10 CLS~20 END
            10 READ a$:a=VAL("&"+a$)~20 DATA 3E,OD,CD.5A,BB => 10 READ a$:a=VAL("&"+a$)~20 DATA 3E,0D,CD,5A,BB
            10 MODE 1:PRINT "Hel1o"~~10 = 23616     => 10 MODE 1:PRINT "Hello"
            20 FOR n=1 TO 800:total=total+n*1.5:NEXT~~20 = 49728 => 20 FOR n=1 TO 300:total=total+n*1.5:NEXT
            MODE 1~PRNT 2~CLS~CLS~CLS               => MODE 1~PRINT 2~CLS~CLS~CLS
            """)
    void eachKindOfSlipIsUndoneAndReported(String read, String meant) {
        Mended mended = Mender.mend(rows(read));
        assertThat(mended.text()).isEqualTo(rows(meant));
        assertThat(mended.changes()).isNotEmpty();
        assertThat(Mender.mend(mended.text()).changes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            10 a=1=b=2:PRINT a;b                    => 10 a=1:b=2:PRINT a;b
            10 SYMBOL 240,24.60,1-2                 => 10 SYMBOL 240,24,60,1,2
            10 b1ue=2~20 PEN blue:PAPER blue        => 10 blue=2~20 PEN blue:PAPER blue
            60 CLS~70 CLS~88 CLS~90 GOTO 80         => 60 CLS~70 CLS~80 CLS~90 GOTO 80
            10 PRINT "Y0UR SC0RE":REM 198l          => 10 PRINT "YOUR SCORE":REM 1981
            10 b0y=1:PRINT boy;boy~20 DATA C0,D1    => 10 boy=1:PRINT boy;boy~20 DATA C0,D1
            10 REM A title 20 MODE 1                => 10 REM A title~20 MODE 1
            """)
    void whatCanRunIsMendedOnlyOnASpoiltPage(String read, String meant) {
        assertThat(Mender.mend(rows(read) + SPOILT).text()).isEqualTo(rows(meant) + MENDED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10 l=1:O=2:I=3:PRINT l;O;I~20 a=l=O:PRINT a",
                "10 PRINT\"open~20 ?x y:go to 10",
                "100 CLS~110 END~30 PRINT 1~88 CLS",
                "10 REM 20 PRINT \"old\"~30 '40 GOTO 10",
                "10 PRINT \"Y0UR 1ST: GOTO 10\";1-2;1.5",
                "10 READ a$,b~20 DATA Oil,1,lO,2,S,3,B,4",
                "10 fill=3:PRINT fill",
                "10 ùDISC:durée=7ç2:PRINT durée;\"Très bête €\"",
                "10 xmax=1:score1=2:PRINT ymax;score2",
                "10 CLS~20 END~10",
                "10 CLS~15 ELSE a note~20:CLS~30 RETURN to base~40 GOTO 10:the end",
                "10 positionh=1:positionb=2:printer=3:letter=4~20 PRINT positionb",
                "  10   CLS  ~  20\tEND"
            })
    void whatIsSoundComesBackAsItIs(String text) {
        Mended mended = Mender.mend(rows(text));
        assertThat(mended.text()).isEqualTo(rows(text));
        assertThat(mended.changes()).isEmpty();
    }

    @Test
    void aDoubtIsReportedAndLeft() {
        Mended mended = Mender.mend(rows("10 a=INT(RND*6+1~20 PRINT a~30 GOTO 77"));
        assertThat(mended.changes()).isEmpty();
        assertThat(mended.doubts())
                .satisfiesExactly(
                        doubt -> assertThat(doubt.message()).contains("INT(RND*6)+1", "INT(RND*6+1)"),
                        doubt -> assertThat(doubt.format("a")).startsWith("a:3: line 77 does not exist"));
    }

    @Test
    void changesArePlacedInTheTextThatWasGiven() {
        Mended mended = Mender.mend(rows("A title~> 1O CLS 20 a=1:PRIHT a,~>    a+lO"));
        assertThat(mended.text()).isEqualTo(rows("10 CLS~20 a=1:PRINT a,a+10"));
        assertThat(mended.changes().stream().map(change -> change.row() + ":" + change.column() + " " + change.code()))
                .containsExactly(
                        "1:1 dropped", "2:3 line-number", "2:10 split", "2:17 mended", "3:6 joined", "3:8 mended");
    }

    @Test
    void aWrappedRowThatHasGainedABlankIsStillJoined() {
        String text = """
                20 MODE 1:INK 0,0:INK 1,24:INK 2,11:INK\s
                3,6:BORDER 1
                80 FOR i=0 TO 10:READ b$:b=VAL("&"+b$) :P
                OKE &9000+i,b:sum=sum+b:NEXT
                90 IF sum<>1070 THEN  PRINT "Error in DAT
                A":END
                """;
        assertThat(Mender.mend(text).text().lines())
                .hasSize(3)
                .anyMatch(line -> line.contains(":POKE &9000"))
                .anyMatch(line -> line.contains("in DATA\":END"));
    }

    @Test
    void aTextOverTheLimitIsLeftAsItIs() {
        String text = "1O CLS\n".repeat(30_000);
        assertThat(Mender.mend(text).text()).isEqualTo(text);
        assertThat(Mender.mend(text).doubts())
                .singleElement()
                .matches(doubt -> doubt.message().contains("200,000"));
    }

    @Test
    void anyTextGivesFindingsWithinIt() {
        Random random = new Random(5);
        for (int round = 0; round < Integer.getInteger("typein.samples", 25); round++) {
            StringBuilder text = new StringBuilder();
            for (int row = 1; row <= 6; row++) {
                StringBuilder line =
                        new StringBuilder(row * 10 + " " + Samples.spoilt(random) + ":" + Samples.spoilt(random));
                for (int slip = random.nextInt(5); slip > 0; slip--) {
                    String odd = "\n\n \"'O1l:,.é«\t\u0001\u2026\u00AD|&0";
                    line.insert(random.nextInt(line.length() + 1), odd.charAt(random.nextInt(odd.length())));
                }
                text.append(line).append(random.nextInt(6) == 0 ? "🚀 " : "\n");
            }
            String given = text.toString();
            assertThat(given).satisfies(any -> {
                Mended mended = Mender.mend(given);
                assertThat(Stream.concat(mended.changes().stream(), mended.doubts().stream()))
                        .allMatch(found ->
                                found.row() >= 1 && found.row() <= given.lines().count() && found.column() >= 1);
            });
        }
    }

    @Test
    void aNumberOutOfRangeKeepsItsDigits() {
        Mended mended = Mender.mend(rows("1O PEN 21:PRlNT 1~20 PEN 2:PRlNT 2~3O G0TO 1O"));
        assertThat(mended.text()).isEqualTo(rows("10 PEN 21:PRINT 1~20 PEN 2:PRINT 2~30 GOTO 10"));
        assertThat(mended.doubts()).extracting(Finding::code).containsExactly("range");
    }
}
