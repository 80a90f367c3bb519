; The line editor. The text cursor always stands on the character that ed_cursor points to.
; A place on the screen is remembered as an anchor, its row less the roll count, which stays true as the window rolls.
; Unless it says otherwise, a routine corrupts AF, BC, DE and HL.

ED_RETURN           equ &0D
ED_CLR              equ &10
ED_DEL              equ &7F
ED_COPY             equ &E0
ED_TOGGLE_INSERT    equ &E1
ED_CURSOR_KEYS      equ &F0         ; up, down, left, right; then the four with SHIFT, and with CONTROL
ED_ESC              equ &FC

; ed_edit: edit a line in place, on the selected stream. ed_edit_from starts with the cursor A characters in.
; In:       HL = a buffer of 256 bytes, holding text ended by 0
; Out:      cy for RETURN, with the cursor after the text; nc for ESC, after *Break* and a new line
; Corrupts: AF
ed_edit:    xor  a
ed_edit_from:
            push bc
            push de
            push hl
            ld   (ed_start),hl
            ld   (ed_cursor),hl
            ld   hl,0
            ld   (ed_overwriting),hl ; and ed_copying
            push af
            call ed_show_rest
            pop  af
            call ed_go_right
.key:       call txt_cur_on
            call ed_toggle_copy_blob
            call km_wait_char
            push af
            call ed_toggle_copy_blob
            call txt_cur_off
            pop  af
            cp   ED_RETURN
            scf
            jr   z,.finish
            cp   ED_ESC
            jr   z,.finish
            call ed_obey
            jr   .key
.finish:    push af
            call ed_text_end
            pop  af
            push af
            ld   hl,.break
            call nc,txt_print_message
            pop  af
            pop  hl
            pop  de
            pop  bc
            ret
.break:     db   "*Break*",13,10,0

; ed_obey: act on the key in A.
; Corrupts: AF, BC, DE, HL
ed_obey:    cp   ED_DEL
            jump z,ed_delete_left
            cp   ED_CLR
            jump z,ed_delete
            cp   ED_COPY
            jump z,ed_copy
            cp   KM_BREAK_MARK
            ret  z
            cp   ED_TOGGLE_INSERT
            jr   z,.toggle
            cp   ED_CURSOR_KEYS
            jump c,ed_insert
            cp   ED_ESC
            jump nc,ed_insert
            ld   c,a
            bit  2,c
            jump nz,ed_move_copy_cursor
            ld   hl,(ed_start)
            ld   a,(hl)
            or   a
            jr   z,.roam
            ld   a,c
            and  3
            bit  3,c
            jr   z,.move
            add  a,4
.move:      add  a,a
            ld   hl,.moves
            call kl_add_a_to_hl
            call kl_follow_link
            jp   (hl)
.moves:     dw   ed_row_up,ed_row_down,ed_one_left,ed_one_right
            dw   ed_text_start,ed_text_end,ed_row_start,ed_row_end
.toggle:    ld   hl,ed_overwriting
            ld   a,(hl)
            cpl
            ld   (hl),a
            ret
.roam:      push bc                 ; with no text, the cursor may go anywhere
            call txt_legalise
            pop  bc
            call ed_step
            ld   (txt_row),hl
            ret

; ed_step: move a position one cell.
; In:       C = a cursor key, H = column, L = row
; Out:      HL one step that way
; Corrupts: AF
ed_step:    ld   a,c
            and  3
            jr   z,.up
            cp   2
            jr   c,.down
            jr   z,.left
            inc  h
            ret
.up:        dec  l
            ret
.down:      inc  l
            ret
.left:      dec  h
            ret

; ed_one_left: move one character, or ring the bell at an end of the text.
ed_one_left:
            call ed_left
            jr   ed_one_right.check
ed_one_right:
            call ed_right
.check:     ret  c

; ed_refuse: ring the bell.
ed_refuse:  jp   txt_bell

; ed_row_up: move one screen row, if the text reaches there.
ed_row_up:  call ed_width
            ld   b,a
            ld   a,(ed_cursor)
            ld   hl,ed_start
            sub  (hl)
            cp   b
            jr   c,ed_refuse
            ld   a,b
            jr   ed_go_left
ed_row_down:
            call ed_width
            ld   b,a
            ld   hl,(ed_cursor)
.look:      inc  (hl)
            dec  (hl)
            jr   z,ed_refuse
            inc  hl
            djnz .look
            jr   ed_go_right

; ed_width: measure the window.
; Out:      A = the window's width
; Corrupts: F, DE, HL
ed_width:   call txt_get_window
            ld   a,d
            sub  h
            inc  a
            ret

; ed_row_start: move to an end of the screen row, or of the text if that comes first.
ed_row_start:
            call txt_legalise
            ld   a,(txt_left)
            neg
            add  a,h
            jr   ed_go_left
ed_row_end: call txt_legalise
            ld   a,(txt_right)
            sub  h
            jr   ed_go_right

; ed_text_start: move to an end of the text, or up to A characters towards it.
ed_text_start:
            ld   a,255
ed_go_left: ld   de,ed_left
            jr   ed_go_right.repeat
ed_text_end:
            ld   a,255
ed_go_right:
            ld   de,ed_right
.repeat:    or   a
            ret  z
            push af
            push de
            call PCDE_INSTRUCTION
            pop  de
            pop  bc
            ret  nc
            ld   a,b
            dec  a
            jr   .repeat

; ed_left: move over one character, printing it again in case it had rolled out of the window.
; Out:      nc at the end of the text
; Corrupts: AF, BC, DE, HL
ed_left:    ld   hl,(ed_cursor)
            ld   a,(ed_start)
            cp   l
            ret  z
            dec  hl
            ld   (ed_cursor),hl
            ld   a,(hl)
            push af
            call txt_cursor_left
            call txt_legalise
            pop  af
            push hl
            call txt_wr_char
            pop  hl
            ld   (txt_row),hl
            scf
            ret
ed_right:   ld   hl,(ed_cursor)
            ld   a,(hl)
            or   a
            ret  z
            inc  hl
            ld   (ed_cursor),hl
            call txt_wr_char
            scf
            ret

; ed_delete_left: delete the character before the cursor, or the one under it.
ed_delete_left:
            call ed_left
            jr   nc,ed_delete.refuse
ed_delete:  ld   hl,(ed_cursor)
            ld   a,(hl)
            or   a
.refuse:    jump z,ed_refuse
.shift:     inc  hl
            ld   a,(hl)
            dec  hl
            ld   (hl),a
            inc  hl
            or   a
            jr   nz,.shift
            dec  hl
            ld   (hl),' '           ; for now, to rub out the old last character
            push hl
            call ed_show_rest
            pop  hl
            ld   (hl),0
            ret

; ed_copy: type the character under the copy cursor, and move that on. If there is none, an empty line gets one at the text
; cursor, and any other ignores the key.
ed_copy:    ld   a,(ed_copying)
            or   a
            jr   nz,.read
            ld   hl,(ed_start)
            or   (hl)
            ret  nz
.read:      call ed_copy_position
            call TXT_UNWRITE
            push af
            ld   c,ED_CURSOR_KEYS + 3
            call ed_move_copy_cursor
            pop  af
            jump nc,ed_refuse

; ed_insert: type the character in A.
ed_insert:  or   a
            ret  z                  ; it would end the text
            ld   c,a
            ld   hl,(ed_cursor)
            ld   a,(ed_overwriting)
            and  (hl)
            jr   z,.measure
            ld   (hl),c
            jr   ed_right
.measure:   push hl
.end:       ld   a,(hl)
            inc  hl
            or   a
            jr   nz,.end
            ld   a,(ed_start)
            cp   l
            pop  hl
            jump z,ed_refuse        ; the text and its 0 fill 256 bytes
.shift:     ld   a,(hl)
            ld   (hl),c
            ld   c,a
            inc  hl
            or   a
            jr   nz,.shift
            ld   (hl),a
            call ed_right

; ed_show_rest: print the text from the cursor on, leaving the cursor where it is. Stop short of rolling it out of the
; window.
; Corrupts: AF, BC, DE, HL
ed_show_rest:
            call txt_legalise
            call ed_to_anchor
            ld   de,(ed_cursor)
.next:      push hl
            call ed_from_anchor
            ld   a,(de)
            or   a
            jr   z,.done
            push hl
            ld   a,(txt_top)
            cp   l
            scf
            ld   hl,(txt_row)
            call z,txt_confine
            pop  hl
            jr   nc,.done
            ld   a,(de)
            push de
            call txt_wr_char
            pop  de
            inc  de
            pop  hl
            jr   .next
.done:      pop  af
            ld   (txt_row),hl
            ret

; ed_move_copy_cursor: move the copy cursor, which starts at the text cursor and stays in the window.
; In:       C = a cursor key
; Corrupts: AF, BC, DE, HL
ed_move_copy_cursor:
            push bc
            call ed_copy_position
            pop  bc
            push hl
            call ed_step
            call txt_confine
            pop  de
            jr   c,.moved
            ex   de,hl
.moved:     call ed_to_anchor
            ld   (ed_copy_anchor),hl
            ld   a,1
            ld   (ed_copying),a
            ret

; ed_copy_position: find the copy cursor.
; Out:      H = the copy cursor's column, L = its row; the text cursor's if there is none
; Corrupts: AF, BC, DE, HL
ed_copy_position:
            call txt_legalise
            ld   a,(ed_copying)
            or   a
            ret  z
            ld   hl,(ed_copy_anchor)
            call ed_from_anchor
            jp   txt_confine

; ed_toggle_copy_blob: show or hide the copy cursor, unless the text cursor's blob is in the same cell.
; Corrupts: AF, BC, DE, HL
ed_toggle_copy_blob:
            call ed_copy_position
            ld   de,(txt_row)
            or   a
            sbc  hl,de
            ret  z
            add  hl,de
            jp   txt_invert_cell

; ed_to_anchor: turn a position into its anchor; ed_from_anchor: and back.
; In, Out:  HL = a position, or its anchor
; Corrupts: AF
ed_to_anchor:
            ld   a,(txt_rolls)
            neg
            jr   ed_from_anchor.add
ed_from_anchor:
            ld   a,(txt_rolls)
.add:       add  a,l
            ld   l,a
            ret
