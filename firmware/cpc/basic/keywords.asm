; The keywords and their tokens. A token below &80 is a function's, and is stored after T_FUNCTION.
;
; Each group holds the keywords of one first letter, without that letter, and ends with 0. Where one keyword starts another
; and no letter follows, the longer comes first. LIST shows the first spelling of a token.

GAP             equ 9                       ; any number of spaces when typed, none when listed

            macro keyword rest,token
            dc   rest
            db   token
            endm

; One that came with BASIC 1.1, and is an ordinary name in 1.0.
            macro keyword_1_1 rest,token
            if BASIC_VERSION == 11
            keyword rest,token
            endif
            endm

keyword_groups:
            dw   keywords_a,keywords_b,keywords_c,keywords_d,keywords_e,keywords_f,keywords_g
            dw   keywords_h,keywords_i,keywords_j,keywords_k,keywords_l,keywords_m,keywords_n
            dw   keywords_o,keywords_p,keywords_q,keywords_r,keywords_s,keywords_t,keywords_u
            dw   keywords_v,keywords_w,keywords_x,keywords_y,keywords_z

keywords_a: keyword "BS",&00                ; ABS
            keyword "FTER",&80              ; AFTER
            keyword "ND",&FA                ; AND
            keyword "SC",&01                ; ASC
            keyword "TN",&02                ; ATN
            keyword "UTO",&81               ; AUTO
            db   0
keywords_b: keyword "IN$",&71               ; BIN$
            keyword "ORDER",&82             ; BORDER
            db   0
keywords_c: keyword "ALL",&83               ; CALL
            keyword "AT",&84                ; CAT
            keyword "HAIN",&85              ; CHAIN
            keyword "HR$",&03               ; CHR$
            keyword "INT",&04               ; CINT
            keyword "LEAR",&86              ; CLEAR
            keyword "LG",&87                ; CLG
            keyword "LOSEIN",&88            ; CLOSEIN
            keyword "LOSEOUT",&89           ; CLOSEOUT
            keyword "LS",&8A                ; CLS
            keyword "ONT",&8B               ; CONT
            keyword_1_1 "OPYCHR$",&7E       ; COPYCHR$
            keyword "OS",&05                ; COS
            keyword "REAL",&06              ; CREAL
            keyword_1_1 "URSOR",&E1         ; CURSOR
            db   0
keywords_d: keyword "ATA",&8C               ; DATA
            keyword "EC$",&72               ; DEC$
            keyword "EF",&8D                ; DEF
            keyword "EFINT",&8E             ; DEFINT
            keyword "EFREAL",&8F            ; DEFREAL
            keyword "EFSTR",&90             ; DEFSTR
            keyword "EG",&91                ; DEG
            keyword "ELETE",&92             ; DELETE
            keyword_1_1 "ERR",&49           ; DERR
            keyword "I",&DB                 ; DI
            keyword "IM",&93                ; DIM
            keyword "RAW",&94               ; DRAW
            keyword "RAWR",&95              ; DRAWR
            db   0
keywords_e: keyword "DIT",&96               ; EDIT
            keyword "I",&DC                 ; EI
            keyword "LSE",&97               ; ELSE
            keyword "ND",&98                ; END
            keyword "NT",&99                ; ENT
            keyword "NV",&9A                ; ENV
            keyword "OF",&40                ; EOF
            keyword "RASE",&9B              ; ERASE
            keyword "RL",&E3                ; ERL
            keyword "RR",&41                ; ERR
            keyword "RROR",&9C              ; ERROR
            keyword "VERY",&9D              ; EVERY
            keyword "XP",&07                ; EXP
            db   0
keywords_f: keyword_1_1 "ILL",&DD           ; FILL
            keyword "IX",&08                ; FIX
            keyword "N",&E4                 ; FN
            keyword "OR",&9E                ; FOR
            keyword_1_1 "RAME",&E0          ; FRAME
            keyword "RE",&09                ; FRE
            db   0
keywords_g: dc   "O",GAP,"SUB"
            db   &9F                        ; GOSUB
            dc   "O",GAP,"TO"
            db   &A0                        ; GOTO
            keyword_1_1 "RAPHICS",&DE       ; GRAPHICS
            db   0
keywords_h: keyword "EX$",&73               ; HEX$
            keyword "IMEM",&42              ; HIMEM
            db   0
keywords_i: keyword "F",&A1                 ; IF
            keyword "NK",&A2                ; INK
            keyword "NKEY$",&43             ; INKEY$
            keyword "NKEY",&0A              ; INKEY
            keyword "NP",&0B                ; INP
            keyword "NPUT",&A3              ; INPUT
            keyword "NSTR",&74              ; INSTR
            keyword "NT",&0C                ; INT
            db   0
keywords_j: keyword "OY",&0D                ; JOY
            db   0
keywords_k: keyword "EY",&A4                ; KEY
            db   0
keywords_l: keyword "EFT$",&75              ; LEFT$
            keyword "EN",&0E                ; LEN
            keyword "ET",&A5                ; LET
            keyword "INE",&A6               ; LINE
            keyword "IST",&A7               ; LIST
            keyword "OAD",&A8               ; LOAD
            keyword "OCATE",&A9             ; LOCATE
            keyword "OG",&0F                ; LOG
            keyword "OG10",&10              ; LOG10
            keyword "OWER$",&11             ; LOWER$
            db   0
keywords_m: keyword_1_1 "ASK",&DF           ; MASK
            keyword "AX",&76                ; MAX
            keyword "EMORY",&AA             ; MEMORY
            keyword "ERGE",&AB              ; MERGE
            keyword "ID$",&AC               ; MID$
            keyword "IN",&77                ; MIN
            keyword "OD",&FB                ; MOD
            keyword "ODE",&AD               ; MODE
            keyword "OVE",&AE               ; MOVE
            keyword "OVER",&AF              ; MOVER
            db   0
keywords_n: keyword "EW",&B1                ; NEW
            keyword "EXT",&B0               ; NEXT
            keyword "OT",&FE                ; NOT
            db   0
keywords_o: dc   "N ",GAP,"BREAK"
            db   &B3                        ; ON BREAK
            dc   "N ",GAP,"ERROR ",GAP,"GO",GAP,"TO ",GAP,"0"
            db   &B4                        ; ON ERROR GOTO 0
            dc   "N ",GAP,"SQ"
            db   &B5                        ; ON SQ
            keyword "N",&B2                 ; ON
            keyword "PENIN",&B6             ; OPENIN
            keyword "PENOUT",&B7            ; OPENOUT
            keyword "R",&FC                 ; OR
            keyword "RIGIN",&B8             ; ORIGIN
            keyword "UT",&B9                ; OUT
            db   0
keywords_p: keyword "APER",&BA              ; PAPER
            keyword "EEK",&12               ; PEEK
            keyword "EN",&BB                ; PEN
            keyword "I",&44                 ; PI
            keyword "LOT",&BC               ; PLOT
            keyword "LOTR",&BD              ; PLOTR
            keyword "OKE",&BE               ; POKE
            keyword "OS",&78                ; POS
            keyword "RINT",&BF              ; PRINT
            db   0
keywords_q: db   0
keywords_r: keyword "AD",&C1                ; RAD
            keyword "ANDOMIZE",&C2          ; RANDOMIZE
            keyword "EAD",&C3               ; READ
            keyword "ELEASE",&C4            ; RELEASE
            keyword "EM",&C5                ; REM
            keyword "EMAIN",&13             ; REMAIN
            keyword "ENUM",&C6              ; RENUM
            keyword "ESTORE",&C7            ; RESTORE
            keyword "ESUME",&C8             ; RESUME
            keyword "ETURN",&C9             ; RETURN
            keyword "IGHT$",&79             ; RIGHT$
            keyword "ND",&45                ; RND
            keyword "OUND",&7A              ; ROUND
            keyword "UN",&CA                ; RUN
            db   0
keywords_s: keyword "AVE",&CB               ; SAVE
            keyword "GN",&14                ; SGN
            keyword "IN",&15                ; SIN
            keyword "OUND",&CC              ; SOUND
            keyword "PACE$",&16             ; SPACE$
            keyword "PC",&E5                ; SPC
            keyword "PEED",&CD              ; SPEED
            keyword "Q",&17                 ; SQ
            keyword "QR",&18                ; SQR
            keyword "TEP",&E6               ; STEP
            keyword "TOP",&CE               ; STOP
            keyword "TR$",&19               ; STR$
            keyword "TRING$",&7B            ; STRING$
            keyword "WAP",&E7               ; SWAP
            keyword "YMBOL",&CF             ; SYMBOL
            db   0
keywords_t: keyword "AB",&EA                ; TAB
            keyword "AG",&D0                ; TAG
            keyword "AGOFF",&D1             ; TAGOFF
            keyword "AN",&1A                ; TAN
            keyword "EST",&7C               ; TEST
            keyword "ESTR",&7D              ; TESTR
            keyword "HEN",&EB               ; THEN
            keyword "IME",&46               ; TIME
            keyword "O",&EC                 ; TO
            keyword "ROFF",&D2              ; TROFF
            keyword "RON",&D3               ; TRON
            db   0
keywords_u: keyword "NT",&1B                ; UNT
            keyword "PPER$",&1C             ; UPPER$
            keyword "SING",&ED              ; USING
            db   0
keywords_v: keyword "AL",&1D                ; VAL
            keyword "POS",&7F               ; VPOS
            db   0
keywords_w: keyword "AIT",&D4               ; WAIT
            keyword "END",&D5               ; WEND
            keyword "HILE",&D6              ; WHILE
            keyword "IDTH",&D7              ; WIDTH
            keyword "INDOW",&D8             ; WINDOW
            keyword "RITE",&D9              ; WRITE
            db   0
keywords_x: keyword "OR",&FD                ; XOR
            keyword "POS",&47               ; XPOS
            db   0
keywords_y: keyword "POS",&48               ; YPOS
            db   0
keywords_z: keyword "ONE",&DA               ; ZONE
            db   0

; Signs are given whole.
signs:      dc   ">",GAP,"="
            db   &F0
            dc   "=",GAP,">"
            db   &F0
            dc   "<",GAP,">"
            db   &F2
            dc   "<",GAP,"="
            db   &F3
            dc   "=",GAP,"<"
            db   &F3
            keyword ">",&EE
            keyword "=",&EF
            keyword "<",&F1
            keyword "+",&F4
            keyword "-",&F5
            keyword "*",&F6
            keyword "/",&F7
            keyword "^",&F8
            keyword "\",&F9
            keyword "'",&C0
            keyword "?",&BF
            db   0
