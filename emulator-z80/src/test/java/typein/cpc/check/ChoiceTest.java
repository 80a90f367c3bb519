package typein.cpc.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;
import typein.cpc.text.Country;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;

/** In the tables, a tilde parts the rows of a listing. */
class ChoiceTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            10 fill=3:PRINT fill                  => 1.0 => UK => line 10 uses FILL as a name, so it is taken for a CPC 464
            10 DIM mask(3)~20 mask(1)=2           => 1.0 => UK => line 10 uses MASK as a name
            10 PRINT DEC$((1,"#")                 => 1.0 => UK => DEC$ with two brackets
            10 POKE &B1C8,1                       => 1.0 => UK => line 10 POKEs &B1C8, a variable of the 464
            10 POKE 45512,1                       => 1.0 => UK => &B1C8
            10 FOR a=&B1CF TO &B1D2:POKE a,1:NEXT => 1.0 => UK => &B1CF
            10 a=&B1C8~20 POKE a,0                => 1.0 => UK => line 10 POKEs &B1C8
            10 POKE p%+1,0~20 IF x THEN p%=-20024 => 1.0 => UK => line 20 POKEs &B1C8
            10 POKE i+&B1CF,0                     => 1.0 => UK => &B1CF
            10 POKE &B08B,&8C                     => 1.0 => UK => &B08B
            10 MEMORY 43800:CLS                   => 1.0 => UK => line 10 asks for more MEMORY than a CPC with a disc
            10 fill=3~20 FRAME                    => 1.1 => UK => the signs conflict: line 10 uses FILL as a name, but line 20
            10 POKE &B1C8,1~20 PEN 1,1            => 1.1 => UK => the signs conflict
            10 PRINT "Très bien"                  => 1.1 => FR => line 10 has the French è, so it is taken for a French CPC
            10 ùDISC                              => 1.1 => FR => the French ù
            10 PRINT "¿Qué año?"                  => 1.1 => ES => the Spanish ñ
            10 PRINT "ça"~20 PRINT "año"          => 1.1 => UK => the signs conflict
            10 PRINT "Gagné"~20 PRINT "| |"       => 1.1 => UK => but line 20 has the British |
            10 frame=1:PRINT "Gagné"              => 1.0 => FR => BASIC 1.0; line 10 has the French é
            """)
    void aListingAsksForItsMachine(String text, String version, Country country, String reason) {
        Choice choice = Choice.of(text.replace('~', '\n'));
        assertThat(choice.dialect()).hasToString(version);
        assertThat(choice.country()).isEqualTo(country);
        assertThat(choice.reason().orElseThrow()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            10 FRAME:FILL 1:PRINT "fill=3":REM mask=1
            10 IF PEEK(6)=128 THEN POKE &B1C8,1
            10 POKE &B4E0,1:POKE &B62A,1
            10 POKE &BE80,1:POKE &B7C3,0:PRINT "£5 @ {1}"
            Écrit par René~10 PRINT "¿Qué?"
            10 FILL ,,
            10 score=45512:POKE 30000,score
            10 IF a=&B1C8 THEN POKE a,1
            10 MEMORY 42619:MEMORY 43903-2000
            10 IF HIMEM>43000 THEN MEMORY 43800
            """)
    void othersStayOnTheDefaultWithoutAWord(String text) {
        Choice choice = Choice.of(text.replace('~', '\n'));
        assertThat(choice.dialect()).isEqualTo(Dialect.BASIC_1_1);
        assertThat(choice.country()).isEqualTo(Country.UK);
        assertThat(choice.reason()).isEmpty();
    }

    @Test
    void lettersAreLettersHoweverAFileWritesThem() {
        Choice apart = Choice.of(Listing.text("10 PRINT \"Tre\u0300s bien\"".getBytes(UTF_8)));
        assertThat(apart.country()).isEqualTo(Country.FR);
        assertThat(apart.listing().remarks()).isEmpty();
        assertThat(Listing.text("10 PRINT \"ação\"".getBytes(UTF_8))).contains("ação");
    }

    @Test
    void checkJudgesByTheSameChoice() {
        assertThat(BasicCheck.check("10 fill=3:PRINT fill"))
                .extracting(Finding::severity)
                .containsExactly(Severity.NOTE);
        Choice given =
                Choice.of("10 FRAME\n20 CLEAR INPUT\n30 PRINT DERR", Optional.of(Dialect.BASIC_1_0), Optional.empty());
        assertThat(BasicCheck.check(given))
                .hasSize(3)
                .allMatch(found -> found.message().contains("needs BASIC 1.1"));
    }
}
