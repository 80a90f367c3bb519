; Pace. Listings wait with empty loops, and a type-in game has no clock but BASIC, so work that is quicker here than on the
; original lingers for the difference. Each delay belongs to a piece of work, whichever statement asks for it, so that a
; statement costs what its operands, digits, characters and pixels cost. docs/performance.md has the times that result.

; A row of the table: microseconds of delay on the 6128, and on the 464.
            macro cost name,in_1_1,in_1_0
            if   BASIC_VERSION == 11
name        equ  in_1_1
            else
name        equ  in_1_0
            endif
            endm

; Expressions. BASIC's delays go in steps of 4, from 28.
            cost PACE_INTEGER_CONSTANT,  112,    96
            cost PACE_INTEGER_VARIABLE,  128,   112 ; or element
            cost PACE_STRING_OPERAND,     64,    96
            cost PACE_INTEGER_OPERATOR,   80,    80 ; between two integers
            cost PACE_MAKE_REAL,          64,    64 ; of an integer
            cost PACE_MAKE_INTEGER,      192,   208 ; of a real: a subscript, a coordinate, a side of MOD
            cost PACE_EXACT_QUOTIENT,    800,   800 ; of reals: our division stops when nothing is left
            cost PACE_ELEMENT,           256,   368 ; finding it in its array
            cost PACE_FUNCTION,          112,   128 ; of one argument, if it gives a number
            cost PACE_LONG_FUNCTION,     176,   192 ; of several
            cost PACE_BARE_FUNCTION,     112,    80 ; of none
            cost PACE_RND,               144,   160
            cost PACE_ATN,             10600, 10600
            cost PACE_EXP,              5400,  5500
            cost PACE_LOG,              2500,  2600 ; and LOG10
            cost PACE_POWER,             368,   416
            cost PACE_GENERAL_POWER,    8000,  8000 ; one that is no small whole number
            cost PACE_SIN,              6900,  6800 ; and COS
            cost PACE_SQR,             20200, 20200
            cost PACE_TAN,             19000, 19000

; Statements.
            cost PACE_ASSIGNMENT,         48,    48
            cost PACE_IF,                288,   288
            cost PACE_INTEGER_NEXT,       32,   128
            cost PACE_REAL_NEXT,          32,    32
            cost PACE_WEND,               48,    48
            cost PACE_STREAM,            128,   128 ; any statement that may name one
            cost PACE_TEXT_INK,          112,   112 ; PEN and PAPER
            cost PACE_READ_ITEM,         400,   400
            cost PACE_DATA_SEARCH,        32,    32 ; each statement passed on the way to a DATA

; Printing.
            cost PACE_PRINT_ITEM,        368,   416
            cost PACE_INTEGER_DIGIT,     256,   256 ; in making text of a number
            cost PACE_WHOLE_REAL_TEXT,  4100,  4200 ; of a real below 65536 that is whole
            cost PACE_REAL_TEXT,        1000,  1100 ; of any other
            cost PACE_MODE_0_CELL,       850,   850 ; a character on the screen
            cost PACE_MODE_1_CELL,       368,   560
            cost PACE_MODE_2_CELL,       352,   352

; Drawing.
            cost PACE_LEVEL_PIXEL,        21,     0 ; each but a byte's first; a multiple of 7
            cost PACE_UPRIGHT_PIXEL,       8,     0
            cost PACE_LINE_RUN,          128,    40 ; each straight piece of a sloping line
