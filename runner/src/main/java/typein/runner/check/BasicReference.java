package typein.runner.check;

import java.util.List;

/** BASIC's keywords in brief, for an editor's help. */
final class BasicReference {
    static final List<Topic> TOPICS = Topic.table("""
            The program
            AUTO | AUTO [line][,step] | offer line numbers, until ESC
            CLEAR | forget variables, loops, handlers, timers and open files
            CONT | go on after STOP, END, a break or an error
            DELETE | DELETE [a][-[b]] | delete lines
            EDIT | EDIT line | edit a line
            END | close the files and stop
            LIST | LIST [a][-[b]][,#s] | list lines
            NEW | forget the program and its variables
            REM ' | REM text, ' text | a comment, to the end of the line
            RENUM | RENUM [new][,[old][,step]] | renumber from line old on
            RUN | RUN [line], RUN name$[,address] | clear and run; or load a file and run it
            STOP | stop with Break in n
            TRON TROFF | show each line's number as it is entered; stop doing so
            Variables and data
            DATA | DATA item,... | constants for READ
            DEF | DEF FN name[(p,...)]=value | define a function
            DEFINT DEFREAL DEFSTR | DEFINT a-z, DEFREAL a-z, DEFSTR a-z | set the type of names with these first \
            letters and no suffix
            DIM | DIM a(n,...),... | make arrays, with subscripts from 0 to n
            ERASE | ERASE a,... | forget arrays
            FN | FN name[(x,...)] | call a defined function
            LET | [LET] v=value | assign
            READ | READ v,... | take the next DATA items
            RESTORE | RESTORE [line] | read again from the start, or from a line
            Control
            FOR TO STEP | FOR v=a TO b [STEP c] | loop. The test comes first, and only the NEXT that matches in the \
            text continues the loop
            GOSUB | GOSUB line | call a subroutine
            GOTO | GOTO line | jump
            IF THEN ELSE | IF c THEN ... [ELSE ...] | choose, within one line. A line number alone is a jump, and \
            IF c GOTO line works too
            NEXT | NEXT [v,...] | end of FOR loops
            ON | ON n GOTO line,..., ON n GOSUB line,... | take the nth line, or go on if there is none
            RETURN | end a subroutine or an event's handler
            WHILE WEND | WHILE c ... WEND | loop while c is not 0
            Errors and events
            AFTER | AFTER t[,timer] GOSUB line | call once, after t fiftieths of a second. Timers are 0-3, and a \
            higher one interrupts a lower
            DERR | the disc ROM's code for the last error 32, or 0 for ESC on tape
            DI EI | hold events back; let them run
            ERL | the line of the last error
            ERR | the number of the last error
            ERROR | ERROR n | raise error n
            EVERY | EVERY t[,timer] GOSUB line | call again and again
            ON_BREAK | ON BREAK CONT, ON BREAK GOSUB line, ON BREAK STOP | ignore ESC; call a handler on ESC ESC; \
            break, as by default
            ON | ON ERROR GOTO line | trap errors
            ON_ERROR_GOTO_0 | stop trapping; in a handler, report the error
            ON_SQ | ON SQ(channel) GOSUB line | call once, when a sound queue has room
            REMAIN | REMAIN(timer) | stop a timer, and give the time that it had left
            RESUME | RESUME [line], RESUME NEXT | leave an error handler: try again, jump, or go on after the \
            statement
            Numbers
            ABS | ABS(x) | x without its sign
            ATN | ATN(x) | arc tangent
            CINT | CINT(x) | x rounded to an integer
            COS | COS(x) | cosine
            CREAL | CREAL(x) | x as a real
            DEG RAD | work in degrees; in radians, as after RUN
            EXP | EXP(x) | e to the power x
            FIX | FIX(x) | x without its fraction
            INT | INT(x) | the largest whole number not above x
            LOG LOG10 | LOG(x), LOG10(x) | logarithm to base e; to base 10
            MAX MIN | MAX(x,...), MIN(x,...) | the largest; the smallest
            PI | 3.14159265
            RANDOMIZE | RANDOMIZE [x] | seed RND; with no x, ask
            RND | RND[(x)] | the next random number from 0 to 1. RND(0) repeats the last, and a negative x seeds first
            ROUND | ROUND(x[,n]) | x rounded to n places; n may be negative
            SGN | SGN(x) | -1, 0 or 1
            SIN | SIN(x) | sine
            SQR | SQR(x) | square root
            TAN | TAN(x) | tangent
            TIME | the time since power-on, in 1/300 s
            UNT | UNT(x) | an address as a signed integer
            Strings
            ASC | ASC(a$) | the first character's code
            BIN$ HEX$ | BIN$(n[,width]), HEX$(n[,width]) | binary or hexadecimal digits, padded with zeros
            CHR$ | CHR$(n) | the character with code n
            DEC$ | DEC$(x,field$) | x in one numeric field of USING
            INSTR | INSTR([start,]a$,b$) | where b$ first lies in a$, or 0
            LEFT$ RIGHT$ | LEFT$(a$,n), RIGHT$(a$,n) | the first or last n characters
            LEN | LEN(a$) | the length
            LOWER$ UPPER$ | LOWER$(a$), UPPER$(a$) | a$ in small letters; in capitals
            MID$ | MID$(a$,start[,n]) | n characters from start. MID$(...)=b$ overwrites them
            SPACE$ | SPACE$(n) | n spaces
            STR$ | STR$(x) | x as PRINT shows it, without the space after
            STRING$ | STRING$(n,c) | a character, or a code, n times
            VAL | VAL(a$) | the number that a$ starts with, or 0
            Text
            BORDER | BORDER colour[,colour] | the border's colour, 0-26; two flash
            CLS | CLS [#s] | clear a window
            COPYCHR$ | COPYCHR$(#s) | the character under the cursor
            CURSOR | CURSOR [system][,user] | the cursor's two switches; it shows when both are 1
            FRAME | wait for the frame flyback
            INK | INK ink,colour[,colour] | an ink's colour; two flash
            LOCATE | LOCATE [#s,]column,row | move the cursor
            MODE | MODE n | 0: 20 columns and 16 inks. 1: 40 and 4. 2: 80 and 2
            PAPER | PAPER [#s,]ink | the ink behind text
            PEN | PEN [#s,][ink][,transparent] | the ink of text
            POS VPOS | POS(#s), VPOS(#s) | the cursor's column; its row
            PRINT | PRINT [#s,]items | print; ? for short. ; joins items, , goes to the next zone, and an item that \
            will not fit starts a new line
            SPC TAB | SPC(n), TAB(n) | in PRINT: n spaces; spaces up to column n
            SPEED | SPEED INK a,b | how long each flashing colour shows, in 1/50 s
            SYMBOL | SYMBOL code,row,... | redefine a character
            SYMBOL | SYMBOL AFTER code | let characters from this one be redefined; 240 at first
            USING | USING template$;items | in PRINT: format the rest
            WIDTH | WIDTH n | the printer's width; 255 for no limit
            WINDOW | WINDOW [#s,]left,right,top,bottom | set a window
            WINDOW SWAP | WINDOW SWAP a,b | exchange two windows
            WRITE | WRITE [#s,]items | print with commas between items and quotes round strings
            ZONE | ZONE n | the width of PRINT's zones; 13 at first
            Graphics
            CLG | CLG [ink] | clear the graphics window
            DRAW DRAWR | DRAW x,y[,[ink][,mode]], DRAWR ... | draw a line to a point; by an offset
            FILL | FILL ink | fill from the position, up to the pen's ink or this one
            GRAPHICS | GRAPHICS PAPER ink, GRAPHICS PEN [ink][,transparent] | the inks of graphics
            MASK | MASK [bits][,first] | the pattern of lines, and whether their first point is drawn
            MOVE MOVER | MOVE x,y[,[ink][,mode]], MOVER ... | move to a point; by an offset
            ORIGIN | ORIGIN x,y[,left,right,top,bottom] | set the origin, and the graphics window
            PLOT PLOTR | PLOT x,y[,[ink][,mode]], PLOTR ... | set a point; one at an offset
            TAG TAGOFF | TAG [#s], TAGOFF [#s] | print at the graphics position; at the cursor again
            TEST TESTR | TEST(x,y), TESTR(x,y) | move to a point, or by an offset, and give its ink
            XPOS YPOS | the graphics position
            Sound
            ENT | ENT n[,steps,size,pause]... | a tone envelope of up to 5 sections; =period,pause sets the tone, \
            and a negative n repeats
            ENV | ENV n[,steps,size,pause]... | a volume envelope; =shape,period uses the sound chip's own
            RELEASE | RELEASE channels | let held sounds play
            SOUND | SOUND status,period[,time[,volume[,env[,ent[,noise]]]]] | queue a sound. Status: 1, 2, 4 the \
            channels; 8, 16, 32 meet them; 64 hold; 128 flush
            SQ | SQ(channel) | the free places in a queue, with 128 added while it plays
            Keys
            CLEAR | CLEAR INPUT | drop the keys that wait
            INKEY | INKEY(key) | -1 if a key is up; else 0, plus 32 with SHIFT and 128 with CONTROL
            INKEY$ | the next character typed, or ""
            INPUT | INPUT [#s,][;]["text";]v,... | ask for values. A comma after the text drops the ? , and a \
            leading ; stays on the line
            JOY | JOY(n) | joystick 0 or 1: 1 up, 2 down, 4 left, 8 right, 16 and 32 fire
            KEY | KEY n,text$ | what a function key types
            KEY | KEY DEF key,repeat[,normal[,shift[,control]]] | a key's codes
            LINE | LINE INPUT [#s,][;]["text";]v$ | ask for a whole line
            SPEED | SPEED KEY delay,period | how keys repeat, in 1/50 s
            Files
            CAT | list the disc or tape
            CHAIN | CHAIN [MERGE] name$[,[line]][,DELETE a-b] | load or merge a program and run it, keeping the \
            variables
            CLOSEIN CLOSEOUT | close the input file; the output file
            EOF | true at the end of the input file
            LOAD | LOAD name$[,address] | load a program, or a binary file. That may start up to 4095 bytes below \
            HIMEM, which then moves under it
            MERGE | MERGE name$ | add a program's lines to this one
            OPENIN OPENOUT | OPENIN name$, OPENOUT name$ | open a text file as stream 9, to read; to write
            SAVE | SAVE name$[,A], SAVE name$,P | save the program: as tokens, as text, or protected so that it can \
            only be run
            SAVE | SAVE name$,B,address,length[,entry] | save memory
            SPEED | SPEED WRITE n | record tapes at 1000 baud (0) or 2000 (1)
            Memory and machine code
            CALL | CALL address[,p,...] | call machine code. A = the number of parameters (up to 32), IX points at \
            the last, DE = the last
            | | |NAME[,p,...] | call a command that a ROM or a program has added, in the same way
            FRE | FRE(0), FRE("") | the free bytes; the same after collecting unused strings
            HIMEM | the highest address that BASIC uses
            INP | INP(port) | read a port
            MEMORY | MEMORY address | set HIMEM
            OUT | OUT port,byte | write to a port
            PEEK | PEEK(address) | read RAM
            POKE | POKE address,byte | write to RAM
            WAIT | WAIT port,mask[,invert] | wait until a port, XOR invert, has a bit of mask set
            Operators
            AND | a AND b | the bits set in both; true is -1
            OR | a OR b | the bits set in either
            XOR | a XOR b | the bits set in only one
            NOT | NOT a | invert all 16 bits
            MOD | a MOD b | the remainder, with the sign of a
            \\ | a\\b | divide integers, dropping the fraction
            ^ | a^b | a to the power b
            """);

    private BasicReference() {}
}
