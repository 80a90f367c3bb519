; The screen pack's work on character cells and boxes: filling, rolling, inverting, packing and unpacking.

SCR_CELL_LINES      equ 8

; scr_measure_box: measure a box of characters.
; In:       H = left, D = right, L = top, E = bottom
; Out:      HL = address, D = bytes wide, E = lines
; Corrupts: AF, B
scr_measure_box:
            ex   de,hl
            or   a
            sbc  hl,de              ; both ways at once
            inc  h
            inc  l
            ld   a,l
            rlca
            rlca
            rlca
            ld   l,a
            ex   de,hl
            call scr_char_position
            xor  a
.width:     add  a,d
            djnz .width
            ld   d,a
            ret

; SCR HW ROLL: roll the whole screen by moving its offset, in flyback so that the new row is never seen dirty.
; In:       B = 0 down, else up; A = encoded ink for the new row
; Corrupts: AF, BC, DE, HL
scr_hw_roll:
            ld   c,a
            ld   hl,SCR_ROW_BYTES
            ld   a,SCR_ROWS - 1
            inc  b
            djnz .roll
            ld   hl,-SCR_ROW_BYTES
            xor  a
.roll:      push af
            ld   de,(scr_offset)
            add  hl,de
            call mc_wait_flyback
            call scr_set_offset
            pop  af
            ld   de,0
            call scr_row_address
            ld   de,SCR_ROW_BYTES << 8 | SCR_CELL_LINES
            jump scr_flood_box

; SCR SW ROLL: roll a box by copying.
; In:       B = 0 down, else up; A = encoded ink for the new row; H, D, L, E as SCR FILL BOX
; Corrupts: AF, BC, DE, HL
scr_sw_roll:
            call mc_wait_flyback    ; as the original does, which paces games that scroll a window
            ld   c,a
            ld   a,b
            or   a
            ld   b,1                ; B = the step from a row to the one that replaces it
            jr   nz,.row
            ld   a,l
            ld   l,e
            ld   e,a
            ld   b,-1
.row:       ld   a,l
            cp   e
            ld   a,c
            jr   z,scr_fill_box
            push bc
            push de
            ld   e,l
            ld   a,l
            add  a,b
            ld   l,a
            push hl
            push hl
            ld   l,e
            call scr_measure_box
            ld   c,d
            ex   (sp),hl
            call scr_char_position
            pop  de
            call scr_copy_row
            pop  hl
            pop  de
            pop  bc
            jr   .row

; SCR FILL BOX: fill a box of characters.
; In:       A = encoded ink, H = left, D = right, L = top, E = bottom
; Corrupts: AF, BC, DE, HL
scr_fill_box:
            ld   c,a
            call scr_measure_box

; SCR FLOOD BOX: fill a box of bytes.
; In:       C = encoded ink, HL = address, D = bytes wide, E = lines
; Corrupts: AF, B, DE, HL
; Time:     6 us a byte, where the line does not wrap
scr_flood_box:
            push hl
            ld   b,d
            ld   a,d
            dec  a
            jr   z,.wrapping
            call scr_run_wraps
            jr   c,.wrapping
            push bc
            push de
            ld   (hl),c
            ld   c,d
            dec  c
            ld   b,0
            ld   d,h
            ld   e,l
            inc  de
            ldir
            pop  de
            pop  bc
            jr   .next
.wrapping:  ld   (hl),c
            call scr_next_byte
            djnz .wrapping
.next:      pop  hl
            call scr_next_line
            dec  e
            jr   nz,scr_flood_box
            ret

; scr_run_wraps: does a run of bytes pass the end of its 2K block?
; In:       HL = its first, A = how many follow
; Out:      cy if so
; Corrupts: AF
scr_run_wraps:
            add  a,l
            ret  nc
            ld   a,h
            or   &FF - SCR_BLOCK_BITS
            add  a,1
            ret

; scr_copy_row: copy part of a character row.
; In:       HL = from, DE = to, both in a top line; C = bytes wide
; Corrupts: AF, B, DE, HL
scr_copy_row:
            ld   b,0
.line:      push bc
            push de
            push hl
            ld   a,c
            call scr_run_wraps
            jr   c,.wrapping
            ex   de,hl
            ld   a,c
            call scr_run_wraps
            ex   de,hl
            jr   c,.wrapping
            ldir
.next:      pop  hl
            pop  de
            pop  bc
            ld   a,d
            add  a,SCR_LINE_STEP
            ld   d,a
            call scr_next_in_row
            jr   nz,.line
            ret
.wrapping:  ld   a,(hl)
            ld   (de),a
            call scr_next_byte
            ex   de,hl
            call scr_next_byte
            ex   de,hl
            dec  c
            jr   nz,.wrapping
            jr   .next

; SCR CHAR INVERT: exchange two inks in a cell.
; In:       B, C = encoded inks, H = column, L = row
; Corrupts: AF, BC, DE, HL
scr_char_invert:
            ld   a,b
            xor  c
            ld   c,a
            call scr_char_position
            ld   de,SCR_LINE_STEP << 8
.column:    push bc
            push hl
            ld   b,SCR_CELL_LINES
.line:      ld   a,(hl)
            xor  c
            ld   (hl),a
            add  hl,de
            djnz .line
            pop  hl
            pop  bc
            call scr_next_byte
            djnz .column
            ret

; SCR UNPACK: turn a matrix into the present mode's pixel masks, row by row.
; In:       HL = matrix, DE = room for 32, 16 or 8 bytes
; Corrupts: AF, BC, DE, HL
scr_unpack: ld   a,(scr_mode)
            cp   2
            ld   bc,SCR_CELL_LINES
            jr   c,.spread
            ldir
            ret
.spread:
            if   BASIC_VERSION == 11
            call scr_make_masks     ; the mode may have been poked
            endif
            push ix
            call scr_pixel_layout
            inc  b
            ld   ixl,b
            ld   ixh,SCR_CELL_LINES
.row:       ld   c,(hl)
            inc  hl
            push hl
            scf                     ; a marker, which is all that is left in C when the row is done
.byte:      ld   hl,scr_masks
            ld   b,ixl
            ld   a,0
.pixel:     rl   c
            jr   nc,.clear
            or   (hl)               ; which clears carry
.clear:     inc  hl
            djnz .pixel
            ld   (de),a
            inc  de
            ld   a,c
            and  &7F
            jr   nz,.byte
            pop  hl
            dec  ixh
            jr   nz,.row
            pop  ix
            ret

; SCR REPACK: turn a cell into a matrix.
; In:       A = encoded ink, H = column, L = row, DE = room for 8 bytes
; Out:      a bit set for each pixel in that ink
; Corrupts: AF, BC, DE, HL
scr_repack: push af
            call scr_char_position
            call scr_pixel_layout
            pop  af
            ld   b,a
.line:      push hl
            push de
            ld   e,1                ; a marker, which leaves E after 8 pixels
.pixel:     ld   a,(hl)
            xor  b
            and  c
            sub  1
            rl   e
            push af
            call scr_next_pixel
            pop  af
            jr   nc,.pixel
            ld   a,e
            pop  de
            ld   (de),a
            inc  de
            pop  hl
            call scr_next_in_row
            jr   nz,.line
            ret
