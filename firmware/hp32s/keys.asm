; What the keys and menus do, as the commands of codes.asm.

TO_MENU         equ MENU-menus  ; turns a menu's address into its command

macro key plain,shifted,letter
        con(3) plain,shifted
        db letter
endm

macro no_key
        ds 8
endm

; Seven rows of six places, as the matrix has them.
key_table:
        key &110,&111,'A'-'@'                           ; SQRT, x²
        key &113,&115,'B'-'@'                           ; e^x, 10^x
        key &114,&116,'C'-'@'                           ; LN, LOG
        key &105,&108,'D'-'@'                           ; y^x, %
        key &112,&109,'E'-'@'                           ; 1/x, %CHG
        key &143,&144,'F'-'@'                           ; Σ+, Σ-

        key &300,DO_CMPLX,'G'-'@'                       ; STO
        key &400,&130,'H'-'@'                           ; RCL, π
        key &146,DO_HYP,'I'-'@'                         ; R↓
        key &117,&11A,'J'-'@'                           ; SIN, ASIN
        key &118,&11B,'K'-'@'                           ; COS, ACOS
        key &119,&11C,'L'-'@'                           ; TAN, ATAN

        no_key
        key &141,&131,'M'-'@'                           ; ENTER, LASTx
        key &145,menu_parts+TO_MENU,'N'-'@'             ; x<>y
        key &147,menu_modes+TO_MENU,'O'-'@'             ; +/-
        key DO_EXPONENT,menu_display+TO_MENU,'P'-'@'
        key DO_BACK,DO_CLEAR,0

        key &720,&740,0                                 ; XEQ, GTO
        no_key
        key DO_DIGIT+7,menu_polar+TO_MENU,'Q'-'@'
        key DO_DIGIT+8,menu_hours+TO_MENU,'R'-'@'
        key DO_DIGIT+9,menu_radians+TO_MENU,'S'-'@'
        key &104,menu_base+TO_MENU,0                    ; ÷

        key DO_DOWN,DO_UP,0
        no_key
        key DO_DIGIT+4,menu_label+TO_MENU,'T'-'@'
        key DO_DIGIT+5,menu_loop+TO_MENU,'U'-'@'
        key DO_DIGIT+6,menu_flags+TO_MENU,'V'-'@'
        key &103,menu_tests+TO_MENU,0                   ; ×

        key DO_SHIFT,DO_SHIFT,0
        no_key
        key DO_DIGIT+1,menu_solve+TO_MENU,'W'-'@'
        key DO_DIGIT+2,menu_statistics+TO_MENU,'X'-'@'
        key DO_DIGIT+3,menu_probability+TO_MENU,'Y'-'@'
        key &102,menu_memory+TO_MENU,0                  ; -

        key DO_CANCEL,DO_CANCEL,0
        no_key
        key DO_DIGIT+0,&540,'Z'-'@'                     ; INPUT
        key DO_POINT,DO_SHOW,INDEX
        key &15A,DO_PRGM,INDIRECT                       ; STOP
        key &101,&560,0                                 ; +, VIEW

; A menu is the one that led to it or 0, the commands of the six top keys or 0, and its text.
MENU_TEXT       equ 3*7

menus:
menu_parts:
        con(3) 0
        con(3) &123,0,&124,&125,&126,0
        dc "IP FP RN ABS"
menu_modes:
        con(3) 0
        con(3) &160,0,&161,&162,&163,&164
        dc "DG RD GR  .  ,"
menu_display:
        con(3) 0
        con(3) &5D0,0,&5E0,&5F0,&165,0
        dc "FX SC EN ALL"
menu_clear:
        con(3) 0
        con(3) &142,&149,0,menu_clear_all+TO_MENU,0,&14A
        dc "x VARS ALL ",CH_SIGMA
menu_clear_in_program:
        con(3) 0
        con(3) &142,&149,0,menu_clear_programs+TO_MENU,0,&14A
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
        con(3) &10A,0,0,&10B,0,0
        dc "y,x",CH_RIGHT,CH_THETA,",r ",CH_THETA,",r",CH_RIGHT,"y,x"
menu_hours:
        con(3) 0
        con(3) &128,0,&129,0,0,0
        dc CH_RIGHT,"HR ",CH_RIGHT,"HMS"
menu_radians:
        con(3) 0
        con(3) &12A,0,0,&12B,0,0
        dc CH_RIGHT,"DEG ",CH_RIGHT,"RAD"
menu_base:
        con(3) 0
        con(3) &166,0,&167,&168,0,&169
        dc "DEC HX OC BN"
menu_label:
        con(3) 0
        con(3) &660,0,&159,0,&15B,0
        dc "LBL RTN PSE"
menu_loop:
        con(3) 0
        con(3) &500,0,&520,0,0,0
        dc "ISG DSE"
menu_flags:
        con(3) 0
        con(3) &620,0,&630,&640,0,0
        dc "SF CF FS?"
menu_tests:
        con(3) 0
        con(3) menu_test_y+TO_MENU,0,menu_test_0+TO_MENU,0,0,0
        dc "x?y x?0"
menu_test_y:
        con(3) menu_tests+TO_MENU
        con(3) &151,&152,&153,&154,0,0
        dc CH_UNEQUAL," < >  ="
menu_test_0:
        con(3) menu_tests+TO_MENU
        con(3) &155,&156,&157,&158,0,0
        dc CH_UNEQUAL," < >  ="
menu_solve:
        con(3) 0
        con(3) &700,0,&580,0,&5A0,0
        dc "FN SOLVE ",CH_INTEGRAL,"FN"
menu_statistics:
        con(3) 0
        con(3) menu_sums+TO_MENU,menu_means+TO_MENU,0,menu_deviations+TO_MENU,menu_regression+TO_MENU,0
        dc CH_SIGMA," ",CH_X_BAR,",",CH_Y_BAR,"   s L.R."
menu_sums:
        con(3) menu_statistics+TO_MENU
        con(3) &133,&134,&135,&136,&137,&138
        dc "n x y x",CH_SQUARED,"y",CH_SQUARED,"xy"
menu_means:
        con(3) menu_statistics+TO_MENU
        con(3) &139,&13A,&13B,0,0,0
        dc CH_X_BAR," ",CH_Y_BAR," ",CH_X_BAR,"w"
menu_deviations:
        con(3) menu_statistics+TO_MENU
        con(3) &13C,0,&13D,0,0,0
        dc "sx sy"
menu_regression:
        con(3) menu_statistics+TO_MENU
        con(3) &12C,&12D,&13E,&13F,&140,0
        dc CH_X_HAT," ",CH_Y_HAT," r  m b"
menu_probability:
        con(3) 0
        con(3) &106,0,&107,0,&127,menu_random+TO_MENU
        dc "Cn,r Pn,r x! R"
menu_random:
        con(3) menu_probability+TO_MENU
        con(3) &132,0,0,&148,0,0
        dc "RANDOM SEED"
menu_memory:
        con(3) 0
        con(3) 0,0,0,DO_VARIABLES,DO_LABELS,0
        dc " VAR PGM"
        assert $-menus <= &1000-MENU,"the menus outgrow their commands"
