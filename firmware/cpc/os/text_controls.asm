; Control codes. Their table is in RAM, where programs may change it: a count of parameters and a routine each.
; A routine gets A = C = the last byte, B = the number of bytes, HL -> the code and its parameters.
; Like all in this file, it may corrupt AF, BC, DE and HL.

TXT_PARAMETER_BITS  equ &0F

; TXT RESET: default indirections and control codes.
; Corrupts: AF, BC, DE, HL
txt_reset:  ld   de,TXT_DRAW_CURSOR
            ld   c,5 * 3
            call kl_restore_indirections
            ld   hl,txt_default_controls
            ld   de,txt_control_table
            ld   c,32 * 3
            ldir

; txt_forget_control: drop a control code that still waits for parameters.
; Out:      A = 0
; Corrupts: F
txt_forget_control:
            xor  a
            ld   (txt_control_count),a
txt_nothing:
            ret

; TXT GET CONTROLS.
; Out:      HL = the table
; Corrupts: nothing
txt_get_controls:
            ld   hl,txt_control_table
            ret

; txt_print_message: print text.
; In:       HL -> it, ended by 0
; Corrupts: AF, HL
txt_print_message:
            ld   a,(hl)
            or   a
            ret  z
            call txt_output
            inc  hl
            jr   txt_print_message

; TXT OUTPUT: print a character or obey a control code.
; In:       A
; Corrupts: nothing
txt_output: push af
            call .act
            pop  af
            ret
.act:       call kl_keep_registers
            jp   TXT_OUT_ACTION

; TXT OUT ACTION: print a character, or collect a control code and obey it once it is complete.
; In:       A
; Corrupts: AF, BC, DE, HL
txt_out_action:
            ld   c,a
            ld   a,(txt_graphic)
            or   a
            ld   a,c
            jp   nz,gra_wr_char
            ld   hl,txt_control_count
            cp   ' '
            sbc  a,a
            or   (hl)
            ld   a,c
            jp   z,txt_wr_char      ; it is no code, and no code waits for it
            inc  (hl)
            ld   a,(hl)
            ld   b,a
            assert txt_control_buffer == txt_control_count + 1,"the count indexes the buffer"
            call kl_add_a_to_hl
            ld   (hl),c
            ld   de,txt_control_buffer
            ld   a,(de)
            ld   l,a
            add  a,a
            add  a,l
            ld   hl,txt_control_table
            call kl_add_a_to_hl
            ld   a,b
            cp   txt_control_table - txt_control_buffer
            jr   nc,.complete       ; a patched table may ask for more than the buffer holds
            ld   a,(hl)
            and  TXT_PARAMETER_BITS
            cp   b
            ret  nc
.complete:  call txt_forget_control
            ld   a,(txt_state)
            and  (hl)
            ret  m                  ; TXT_VDU_DISABLED
            inc  hl
            call kl_follow_link
            push hl
            ex   de,hl
            ld   a,c
            ret

; txt_bell: control code 7.
txt_bell:   ld   hl,.sound
            jp   snd_queue
.sound:     db   SND_FLUSH | SND_ALL_CHANNELS,0,0
            dw   90
            db   0,11
            dw   20

; txt_cursor_left: control codes 8, 9, 10, 11 and 13.
; Corrupts: AF, BC, DE, HL
txt_cursor_left:
            call txt_hide_and_legalise
            dec  h
            jr   txt_carriage_return.put
txt_cursor_right:
            call txt_hide_and_legalise
            inc  h
            jr   txt_carriage_return.put
txt_cursor_down:
            call txt_hide_and_legalise
            inc  l
            jr   txt_carriage_return.put
txt_cursor_up:
            call txt_hide_and_legalise
            dec  l
            jr   txt_carriage_return.put
txt_carriage_return:
            call txt_hide_and_legalise
            ld   a,(txt_left)
            ld   h,a
.put:       jp   txt_put_cursor

; txt_clear_above: control code 19: clear from the window's start to the cursor.
txt_clear_above:
            call txt_hide_and_legalise
            ld   a,l
            ld   hl,(txt_top)
            ld   de,(txt_bottom)
            ld   e,a
            dec  e
            cp   l
            call nz,txt_clear_box
            jr   txt_clear_left.unseen

; txt_clear_below: control code 20: clear from the cursor to the window's end.
txt_clear_below:
            call txt_hide_and_legalise
            ld   a,l
            ld   hl,(txt_top)
            ld   de,(txt_bottom)
            ld   l,a
            inc  l
            cp   e
            call nz,txt_clear_box
            jr   txt_clear_right.unseen

; txt_clear_left: control code 17: clear from the row's start to the cursor.
txt_clear_left:
            call txt_hide_and_legalise
.unseen:    ld   de,(txt_row)
            ld   hl,(txt_top)
            ld   l,e
            jr   txt_clear_cell.clear

; txt_clear_right: control code 18: clear from the cursor to the row's end.
txt_clear_right:
            call txt_hide_and_legalise
.unseen:    ld   hl,(txt_row)
            ld   de,(txt_bottom)
            ld   e,l
            jr   txt_clear_cell.clear

; txt_clear_cell: control code 16.
txt_clear_cell:
            call txt_hide_and_legalise
            ld   d,h
            ld   e,l
.clear:     call txt_clear_box
            jp   TXT_DRAW_CURSOR

; txt_clear_box: fill a box with paper.
; In:       H = left, D = right, L = top, E = bottom, physical
; Corrupts: AF, BC, DE, HL
txt_clear_box:
            ld   a,(txt_paper)
            jp   scr_fill_box

; txt_control_back: control code 22.
txt_control_back:
            and  1
            jp   txt_set_back

; txt_control_symbol: control code 25: character, matrix.
txt_control_symbol:
            inc  hl
            ld   a,(hl)
            inc  hl
            jp   txt_set_matrix

; txt_control_window: control code 26: left, right, top, bottom.
txt_control_window:
            ld   e,c
            inc  hl
            ld   a,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            ld   l,(hl)
            ld   h,a
            jp   txt_win_enable

; txt_control_ink: control code 28: ink, colour, colour.
txt_control_ink:
            inc  hl
            ld   a,(hl)
            inc  hl
            ld   b,(hl)
            jp   scr_set_ink

; txt_control_border: control code 29: colour, colour.
txt_control_border:
            inc  hl
            ld   b,(hl)
            jp   scr_set_border

; txt_control_locate: control code 31: column, row.
txt_control_locate:
            inc  hl
            ld   h,(hl)
            ld   l,c
            jp   txt_set_cursor

; A control code that does nothing while the VDU is disabled.
            macro txt_control parameters,routine
            db   TXT_VDU_DISABLED | parameters
            dw   routine
            endm

            fit
txt_default_controls:
            txt_control 0,txt_nothing
            txt_control 1,txt_wr_char
            txt_control 0,txt_cur_disable
            txt_control 0,txt_cur_enable
            txt_control 1,scr_set_mode
            txt_control 1,gra_wr_char
            db   0                  ; 6
            dw   txt_vdu_enable
            txt_control 0,txt_bell
            txt_control 0,txt_cursor_left
            txt_control 0,txt_cursor_right
            txt_control 0,txt_cursor_down
            txt_control 0,txt_cursor_up
            txt_control 0,txt_clear_window
            txt_control 0,txt_carriage_return
            txt_control 1,txt_set_paper
            txt_control 1,txt_set_pen
            txt_control 0,txt_clear_cell
            txt_control 0,txt_clear_left
            txt_control 0,txt_clear_right
            txt_control 0,txt_clear_above
            txt_control 0,txt_clear_below
            txt_control 0,txt_vdu_disable
            txt_control 1,txt_control_back
            txt_control 1,scr_access
            txt_control 0,txt_inverse
            txt_control 9,txt_control_symbol
            txt_control 4,txt_control_window
            db   0                  ; 27
            dw   txt_nothing
            txt_control 3,txt_control_ink
            txt_control 2,txt_control_border
            txt_control 0,txt_home
            txt_control 2,txt_control_locate
            endfit
