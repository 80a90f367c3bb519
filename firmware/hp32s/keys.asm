; What the keys and menus do, as the commands of codes.asm.

TO_MENU         equ MENU-menus  ; turns a menu's address into its command

KEY_ROW         equ 8           ; the nibbles of a key in key_table

macro key plain,shifted,letter
        con(3) plain,shifted
        db letter
endm

macro no_key
        ds KEY_ROW
endm

; Seven rows of six places, as the matrix has them.
key_table:
        key OP_SQRT,OP_SQUARE,'A'-'@'
        key OP_EXP,OP_TEN_TO,'B'-'@'
        key OP_LN,OP_LOG,'C'-'@'
        key OP_POWER,OP_PERCENT,'D'-'@'
        key OP_RECIPROCAL,OP_PERCENT_CHANGE,'E'-'@'
        key OP_SIGMA_PLUS,OP_SIGMA_MINUS,'F'-'@'

        key OP_STO,DO_CMPLX,'G'-'@'
        key OP_RCL,OP_PI,'H'-'@'
        key OP_ROLL_DOWN,DO_HYP,'I'-'@'
        key OP_SIN,OP_ASIN,'J'-'@'
        key OP_COS,OP_ACOS,'K'-'@'
        key OP_TAN,OP_ATAN,'L'-'@'

        no_key
        key OP_ENTER,OP_LAST_X,'M'-'@'
        key OP_SWAP,menu_parts+TO_MENU,'N'-'@'
        key OP_NEGATE,menu_modes+TO_MENU,'O'-'@'
        key DO_EXPONENT,menu_display+TO_MENU,'P'-'@'
        key DO_BACK,DO_CLEAR,0

        key OP_XEQ,OP_GTO,0
        no_key
        key DO_DIGIT+7,menu_polar+TO_MENU,'Q'-'@'
        key DO_DIGIT+8,menu_hours+TO_MENU,'R'-'@'
        key DO_DIGIT+9,menu_radians+TO_MENU,'S'-'@'
        key OP_DIVIDE,menu_base+TO_MENU,0

        key DO_DOWN,DO_UP,0
        no_key
        key DO_DIGIT+4,menu_label+TO_MENU,'T'-'@'
        key DO_DIGIT+5,menu_loop+TO_MENU,'U'-'@'
        key DO_DIGIT+6,menu_flags+TO_MENU,'V'-'@'
        key OP_MULTIPLY,menu_tests+TO_MENU,0

        key DO_SHIFT,DO_SHIFT,0
        no_key
        key DO_DIGIT+1,menu_solve+TO_MENU,'W'-'@'
        key DO_DIGIT+2,menu_statistics+TO_MENU,'X'-'@'
        key DO_DIGIT+3,menu_probability+TO_MENU,'Y'-'@'
        key OP_SUBTRACT,menu_memory+TO_MENU,0

        key DO_CANCEL,DO_CANCEL,0
        no_key
        key DO_DIGIT+0,OP_INPUT,'Z'-'@'
        key DO_POINT,DO_SHOW,INDEX
        key OP_STOP,DO_PRGM,INDIRECT
        key OP_ADD,OP_VIEW,0

; A menu is the one that led to it or 0, the commands of the six top keys or 0, and its text.
menus:
menu_parts:
        con(3) 0
        con(3) OP_IP,0,OP_FP,OP_RND,OP_ABS,0
        dc "IP FP RN ABS"
menu_modes:
        con(3) 0
        con(3) OP_DEG,0,OP_RAD,OP_GRAD,OP_RADIX_POINT,OP_RADIX_COMMA
        dc "DG RD GR  .  ,"
menu_display:
        con(3) 0
        con(3) OP_FIX,0,OP_SCI,OP_ENG,OP_ALL,0
        dc "FX SC EN ALL"
menu_clear:
        con(3) 0
        con(3) OP_CLEAR_X,OP_CLEAR_VARIABLES,0,menu_clear_all+TO_MENU,0,OP_CLEAR_SUMS
        dc "x VARS ALL ",CH_SIGMA
menu_clear_in_program:
        con(3) 0
        con(3) OP_CLEAR_X,OP_CLEAR_VARIABLES,0,menu_clear_programs+TO_MENU,0,OP_CLEAR_SUMS
        dc "x VARS PGM ",CH_SIGMA
menu_clear_all:
        con(3) menu_clear+TO_MENU
        con(3) 0,0,0,0,DO_ERASE_ALL,DO_NOTHING
        dc "CLR ALL? Y N"
menu_clear_programs:
        con(3) menu_clear_in_program+TO_MENU
        con(3) 0,0,0,0,DO_ERASE_PROGRAMS,DO_NOTHING
        dc "CL PGMS? Y N"
menu_polar:
        con(3) 0
        con(3) OP_TO_POLAR,0,0,OP_TO_RECTANGULAR,0,0
        dc "y,x",CH_RIGHT,CH_THETA,",r ",CH_THETA,",r",CH_RIGHT,"y,x"
menu_hours:
        con(3) 0
        con(3) OP_TO_HOURS,0,OP_TO_HMS,0,0,0
        dc CH_RIGHT,"HR ",CH_RIGHT,"HMS"
menu_radians:
        con(3) 0
        con(3) OP_TO_DEGREES,0,0,OP_TO_RADIANS,0,0
        dc CH_RIGHT,"DEG ",CH_RIGHT,"RAD"
menu_base:
        con(3) 0
        con(3) OP_DEC,0,OP_HEX,OP_OCT,0,OP_BIN
        dc "DEC HX OC BN"
menu_label:
        con(3) 0
        con(3) OP_LBL,0,OP_RTN,0,OP_PSE,0
        dc "LBL RTN PSE"
menu_loop:
        con(3) 0
        con(3) OP_ISG,0,OP_DSE,0,0,0
        dc "ISG DSE"
menu_flags:
        con(3) 0
        con(3) OP_SF,0,OP_CF,0,OP_IS_SET,OP_IS_SET
        dc "SF  CF   FS?"
menu_tests:
        con(3) 0
        con(3) menu_test_y+TO_MENU,0,menu_test_0+TO_MENU,0,0,0
        dc "x?y x?0"
menu_test_y:
        con(3) menu_tests+TO_MENU
        con(3) OP_X_NOT_Y,OP_X_BELOW_Y,OP_X_ABOVE_Y,OP_X_IS_Y,0,0
        dc CH_UNEQUAL," < >  ="
menu_test_0:
        con(3) menu_tests+TO_MENU
        con(3) OP_X_NOT_0,OP_X_BELOW_0,OP_X_ABOVE_0,OP_X_IS_0,0,0
        dc CH_UNEQUAL," < >  ="
menu_solve:
        con(3) 0
        con(3) OP_FUNCTION,0,OP_SOLVE,0,OP_INTEGRATE,0
        dc "FN SOLVE ",CH_INTEGRAL,"FN"
menu_statistics:
        con(3) 0
        con(3) menu_sums+TO_MENU,menu_means+TO_MENU,0,menu_deviations+TO_MENU,menu_regression+TO_MENU,0
        dc CH_SIGMA," ",CH_X_BAR,",",CH_Y_BAR,"   s L.R."
menu_sums:
        con(3) menu_statistics+TO_MENU
        con(3) OP_COUNT,OP_SUM_X,OP_SUM_Y,OP_SUM_XX,OP_SUM_YY,OP_SUM_XY
        dc "n x y x",CH_SQUARED,"y",CH_SQUARED,"xy"
menu_means:
        con(3) menu_statistics+TO_MENU
        con(3) OP_MEAN_X,0,OP_MEAN_Y,0,0,OP_WEIGHTED_MEAN
        dc CH_X_BAR,"   ",CH_Y_BAR,"     ",CH_X_BAR,"w"
menu_deviations:
        con(3) menu_statistics+TO_MENU
        con(3) OP_DEVIATION_X,0,OP_DEVIATION_Y,0,0,0
        dc "sx sy"
menu_regression:
        con(3) menu_statistics+TO_MENU
        con(3) OP_ESTIMATE_X,0,OP_ESTIMATE_Y,OP_CORRELATION,OP_SLOPE,OP_INTERCEPT
        dc CH_X_HAT,"   ",CH_Y_HAT,"  r m b"
menu_probability:
        con(3) 0
        con(3) OP_COMBINATIONS,0,OP_PERMUTATIONS,0,OP_FACTORIAL,menu_random+TO_MENU
        dc "Cn,r Pn,r x! R"
menu_random:
        con(3) menu_probability+TO_MENU
        con(3) OP_RANDOM,0,0,OP_SEED,0,0
        dc "RANDOM SEED"
menu_memory:
        con(3) 0
        con(3) 0,0,0,DO_VARIABLES,DO_LABELS,0
        dc " VAR PGM"
        assert $-menus <= &1000-MENU,"the menus outgrow their commands"
