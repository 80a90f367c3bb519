; The text screen: modes, inks, windows and user characters.

do_mode:    ld   a,3
            call eval_below
            ld   de,SCR_SET_MODE
            jr   call_keeping_text

do_cls:     call use_window
            ld   de,TXT_CLEAR_WINDOW
            jr   call_keeping_text

do_tag:     call use_window
            ld   a,&FF
            jr   do_tagoff.set
do_tagoff:  call use_window
            xor  a
.set:       ld   de,TXT_SET_GRAPHIC
            jr   call_keeping_text

do_paper:   call use_window
            pace PACE_TEXT_INK
            call eval_ink
            ld   de,TXT_SET_PAPER
            jr   call_keeping_text

; PEN [#stream,][ink][,transparent], or in 1.0 PEN [#stream,]ink
do_pen:     call use_window
            pace PACE_TEXT_INK
            if BASIC_VERSION == 11
            cp   ','
            jr   z,.background
            endif
            call eval_ink
            ld   de,TXT_SET_PEN
            if BASIC_VERSION == 11
            call call_keeping_text
.background:
            call skip_comma
            ret  nz
            call eval_switch
            ld   de,TXT_SET_BACK
            endif
            jr   call_keeping_text

do_border:  call eval_colours
            ld   de,SCR_SET_BORDER
            jr   call_keeping_text

do_ink:     call eval_ink
            push af
            call expect_comma
            call eval_colours
            pop  af
            ld   de,SCR_SET_INK

; call_keeping_text: call the firmware entry DE with A and BC, and keep HL.
; Corrupts: what the entry does, but for HL
call_keeping_text:
            push hl
            call call_de
            pop  hl
            ret

; eval_ink, eval_switch: evaluate an ink, or 0 or 1.
; Out:      A
; Corrupts: F
eval_ink:   ld   a,16
            jump eval_below
eval_switch:
            ld   a,2
            jump eval_below

; eval_colours: evaluate one colour or two.
; Out:      B, C
; Corrupts: AF
eval_colours:
            call .colour
            ld   b,a
            call skip_comma
            ret  nz                         ; one colour serves as both
.colour:    ld   a,32
            call eval_below
            ld   c,a
            ret

do_locate:  call use_window
            call eval_count_pair
            push hl
            ex   de,hl
            call TXT_SET_CURSOR
            pop  hl
            ret

; eval_count_pair: evaluate two numbers from 1 to 255.
; Out:      D, E
; Corrupts: AF
eval_count_pair:
            call eval_count
            ld   d,a
            call next_count
            ld   e,a
            ret

; WINDOW [#stream,]left,right,top,bottom or WINDOW SWAP stream[,stream]
do_window:  cp   T_SWAP
            jr   z,.swap
            call use_window
            call eval_count_pair
            ld   b,d
            ld   c,e
            call expect_comma
            call eval_count_pair
            push hl
            ld   h,b
            ld   l,d
            ld   d,c
            dec  h                          ; the firmware counts from 0
            dec  l
            dec  d
            dec  e
            call TXT_WIN_ENABLE
            pop  hl
            ret
.swap:      call next_char
            ld   a,PRINTER_STREAM
            call eval_below
            ld   b,a
            ld   c,0
            ld   a,PRINTER_STREAM
            call next_optional
            jr   nc,.chosen
            ld   c,a
.chosen:    ld   de,TXT_SWAP_STREAMS
            jr   call_keeping_text

            if BASIC_VERSION == 11
; CURSOR [#stream,][system][,user]
do_cursor:  call use_window
            cp   ','
            jr   z,.user
            call eval_switch
            or   a
            call z,TXT_CUR_OFF
            call nz,TXT_CUR_ON
.user:      call skip_comma
            ret  nz
            call eval_switch
            or   a
            jp   z,TXT_CUR_DISABLE
            jp   TXT_CUR_ENABLE
            endif

; SYMBOL code,row,... or SYMBOL AFTER code
do_symbol:  cp   T_AFTER
            jr   z,.after
            call eval_byte
            push af
            call expect_comma
            ld   de,line_buffer
            ld   b,8
            cp   a
.row:       ld   a,0                        ; rows that are left off are blank
            call z,eval_byte
            ld   (de),a
            inc  de
            dec  b
            jr   z,.define
            call skip_comma
            jr   .row
.define:    pop  af
            push hl
            ld   hl,line_buffer
            call TXT_SET_MATRIX
            pop  hl
            ret  c
            jump error_argument             ; it lies before SYMBOL AFTER's code
.after:     call next_char
            call eval_integer
            push hl
            call symbol_after
            pop  hl
            ret

; symbol_after: give up the table of user characters, and make a new one just above HIMEM.
; In:       DE = its first character, or 256 for no table
; Corrupts: all
symbol_after:
            ld   hl,256
            or   a
            sbc  hl,de
            jump c,error_argument
            push de
            push hl
            call TXT_GET_M_TABLE
            ld   de,(himem)
            jr   nc,.take                   ; there is none to give up
            dec  hl
            ld   c,a
            call compare_hl_de
            jump nz,error_argument          ; MEMORY has moved HIMEM away from it
            ld   a,c
            cpl
            ld   l,a
            ld   h,0
            inc  hl
            call .table_size
            add  hl,de
            ex   de,hl
.take:      pop  hl
            call .table_size
            ex   de,hl
            sbc  hl,de
            jump c,error_memory
            call set_himem
            ld   d,1                        ; with no table, the new one is filled from the ROM
            call TXT_SET_M_TABLE
            pop  de
            ld   hl,(himem)
            inc  hl
            jp   TXT_SET_M_TABLE
.table_size:                                ; 8 bytes a character
            add  hl,hl
            add  hl,hl
            add  hl,hl
            ret

; SPEED INK first,second, SPEED KEY delay,period or SPEED WRITE 0 or 1
do_speed:   ld   b,a
            call next_char
            ld   a,b
            cp   T_WRITE
            jr   z,.write
            ld   bc,SCR_SET_FLASHING
            cp   T_INK
            jr   z,.pair
            ld   bc,KM_SET_DELAY
            cp   T_KEY
            jump nz,error_syntax
.pair:      call eval_count_pair
.set:       push hl
            ld   h,b
            ld   l,c
            ex   de,hl
            call call_de
            pop  hl
            ret
.write:     call eval_switch
            ld   bc,CAS_SET_SPEED
            or   a
            ld   de,333                     ; half a zero bit in microseconds, and the precompensation, for 1000 baud
            ld   a,25
            jr   z,.set
            ld   de,167                     ; for 2000 baud
            add  a,a
            jr   .set
