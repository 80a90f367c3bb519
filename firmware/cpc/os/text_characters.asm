; Characters: their matrices, and drawing them on the screen and reading them back.

TXT_MATRIX_SIZE equ 8
TXT_SCRATCH_SIZE equ 4 * TXT_MATRIX_SIZE ; a cell in mode 0

; TXT WR CHAR: print a character at the cursor. A control code shows as its glyph.
; In:       A
; Corrupts: AF, BC, DE, HL
txt_wr_char:
            if   BASIC_VERSION == 10
            ld   hl,txt_enabled
            bit  0,(hl)
            ret  z
            else
            ld   hl,txt_state
            bit  7,(hl)             ; TXT_VDU_DISABLED
            ret  nz
            endif
            push af
            call txt_hide_and_legalise
            ld   a,h
            inc  a
            ld   (txt_column),a
            pop  af
            call TXT_WRITE_CHAR
            jp   TXT_DRAW_CURSOR

; TXT WRITE CHAR: draw a character in a cell.
; In:       A = character, H = column, L = row, physical
; Corrupts: AF, BC, DE, HL
txt_write_char:
            push hl
            call txt_get_matrix
            ld   de,txt_scratch
            call scr_unpack
            pop  hl
            call scr_char_position
            ld   de,txt_scratch
.line:      push bc
            push hl
.byte:      ld   a,(txt_transparent)
            or   a
            ld   a,(txt_paper)
            jr   z,.behind
            ld   a,(hl)
.behind:    ld   c,a                ; what shows where the mask is clear
            ld   a,(txt_pen)
            xor  c
            ex   de,hl
            and  (hl)
            inc  hl
            ex   de,hl
            xor  c
            ld   (hl),a
            call scr_next_byte
            djnz .byte
            pop  hl
            pop  bc
            call scr_next_in_row
            jr   nz,.line
            call scr_get_mode
            ld   b,PACE_MODE_0_CELL / 4
            jr   c,.linger
            ld   b,PACE_MODE_1_CELL / 4
            jr   z,.linger
            ld   b,PACE_MODE_2_CELL / 4
.linger:    djnz .linger
            ret

; TXT RD CHAR: read the character at the cursor.
; Out:      cy, A = character; nc, A = 0 if the cell is none
; Corrupts: AF
txt_rd_char:
            call kl_keep_registers
            call txt_hide_and_legalise
            call TXT_UNWRITE
            push af
            call TXT_DRAW_CURSOR
            pop  af
            ret

; TXT UNWRITE: read the character in a cell: by the pixels that are not paper or, failing that, by those that are pen.
; In:       H = column, L = row, physical
; Out:      cy, A = character; nc, A = 0 if none
; Corrupts: AF, BC, DE, HL
txt_unwrite:
            push hl
            ld   a,(txt_paper)
            ld   de,txt_scratch
            call scr_repack
            ld   hl,txt_scratch
            ld   bc,TXT_MATRIX_SIZE << 8 ; C = not 0 if any pixel is paper
.invert:    ld   a,(hl)
            or   c
            ld   c,a
            ld   a,(hl)
            cpl
            ld   (hl),a
            inc  hl
            djnz .invert
            ld   a,c
            or   a
            call nz,txt_match
            pop  hl
            ret  c
            ld   a,(txt_pen)
            ld   de,txt_scratch
            call scr_repack

; txt_match: find the first character whose matrix is the one in txt_scratch.
; Out:      cy, A = character; nc, A = 0 if none
; Corrupts: AF, BC, DE, HL
txt_match:  ld   c,0
.character: ld   a,c
            call txt_get_matrix
            ld   de,txt_scratch
            ld   b,TXT_MATRIX_SIZE
.row:       ld   a,(de)
            cp   (hl)
            jr   nz,.differs
            inc  de
            inc  hl
            djnz .row
            ld   a,c
            scf
            ret
.differs:   inc  c
            jr   nz,.character
            xor  a
            ret

; TXT GET MATRIX: find a character's matrix.
; In:       A = character
; Out:      HL = matrix; cy if it is the user's, nc if it is in the lower ROM
; Corrupts: AF
txt_get_matrix:
            ld   hl,(txt_first_matrix)
            dec  h                  ; txt_has_matrices
            jr   nz,.font
            cp   l
            jr   c,.font
            sub  l
            ld   l,a
            add  hl,hl
            add  hl,hl
            add  hl,hl
            push de
            ld   de,(txt_matrices)
            add  hl,de
            pop  de
            scf
            ret
.font:      ld   l,a
            ld   h,hi(TXT_FONT / TXT_MATRIX_SIZE)
            add  hl,hl
            add  hl,hl
            add  hl,hl
            ret

; TXT SET MATRIX: define a character.
; In:       A = character, HL = matrix, in any RAM
; Out:      cy; nc if it is not the user's
; Corrupts: AF, BC, DE, HL
txt_set_matrix:
            ex   de,hl
            call txt_get_matrix
            ret  nc
            ex   de,hl
            ld   bc,TXT_MATRIX_SIZE
            jp   kl_ldir            ; which keeps carry

; TXT SET M TABLE: give the user a table of matrices, filled with the present ones.
; In:       DE = the first character in it (256 or more: no table), HL = the table
; Out:      the old table, as TXT GET M TABLE gives it
; Corrupts: AF, BC, DE, HL
txt_set_m_table:
            ld   a,d
            or   a
            ld   d,0
            jr   nz,.install
            inc  d
            push de
            push hl
            ld   a,e
            ex   de,hl
.copy:      push af
            call txt_get_matrix
            ld   bc,TXT_MATRIX_SIZE
            ldir
            pop  af
            inc  a
            jr   nz,.copy
            pop  hl
            pop  de
.install:   ld   b,h
            ld   c,l
            call txt_get_m_table
            ld   (txt_first_matrix),de
            ld   (txt_matrices),bc
            ret

; TXT GET M TABLE.
; Out:      cy, A = the first character in the user's table, HL = the table; nc if there is none
; Corrupts: AF, HL
txt_get_m_table:
            ld   a,(txt_has_matrices)
            rra
            ld   a,(txt_first_matrix)
            ld   hl,(txt_matrices)
            ret
