package typein.cpc.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Token;
import typein.cpc.basic.Tokeniser;

/** Statements in every form, written without looking at the grammar's tables, and ways to spoil them. */
public final class Samples {
    /** What the statements need to run: they are line 10. */
    static final List<String> PROGRAM = List.of(
            "1 a=1:b=2:a$=\"abc\":f$=\"#\":DIM t(3),t$(3):DEF FNf(x)=x:DEF FNs$=\"s\":POKE &BE80,&C9",
            "20 END:DATA 1,2,3,4",
            "30 END");

    static final List<String> VALID = List.of("""
            AFTER 9 GOSUB 30~EVERY 9,1 GOSUB 30~AUTO 40,5~BORDER 1~BORDER 1,2~CALL &BE80,a,@a$~CAT~CHAIN a$,1
            CHAIN MERGE a$,1,DELETE 20-30~CLEAR~CLEAR INPUT~CLG 1~CLOSEIN~CLOSEOUT~CLS#1~CONT~CURSOR 1,0~CURSOR ,1
            DATA x,"y:z"~DEF FNg(x,y$)=x+LEN(y$)~DEFINT i-k,n~DEFREAL x~DEFSTR z~DEG~RAD~DI~EI~DELETE 20-30
            DIM u(1,2),v$[2]~DRAW 1,2,1,0~DRAWR 1,2,,1~PLOT a,b,1~PLOTR 1,2~MOVE 1,2,1,0~MOVER 1,2~EDIT 20~END
            ENT -1,1,2,3,=4,5~ENV 1,=2,3,1,2,3~ENV 1~ERASE t,t$~ERROR 99~FILL 0~FOR i=1 TO 2 STEP 1:NEXT i~FRAME
            FOR i=1 TO 1:FOR j%=1 TO 1:NEXT j%,i~GOSUB 30~GOTO 30~GRAPHICS PEN 1,0~GRAPHICS PEN ,1~GRAPHICS PAPER 0
            IF a THEN b=1~IF a=1 GOTO 30~IF a>b THEN 20 ELSE 30~INK 1,2,3~INPUT#0,;"x";a~INPUT "x",t(1)~INPUT a$
            KEY 1,a$~KEY DEF 1,1,2,3,4~LET a=1~t[1)=2~LINE INPUT "x";a$~LIST 20-30,#1~LIST -1~LOAD a$,1~LOCATE#1,2,3
            MASK 1,0~MASK ,1~MEMORY 30000~MERGE a$~MID$(a$,1,1)=f$~MODE 1~NEW~ON a GOTO 20,30~ON b GOSUB 20,30
            ON ERROR GOTO 30~ON ERROR GOTO 0~ON BREAK CONT~ON BREAK STOP~ON BREAK GOSUB 30~ON SQ(1) GOSUB 30
            OPENIN a$~OPENOUT a$~ORIGIN 1,2~ORIGIN 1,2,0,9,9,0~OUT &EF00,1~PAPER#1,2~PEN 1,0~PEN#1,,1~POKE 30000,1
            PRINT~PRINT#1~PRINT#1,a;b,a$ TAB(3)SPC(2)1~PRINT a USING f$;1,2;~PRINT USING f$;1,2
            RANDOMIZE 1~READ a,t$(1)~RELEASE 1
            REM x~RENUM 100,20,5~RESTORE 20~RESUME NEXT~RESUME 20~RETURN~RUN 30~RUN a$~SAVE a$,B,1,2,3~SAVE a$,a
            SOUND 1,2,3,4,0,0,1~SOUND 1,2,,4~SPEED INK 1,2~SPEED KEY 9,2~SPEED WRITE 1~STOP~SYMBOL AFTER 250
            SYMBOL 250,1,2,3,4,5,6,7,8~TAG#1~TAGOFF~TROFF~TRON~WAIT &F500,2,0~WHILE b:b=0:WEND~WIDTH 9~ZONE 9
            WINDOW#1,1,2,3,4~WINDOW SWAP 0,1~WRITE#1,a,a$;b~|TAPE,1,a$~a=1 ELSE b=2~a=1'x
            a=-b^2*(a+1)/3\\2 MOD 5~a=NOT a AND b OR a XOR 1~a=a$+f$<=a$~a$=+a$~a=@t(1)~a=FNf(b)+LEN(FNs$)
            a=ABS(1)+ATN(1)+CINT(1)+COS(1)~a=CREAL(1)+EXP(1)+FIX(1)+INT(1)~a=LOG(1)+LOG10(1)+SGN(1)+SIN(1)
            a=SQR(1)+TAN(1)+UNT(1)+PEEK(1)~a=INP(&F500)+SQ(1)+JOY(0)+INKEY(1)~a=ASC(a$)+VAL(a$)+FRE(0)+REMAIN(1)
            a=DERR+ERL+ERR+HIMEM+PI~a=TIME+XPOS+YPOS+RND+RND(1)+EOF~a$=LOWER$(a$)+UPPER$(a$)+STR$(1)+INKEY$
            a$=BIN$(1,2)+HEX$(1)+CHR$(1)+SPACE$(1)~a$=COPYCHR$(#0)+DEC$(1,f$)~a=INSTR(a$,f$)+INSTR(1,a$,f$)
            a$=LEFT$(a$,1)+RIGHT$(a$,1)+MID$(a$,1,1)~a=MAX(1,2)+MIN(1)+ROUND(1,1)~a=POS(#0)+VPOS(#0)
            a$=STRING$(1,a$)+STRING$(1,1)~a=TEST(1,2)+TESTR(1,2)
            """.strip().split("[~\n]"));

    private static final List<String> MARKS =
            List.of(",", ",", ";", "(", ")", "#", "=", "-", "1", "1", "a", "a$", "\"\"", "@", "[", ":");
    private static final List<String> KEYWORDS =
            Keyword.all().stream().map(Keyword::name).toList();

    private Samples() {}

    /** A valid statement with one token dropped, added, changed or moved, or with its end cut off. */
    public static String spoilt(Random random) {
        List<String> words = Tokeniser.tokens(VALID.get(random.nextInt(VALID.size())), Dialect.BASIC_1_1).stream()
                .map(Token::text)
                .collect(Collectors.toCollection(ArrayList::new));
        int at = random.nextInt(words.size());
        switch (random.nextInt(6)) {
            case 0 -> words.remove(at);
            case 1 -> words.add(at + 1, anyToken(random));
            case 2 -> words.set(at, anyToken(random));
            case 3 -> words.add(random.nextInt(words.size()), words.remove(at));
            case 4 -> words.subList(at + 1, words.size()).clear();
            default -> words.addAll(List.of(",", "1").subList(0, 1 + random.nextInt(2)));
        }
        return String.join(" ", words);
    }

    public static String anyToken(Random random) {
        List<String> choices = random.nextInt(4) == 0 ? KEYWORDS : MARKS;
        return choices.get(random.nextInt(choices.size()));
    }
}
