; The tokens that the code names, and the other constants of BASIC. keywords.asm has all the tokens.

T_COLON         equ &01
T_INTEGER_NAME  equ &02                     ; then &03 for a name with $ and &04 for one with !
T_REAL_NAME     equ &04
T_DEFINT_NAME   equ &0B                     ; then &0C: what T_NAME becomes when it has run under DEFINT or DEFSTR
T_NAME          equ &0D
T_ZERO          equ &0E                     ; the first of the digits
T_BYTE          equ &19
T_WORD          equ &1A
T_BINARY        equ &1B
T_HEX           equ &1C
T_LINE_ADDRESS  equ &1D
T_LINE_NUMBER   equ &1E
T_REAL          equ &1F
T_AFTER         equ &80
T_AUTO          equ &81
T_CONT          equ &8B
T_DATA          equ &8C
T_DEFINT        equ &8E                     ; then DEFREAL and DEFSTR
T_DELETE        equ &92
T_EDIT          equ &96
T_ELSE          equ &97
T_ERROR         equ &9C
T_DEF           equ &8D
T_FOR           equ &9E
T_GOSUB         equ &9F
T_GOTO          equ &A0
T_IF            equ &A1
T_INK           equ &A2
T_INPUT         equ &A3
T_KEY           equ &A4
T_LIST          equ &A7
T_MERGE         equ &AB
T_MID           equ &AC
T_NEXT          equ &B0
T_PAPER         equ &BA
T_PEN           equ &BB
T_APOSTROPHE    equ &C0
T_REM           equ &C5
T_RENUM         equ &C6
T_RESTORE       equ &C7
T_RESUME        equ &C8
T_RUN           equ &CA
T_STOP          equ &CE
T_WEND          equ &D5
T_WHILE         equ &D6
T_WRITE         equ &D9
T_ERL           equ &E3
T_FN            equ &E4
T_SPC           equ &E5
T_STEP          equ &E6
T_SWAP          equ &E7
T_TAB           equ &EA
T_THEN          equ &EB
T_TO            equ &EC
T_USING         equ &ED
T_GREATER       equ &EE                     ; the first binary operator
T_EQUALS        equ &EF
T_PLUS          equ &F4                     ; the first that is no comparison
T_MINUS         equ &F5
T_NOT           equ &FE
T_FUNCTION      equ &FF

; Types, as variables store them. A value takes one byte more than its type.
INTEGER         equ 1
STRING          equ 2
REAL            equ 4
INTEGER_BIT     equ 0
STRING_BIT      equ 1
REAL_BIT        equ 2
FUNCTION_BIT    equ 6                       ; set in the type of a DEF FN entry
            assert INTEGER == 1<<INTEGER_BIT && STRING == 1<<STRING_BIT && REAL == 1<<REAL_BIT,"a type is tested by its bit"
            assert REAL+1 == REAL_SIZE,"and tells its size"

PRINTER_STREAM  equ 8
FILE_STREAM     equ 9
DEVICE_BIT      equ 3                       ; set in both
FILE_BIT        equ 0
            assert PRINTER_STREAM == 1<<DEVICE_BIT && FILE_STREAM == PRINTER_STREAM|1<<FILE_BIT

CHAR_TAB        equ 9
CHAR_LF         equ 10
CHAR_CR         equ 13
CHAR_QUOTE      equ 34
CHAR_BREAK_MARK equ &EF                     ; where in the key buffer ESC interrupted the program
CHAR_ESCAPE     equ &FC
ESCAPE_KEY      equ 66
OPCODE_RET      equ &C9
