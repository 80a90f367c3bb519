package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.Model;

/** In the table, a tilde parts the rows of a listing. */
class LoaderWatchTest {
    private static final String READER = "10 FOR r=1 TO 3:READ a,b,c\n";
    private static final String DATA = "\n90 DATA 1,2,3\n100 DATA 4,5,8\n110 DATA 1,1,2\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            20 IF a+b<>c THEN PRINT "bad":END~30 NEXT                   => CPC6128 => true
            20 IF a+b<>VAL(STR$(c)) THEN STOP~30 NEXT                   => CPC464  => true
            20 IF a+b<>c THEN 50~30 NEXT:END~50 CLS~60 PRINT "bad":END  => CPC6128 => true
            20 IF a+b<>c THEN n=n+1~30 NEXT:END                         => CPC6128 => false
            20 IF a<>9 THEN 30~30 NEXT:END                              => CPC6128 => false
            20 NEXT:a$="N":IF a$<>"Y" THEN END                          => CPC6128 => false
            20 NEXT:IF a+b<>c THEN PRINT "bad" ELSE END                 => CPC6128 => false
            """)
    void aProgramThatStopsAtAWrongTotalIsToldWhereItsDataStood(String lines, Model model, boolean isTold) {
        TestCpc cpc = new TestCpc(CpcOptions.of(model)).open(folder, READER + lines.replace('~', '\n') + DATA);
        cpc.run("ready");
        assertThat(cpc.notes.stream().map(note -> note.replaceFirst(".*?: ", "")))
                .isEqualTo(
                        isTold
                                ? List.of(
                                        "line 20 found a wrong total after it had read DATA up to line 100; look for the slip there, or above")
                                : List.of());
    }
}
