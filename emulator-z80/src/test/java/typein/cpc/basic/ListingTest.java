package typein.cpc.basic;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.text.Country;
import typein.machine.InputException;

class ListingTest {
    private static final String CLEAN = """
            10 REM A price list, with a remark that is long enough to be wrapped by a printer or by a web page, at 132 columns too, and then some more
            20 PRINT "It's £5 for 2^3 of them, and 10 more if you ask for 20 or 30 before the shop closes":GOSUB 100:IF total>1000 THEN 30 ELSE GOTO 40
            30 DATA 100,200,300,400,500,600,700,800,900,1000,1100,1200,1300,1400,1500,1600,1700,1800,1900,2000,2100,2200,2300,2400,2500,2600,2700,2800
            40 ON choice GOTO 10,20,30,40,100:FOR index=1 TO 100 STEP 10:total=total+index*2^3:NEXT index:PRINT "done"
            100 RETURN
            """;

    static Stream<Named<byte[]>> savedForms() {
        String curly = CLEAN.replaceAll("\"([^\"]*)\"", "“$1”").replace('\'', '’');
        return Stream.of(
                named("CRLF", utf8(CLEAN.replace("\n", "\r\n"))),
                named("CR", utf8(CLEAN.replace("\n", "\r"))),
                named("no last line end", utf8(CLEAN.strip())),
                named("byte order mark", utf8("\uFEFF" + CLEAN)),
                named("UTF-16", CLEAN.getBytes(UTF_16)),
                named("UTF-16 with no mark", CLEAN.getBytes(UTF_16LE)),
                named("Latin-1", CLEAN.getBytes(ISO_8859_1)),
                named("Windows quotes", curly.getBytes(Charset.forName("windows-1252"))),
                named("Windows apostrophe", CLEAN.replace('\'', '’').getBytes(Charset.forName("windows-1252"))),
                named(
                        "UTF-8 and then bytes that are not",
                        (new String(utf8(CLEAN), ISO_8859_1) + "\u001A\u00E5\u00E5").getBytes(ISO_8859_1)),
                named("title with a count", utf8("2 players, price=5\n" + CLEAN)),
                named("^Z padding", utf8(CLEAN.strip() + "\u001A".repeat(40))),
                named("^Z and junk", utf8(CLEAN + "\u001A50 PRINT \"old\"\n")),
                named("NUL padding", utf8(CLEAN + "\0".repeat(300))),
                named("title", utf8("THE SHOP\n========\nby nobody, 1986\n\n" + CLEAN)),
                named("title with digits", utf8("3D Shop\n1986 edition\n" + CLEAN)),
                named("page heading", utf8(CLEAN.replace("30 DATA", "\nPage 2\n\n30 DATA"))),
                named("text below", utf8(CLEAN + "Ready\n")),
                named("fenced", utf8("Try this:\n```basic\n" + CLEAN + "```\nIt worked for me.\n")),
                named("forum code", utf8("[code]\n" + CLEAN + "[/code]")),
                named("quoted", utf8("Sam wrote:\n" + CLEAN.replaceAll("(?m)^", "> "))),
                named("quoted twice and wrapped", utf8(wrapped(CLEAN, 40).replaceAll("(?m)^", ">> "))),
                named("footer", utf8(CLEAN + "(c) 1986 Amstrad Action")),
                named("footer with a year", utf8(CLEAN + "1986 Amstrad Action\n")),
                named("rule below", utf8(CLEAN + "* * *\n")),
                named("checksums in braces", utf8(CLEAN.replace("\n", "  {GpAr}\n"))),
                named("checksums in brackets", utf8(CLEAN.replace("\n", "    [1234]\n"))),
                named("checksums after a mark", utf8(CLEAN.replace("\n", " >LB\n"))),
                named("checksums first", utf8(CLEAN.replaceAll("(?m)^", "<3A> "))),
                named("bare checksums first", utf8(CLEAN.replaceAll("(?m)^", "17 "))),
                named("table of checksums", utf8(CLEAN + "10 = 23616   20 = 49728\n30 = 06048\n")),
                named("blank and indented", utf8(CLEAN.replace("\n", "\n\n  "))),
                named("curly quotes", utf8(curly)),
                named("no-break spaces", utf8(CLEAN.replace(' ', '\u00A0'))),
                named("up arrow", utf8(CLEAN.replace('^', '↑'))));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void everySavedFormGivesTheSameProgram(byte[] saved) {
        assertThat(listed(saved)).isEqualTo(CLEAN);
    }

    static IntStream widths() {
        return IntStream.concat(IntStream.rangeClosed(32, 100), IntStream.of(120, 132));
    }

    @ParameterizedTest
    @MethodSource("widths")
    void linesCutAtAColumnAreJoined(int width) {
        String wrapped = CLEAN.replaceAll("(.{" + width + "})(?=.)", "$1\n");
        assertThat(listed(utf8(wrapped))).isEqualTo(CLEAN);
        assertThat(messages(wrapped)).anyMatch(message -> message.contains("joined"));
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 47, 60, 72, 80, 100})
    void linesBrokenAtBlanksAreJoined(int width) {
        String clean = CLEAN.replaceAll("(?<=\\d00),", ", ");
        String wrapped = clean.lines()
                .map(line -> (line + " ").replaceAll("(.{1," + width + "}) ", "$1\n"))
                .collect(Collectors.joining());
        assertThat(listed(utf8(wrapped))).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 64, 72, 80, 132})
    void blanksThatWereStrippedAtAColumnComeBack(int width) {
        String clean = CLEAN + "110 REM " + "x".repeat(width - 9) + " y\n";
        String wrapped = clean.replaceAll("(.{" + width + "})(?=.)", "$1\n").replaceAll(" *\n", "\r\n");
        assertThat(listed(utf8(wrapped))).isEqualTo(clean);
    }

    /** Each ~ is a line end in the file and nothing in the program; each _ is a line end for a blank. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "10 SOUND 7,100,1000:t=TIME:WEND:a=1:WHILE_TIME<t+15:WEND",
                "10 DATA 5A,5C,2E,82,10,24,2A,08,E7,07,8F~,7F,89,38,5E,B0,94,23,55,51,82,56,8B,96,~4A,12",
                "10 DATA_5A,5C,2E,82,10,24,2A,08,E7,07,8F,7F,89,38,5E,B0,94,23,55",
                "10 MODE 1:WINDOW 5,30,3,20:PRINT_CHR$(31);CHR$(4);CHR$(2);CHR$(31);CHR$(0);CHR$(5);CHR$(31)",
                "10 PRINT \"you must have ten points to_    win, and then you may go on to the_    next level\"",
                "10 REM a remark that is cut, in game 123~0 for two"
            })
    void aSingleWrappedLineIsJoinedAsItReadsBest(String marked) {
        String clean = marked.replace("~", "").replaceAll("_ *", " ") + "\n20 END\n";
        assertThat(listed(utf8(marked.replaceAll("[~_]", "\n") + "\n20 END\n"))).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5 GOTO 10", "5 PRINT \"open", "5 PRIMT 1", "5 :", "15 'remark"})
    void aLineAfterARowOfFortyColumnsIsNotJoined(String line) {
        String full = "10 PRINT \"" + "x".repeat(29) + "\"";
        assertThat(listed(utf8(full + "\n" + line + "\n12 END")).lines())
                .containsExactlyInAnyOrder(full, line, "12 END");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Menu\n1 Play\n2 Quit", "This is the very first row of the text here\nand the second"})
    void aLineFeedInAStringIsNeitherALineNorAWrap(String text) {
        assertThat(listed(utf8("10 PRINT \"" + text + "\"\n20 END")))
                .isEqualTo("10 PRINT \"" + text.replace('\n', '␊') + "\"\n20 END\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\r\n", "\n\r"})
    void aDoubledLineEndIsNoPartOfAnOpenString(String ending) {
        assertThat(listed(utf8("10 PRINT \"a" + ending + "20 END" + ending))).isEqualTo("10 PRINT \"a\n20 END\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void controlCodesStayInsideStrings(String ending) {
        String text = "10 PRINT \"a\nb\u001A\u0018\"" + ending + "20 PRINT \"open" + ending + "30 END" + ending;
        assertThat(listed(utf8(text))).isEqualTo("10 PRINT \"a␊b␚␘\"\n20 PRINT \"open\n30 END\n");
    }

    @Test
    void laterLinesReplaceEarlierOnesAsWhenTyped() {
        assertThat(listed(utf8("20 END\n10 CLS\n20 STOP\n30 NEW\n30\n5\n"))).isEqualTo("10 CLS\n20 STOP\n");
    }

    @Test
    void accentsAreDroppedWithANote() {
        String text = "10 CLS\n20 PRINT \"Gagné, cœur\"";
        assertThat(listed(utf8(text))).contains("Gagne, coeur");
        assertThat(listed("10 PRINT \"Gagné\"".getBytes(ISO_8859_1))).contains("Gagne");
        assertThat(messages(text))
                .singleElement()
                .asString()
                .startsWith("f:2: ")
                .contains("é as e", "œ as oe");
    }

    @Test
    void aRareAccentDoesNotTurnTheOthersIntoGraphics() {
        String text = "10 PRINT \"L'Haÿ, été\"";
        assertThat(listed(utf8(text))).contains("L'Hay, ete");
        assertThat(listed(text.getBytes(ISO_8859_1))).contains("L'Hay, ete");
    }

    @Test
    void aFileOfCountlessRowsIsRefused() {
        assertThatThrownBy(() -> listed(utf8("1\n".repeat(200_000)))).hasMessageContaining("so many rows");
    }

    @Test
    void theCpcsOwnCodesAreKept() {
        assertThat(listed(utf8("10 PRINT \"\u00F0\u00F1\""))).isEqualTo("10 PRINT \"⬆⬇\"\n");
        assertThat(listed("10 PRINT \"\u008F\u00E9\"".getBytes(ISO_8859_1))).isEqualTo("10 PRINT \"█■\"\n");
    }

    @Test
    void aCharacterThatTheCpcLacksIsReported() {
        assertThat(messages("10 PRINT \"5€\"")).singleElement().asString().startsWith("f:1: the CPC has no €");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10 CLS~70000 END                               | f:2: line numbers go from 1 to 65535
            0 CLS                                          | f:1: line numbers go from 1 to 65535
            10 CLS~PRINT 1~20 PRINT "the longest row here" | f:2: this row has no line number
            {\\rtf1\\ansi~\\f0 10 a=6\\~20 END}            | f:1: this is rich text (RTF)
            Only words                                     | f: holds no numbered BASIC line
            """)
    void whatCannotBeLoadedNamesItsRow(String text, String message) {
        assertThatThrownBy(() -> listed(utf8(text.replace('~', '\n')))).hasMessageStartingWith(message);
    }

    @Test
    void aLineMayHave255CharactersAndNoMore() {
        String longest = "10 REM " + "x".repeat(248);
        assertThat(listed(utf8(longest))).isEqualTo(longest + "\n");
        assertThatThrownBy(() -> listed(utf8("5 CLS\n" + longest + "x"))).hasMessageContaining("f:2: line 10 has 256");
        assertThatThrownBy(() -> listed(utf8("10 " + "a=b:".repeat(50)))).hasMessageContaining("once tokenised");
    }

    @Test
    void aLineThatListsTooLongStillLoadsBack() {
        String listed = listed(utf8("10 " + "?.5:".repeat(30) + "?:".repeat(10) + "END"));
        assertThat(listed(utf8(listed))).isEqualTo(listed);
    }

    @Test
    void aLineThatRenumMadeTooLongLosesOnlyBlanks() {
        String text = "IF a$ = \"a b\" THEN GOSUB 10000 : ".repeat(8) + "REM a  b";
        String listed = Lister.list(
                new Program(List.of(new Program.Line(10, Tokeniser.bytes(text, Dialect.BASIC_1_1)))), Country.UK);
        assertThat(listed).isEqualTo("10 " + "IF a$=\"a b\"THEN GOSUB 10000:".repeat(8) + "REM a  b\n");
        assertThat(listed(utf8(listed))).isEqualTo(listed);
    }

    @Property(seed = "1", tries = 200)
    void anyStringSurvivesListingAndLoading(
            @ForAll @Size(max = 200) List<@IntRange(min = 1, max = 255) Integer> codes) {
        String text =
                codes.stream().filter(c -> c != '"').map(Character::toString).collect(Collectors.joining());
        Program program =
                new Program(List.of(new Program.Line(10, Tokeniser.bytes("a$=\"" + text + "\"", Dialect.BASIC_1_1))));
        assertThat(Listing.read(utf8(Lister.list(program, Country.UK)))
                        .program("f", Dialect.BASIC_1_1)
                        .bytes())
                .isEqualTo(program.bytes());
    }

    @Property(seed = "2", tries = 1000)
    void aDamagedListingLoadsOrIsRefused(@ForAll @Size(max = 30) List<@IntRange(max = 0xFFFFFF) Integer> changes) {
        byte[] bytes = utf8(CLEAN);
        changes.forEach(change -> bytes[(change >> 8) % bytes.length] = change.byteValue());
        try {
            assertThat(listed(bytes)).endsWith("\n");
        } catch (InputException e) {
            assertThat(e).hasMessageStartingWith("f:").message().hasLineCount(1);
        }
    }

    @Property(seed = "3", tries = 1000)
    void damagedTokensStillList(@ForAll @Size(max = 20) byte[] tokens) {
        assertThat(Lister.list(new Program(List.of(new Program.Line(7, tokens))), Country.UK))
                .startsWith("7 ")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {18, 24, 39})
    void aBlankTooManyInAFullRowDoesNotBreakTheJoin(int column) {
        String clean = CLEAN.replace("GOSUB 100", "GOSUB  100");
        List<String> rows = wrapped(clean, 40).lines().toList();
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).length() == 40) {
                List<String> spoilt = new ArrayList<>(rows);
                spoilt.set(i, new StringBuilder(rows.get(i)).insert(column, ' ').toString());
                assertThat(listed(utf8(String.join("\n", spoilt))).replace(" ", ""))
                        .isEqualTo(clean.replace(" ", ""));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            REM sum~FOR k=1 TO 9~NEXT                | 10 REM sum~20 FOR k=1 TO 9~30 NEXT
            CLS~100 a=a+1~PRINT a~GOTO 100           | 10 CLS~100 a=a+1~110 PRINT a~120 GOTO 100
            CLS~10 a=1~GOTO 10~GOTO 12               | 1 CLS~10 a=1~11 GOTO 10~13 GOTO 12
            CLS~GOSUB 2~1 PRINT~ON a GOTO 1,2~2~END  | 10 CLS~20 GOSUB 50~30 PRINT~40 ON a GOTO 30,50~50 '~60 END
            """)
    void aSourceWithNumbersOnlyWhereItJumpsIsNumbered(String source, String numbered) {
        assertThat(listed(utf8(source.replace('~', '\n')))).isEqualTo(numbered.replace('~', '\n') + "\n");
    }

    @ParameterizedTest
    @EnumSource
    void frenchSignsInCodeAreTheSameEverywhere(Country country) {
        Listing listing = Listing.read("10 ùERA,àa$:PRINT 7ç2;garçon;café", country);
        assertThat(listing.lines().get(0).text()).isEqualTo("|ERA,@a$:PRINT 7\\2;garcon;cafe");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FR | 10 ùDISC:PRINT "Très bien, ça va à 20°":REM où
            ES | 10 PRINT "¿Año? ¡ESPAÑA! 5₧"
            """)
    void aCountrysLettersComeBackAsTheyWentIn(Country country, String line) {
        Listing listing = Listing.read(line, country);
        assertThat(listing.remarks()).isEmpty();
        assertThat(Lister.list(listing.program("f", Dialect.BASIC_1_1), country))
                .isEqualTo(line + "\n");
    }

    @Test
    void aFalseLengthIsFoundAndItsLineShown() {
        byte[] bytes = Listing.read(utf8("10 CLS\n20 a=256\n30 END"))
                .program("f", Dialect.BASIC_1_1)
                .bytes();
        assertThat(Damage.in(bytes)).isEmpty();
        assertThat(Damage.in(Arrays.copyOf(bytes, 12)).orElseThrow().finding().message())
                .contains("ends within line 20");
        bytes[7] = 1;
        Damage damage = Damage.in(bytes).orElseThrow();
        assertThat(damage.finding().format("f"))
                .startsWith("f:2: ")
                .contains("line 20 says that it has 269 bytes, but has 13");
        assertThat(Lister.list(damage.program(), Country.UK)).isEqualTo("10 CLS\n20 a=256\n");
    }

    private static String wrapped(String text, int width) {
        return text.replaceAll("(.{" + width + "})(?=.)", "$1\n");
    }

    private static String listed(byte[] saved) {
        return Lister.list(Listing.read(saved).program("f", Dialect.BASIC_1_1), Country.UK);
    }

    private static List<String> messages(String text) {
        return Listing.read(utf8(text)).remarks().stream()
                .map(remark -> remark.format("f"))
                .toList();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }
}
