; The text VDU's state: streams, windows, the cursor and its blob, pens and papers.

TXT_STREAM_COUNT    equ 8
TXT_CURSOR_DISABLED equ &01         ; bits of txt_state
TXT_CURSOR_IS_OFF   equ &02
            if   BASIC_VERSION == 11
TXT_VDU_DISABLED        equ &80
            else
TXT_VDU_DISABLED        equ 0           ; txt_enabled says so, and control codes are still obeyed
            endif

; TXT INITIALISE: as TXT RESET, with no user matrices and every stream as at power-on. The screen is not cleared.
; Corrupts: AF, BC, DE, HL
txt_initialise:
            call txt_reset
            xor  a
            ld   (txt_has_matrices),a
            inc  a
            call scr_ink_encode
            ld   l,a
            ld   h,0
            ld   de,.inks
            call txt_each_stream
            jr   txt_reset_streams
.inks:      ld   (txt_pen),hl
            ret

; txt_reset_streams: give every stream the whole screen, with the cursor home and off, opaque and not at the graphics
; position.
; Corrupts: AF, BC, DE, HL
txt_reset_streams:
            ld   de,.stream
            jr   txt_each_stream
.stream:    ld   hl,(txt_pen)
            push hl
            ld   hl,txt_row
            ld   b,TXT_STREAM_SIZE
            call kl_zero_bytes
            pop  hl
            ld   (txt_pen),hl
            if   BASIC_VERSION == 10
            ld   hl,&FF << 8 | TXT_CURSOR_IS_OFF
            ld   (txt_state),hl
            assert txt_enabled == txt_state + 1,"one store sets both"
            else
            ld   a,TXT_CURSOR_IS_OFF
            ld   (txt_state),a
            endif
            call scr_char_limits
            ld   (txt_bottom),bc
            ret

; txt_each_stream: call a routine with each stream selected in turn. Stream 0 is left selected.
; In:       DE = the routine, which keeps DE; HL = its argument
; Corrupts: AF, BC
txt_each_stream:
            ld   a,TXT_STREAM_COUNT - 1
.next:      push af
            push hl
            call txt_str_select
            pop  hl
            push hl
            call PCDE_INSTRUCTION
            pop  hl
            pop  af
            dec  a
            jp   p,.next
            ret

; TXT STR SELECT: select a stream.
; In:       A = stream
; Out:      A = the previous one
; Corrupts: F, HL
txt_str_select:
            and  TXT_STREAM_COUNT - 1
            ld   hl,txt_stream
            cp   (hl)
            ret  z
            push bc
            push de
            ld   b,(hl)
            ld   c,a
            push bc
            call txt_save_stream
            pop  bc
            push bc
            ld   a,c
            ld   (txt_stream),a
            call txt_load_stream
            pop  af
            pop  de
            pop  bc
            ret

; TXT SWAP STREAMS: exchange all the state of two streams.
; In:       B, C = the streams
; Corrupts: AF, BC, DE, HL
txt_swap_streams:
            push bc
            call txt_save_stream
            pop  bc
            ld   a,b
            call txt_stream_slot
            ex   de,hl
            ld   a,c
            call txt_stream_slot
            ld   b,TXT_STREAM_SIZE
            call kl_swap_bytes

; txt_load_stream: copy the selected stream's state from its slot, or to it.
; Corrupts: AF, BC, DE, HL
txt_load_stream:
            ld   a,(txt_stream)
            call txt_stream_slot
            ld   de,txt_row
.copy:      ld   bc,TXT_STREAM_SIZE
            ldir
            ret
txt_save_stream:
            ld   a,(txt_stream)
            call txt_stream_slot
            ex   de,hl
            ld   hl,txt_row
            jr   txt_load_stream.copy

; txt_stream_slot: find a stream's slot.
; In:       A = stream
; Out:      HL = where its state is kept while another is selected
; Corrupts: AF
txt_stream_slot:
            and  TXT_STREAM_COUNT - 1
            ld   l,a
            rept 4
            add  a,a
            endr
            rept 16 - TXT_STREAM_SIZE
            sub  l
            endr
            ld   hl,txt_streams
            jp   kl_add_a_to_hl

; TXT WIN ENABLE: set the window, and send the cursor home.
; In:       H, D = columns; L, E = rows: physical, in any order
; Corrupts: AF, BC, DE, HL
txt_win_enable:
            call TXT_UNDRAW_CURSOR
            call scr_char_limits
            call .order
            ld   a,h                ; now the same for the rows
            ld   h,l
            ld   l,a
            ld   a,d
            ld   d,e
            ld   e,a
            ld   a,b
            ld   b,c
            ld   c,a
            call .order
            ld   a,h
            ld   (txt_top),a
            ld   a,l
            ld   (txt_left),a
            ld   a,d
            ld   (txt_bottom),a
            ld   a,e
            ld   (txt_right),a
            xor  c
            ld   e,a
            ld   a,d
            xor  b
            or   e
            or   h
            or   l
            ld   (txt_partial),a
            jr   txt_home.unseen
.order:     ld   a,h                ; H, D within 0..B, and H <= D
            call .clamp
            ld   h,a
            ld   a,d
            call .clamp
            ld   d,a
            cp   h
            ret  nc
            ld   d,h
            ld   h,a
            ret
.clamp:     or   a
            jp   p,.positive
            xor  a
.positive:  cp   b
            ret  c
            ld   a,b
            ret

; TXT GET WINDOW.
; Out:      H = left, D = right, L = top, E = bottom; nc if it is the whole screen
; Corrupts: AF
txt_get_window:
            ld   hl,txt_partial
            xor  a
            cp   (hl)
            inc  hl
            assert txt_top == txt_partial + 1 && txt_bottom == txt_top + 2,"the window is read in one go"
            call kl_get_pair
            ex   de,hl
            ret

; TXT CLEAR WINDOW: fill the window with paper, and send the cursor home.
; Corrupts: AF, BC, DE, HL
txt_clear_window:
            call TXT_UNDRAW_CURSOR
            call txt_get_window
            call txt_clear_box
            jr   txt_home.unseen

; txt_home: send the cursor to the window's top left.
; Corrupts: AF, HL
txt_home:   call TXT_UNDRAW_CURSOR
.unseen:    ld   hl,(txt_top)
            jr   txt_put_cursor

; TXT SET COLUMN, TXT SET ROW.
; In:       A = logical column or row
; Corrupts: AF, HL
txt_set_column:
            push af
            call txt_get_cursor
            pop  af
            ld   h,a
            jr   txt_set_cursor
txt_set_row:
            push af
            call txt_get_cursor
            pop  af
            ld   l,a

; TXT SET CURSOR.
; In:       H = column, L = row, logical
; Corrupts: AF, HL
txt_set_cursor:
            call TXT_UNDRAW_CURSOR
            call txt_to_physical

; txt_put_cursor: move the cursor, whose blob is not on the screen, and show the blob.
; In:       H = column, L = row, physical
; Corrupts: AF
txt_put_cursor:
            ld   (txt_row),hl
            jp   TXT_DRAW_CURSOR

; TXT GET CURSOR.
; Out:      H = column, L = row, logical and perhaps outside the window; A = roll count
; Corrupts: F
txt_get_cursor:
            ld   hl,(txt_row)
            call txt_to_logical
            ld   a,(txt_rolls)
            ret

; txt_to_physical: convert a position.
; In, Out:  H = column, L = row
; Corrupts: AF
txt_to_physical:
            ld   a,(txt_left)
            add  a,h
            dec  a
            ld   h,a
            ld   a,(txt_top)
            add  a,l
            dec  a
            ld   l,a
            ret
txt_to_logical:
            push de
            ld   de,(txt_top)
            ld   a,h
            sub  d
            inc  a
            ld   h,a
            ld   a,l
            sub  e
            inc  a
            ld   l,a
            pop  de
            ret

; TXT VALIDATE: as txt_confine, for a logical position.
; Corrupts: AF
txt_validate:
            call txt_to_physical
            call txt_confine
            push af
            call txt_to_logical
            pop  af
            ret

; txt_confine: find where a character would go.
; In, Out:  H = column, L = row, physical
; Out:      cy; or nc if the window must roll, B = &FF up or 0 down
; Corrupts: AF
txt_confine:
            ld   a,(txt_right)
            cp   h
            ld   a,(txt_left)
            jp   p,.not_past
            ld   h,a
            inc  l
.not_past:  dec  a
            cp   h
            jp   m,.row
            ld   a,(txt_right)
            ld   h,a
            dec  l
.row:       ld   a,(txt_top)
            dec  a
            cp   l
            jp   p,.above
            ld   a,(txt_bottom)
            cp   l
            scf
            ret  p
            ld   b,&FF
            jr   .roll
.above:     inc  a
            ld   b,0
.roll:      ld   l,a
            or   a
            ret

; txt_hide_and_legalise: take the blob off the screen, then as txt_legalise.
; Corrupts: AF, BC, DE
txt_hide_and_legalise:
            call TXT_UNDRAW_CURSOR

; txt_legalise: bring the cursor into the window, which rolls if it must.
; Out:      H = column, L = row, physical
; Corrupts: AF, BC, DE
txt_legalise:
            ld   hl,(txt_row)
            call txt_confine
            ld   (txt_row),hl
            ret  c
            push hl
            ld   hl,txt_rolls
            ld   a,b
            or   1
            add  a,(hl)
            ld   (hl),a
            call txt_get_window
            ld   a,(txt_paper)
            jr   c,.copy
            call scr_hw_roll
            pop  hl
            ret
.copy:      call scr_sw_roll
            pop  hl
            ret

; TXT DRAW CURSOR and TXT UNDRAW CURSOR: invert the cursor's cell, if the cursor is enabled and on.
; Corrupts: AF
txt_draw_cursor:
            ld   a,(txt_state)
            and  TXT_CURSOR_DISABLED | TXT_CURSOR_IS_OFF
            ret  nz

; TXT PLACE CURSOR and TXT REMOVE CURSOR: invert it in any case.
; Corrupts: AF
txt_place_cursor:
            call kl_keep_registers
            call txt_legalise

; txt_invert_cell: exchange pen and paper in a cell.
; In:       H = column, L = row, physical
; Corrupts: AF, BC, DE, HL
txt_invert_cell:
            ld   bc,(txt_pen)
            jp   scr_char_invert

; TXT CUR ON, TXT CUR OFF: the system's switch for the blob.
; Corrupts: nothing
txt_cur_on: push af
            ld   a,TXT_CURSOR_IS_OFF
            call txt_clear_state
            pop  af
            ret
txt_cur_off:
            push af
            ld   a,TXT_CURSOR_IS_OFF
            call txt_set_state
            pop  af
            ret

; TXT CUR ENABLE, TXT CUR DISABLE: the user's switch. TXT VDU ENABLE, TXT VDU DISABLE: that and printing too.
; Corrupts: AF
txt_cur_enable:
            ld   a,TXT_CURSOR_DISABLED
            jr   txt_clear_state
txt_cur_disable:
            ld   a,TXT_CURSOR_DISABLED
            jr   txt_set_state
txt_vdu_enable:
            call txt_forget_control
            if   BASIC_VERSION == 10
            dec  a
            ld   (txt_enabled),a
            endif
            ld   a,TXT_VDU_DISABLED | TXT_CURSOR_DISABLED

; txt_clear_state: clear or set the bits of A in txt_state, keeping the blob right.
; Corrupts: AF
txt_clear_state:
            push hl
            ld   l,0
            jr   txt_set_state.change
txt_vdu_disable:
            call txt_forget_control
            if   BASIC_VERSION == 10
            ld   (txt_enabled),a
            endif
            ld   a,TXT_VDU_DISABLED | TXT_CURSOR_DISABLED
txt_set_state:
            push hl
            ld   l,a
.change:    ld   h,a
            call TXT_UNDRAW_CURSOR
            ld   a,(txt_state)
            or   h
            xor  h
            or   l
            ld   (txt_state),a
            pop  hl
            jp   TXT_DRAW_CURSOR

            if   BASIC_VERSION == 11
; TXT ASK STATE.
; Out:      A = bit 0 cursor disabled, bit 1 cursor off, bit 7 VDU disabled
; Corrupts: nothing
txt_ask_state:
            ld   a,(txt_state)
            ret
            endif

; TXT SET PEN, TXT SET PAPER.
; In:       A = ink
; Corrupts: AF, HL
txt_set_pen:
            call scr_ink_encode
            ld   hl,(txt_pen)
            ld   l,a
            jr   txt_inverse.store
txt_set_paper:
            call scr_ink_encode
            ld   hl,(txt_pen)
            ld   h,a
            jr   txt_inverse.store

; TXT INVERSE: exchange pen and paper.
; Corrupts: AF, HL
txt_inverse:
            ld   hl,(txt_pen)
            ld   a,h
            ld   h,l
            ld   l,a
.store:     call TXT_UNDRAW_CURSOR
            ld   (txt_pen),hl
            jp   TXT_DRAW_CURSOR

; TXT GET PEN, TXT GET PAPER.
; Out:      A = ink
; Corrupts: F
txt_get_pen:
            ld   a,(txt_pen)
            jp   scr_ink_decode
txt_get_paper:
            ld   a,(txt_paper)
            jp   scr_ink_decode

; TXT SET BACK, TXT GET BACK.
; In or Out: A = 0 for opaque, else transparent
; Corrupts: nothing
txt_set_back:
            ld   (txt_transparent),a
            ret
txt_get_back:
            ld   a,(txt_transparent)
            ret

; TXT SET GRAPHIC.
; In:       A = 0 to print at the cursor, else at the graphics position
; Corrupts: nothing
txt_set_graphic:
            ld   (txt_graphic),a
            ret
