; The screen pack: modes, addresses and pixels.
; The screen is eight blocks of 2K, one for each line of a character row, and an address wraps within its block.
; Everything is worked out from scr_mode when it is needed, because listings poke it to get wide letters. On a 464
; they poke scr_masks too.

SCR_DEFAULT_BASE    equ &C0
SCR_SIZE            equ &4000
SCR_LINE_STEP       equ 8           ; added to the high byte, it gives the next line of a row
SCR_LINE_BITS       equ &38
SCR_BLOCK_BITS      equ &07

; SCR INITIALISE: as SCR RESET, with the screen at &C000, in mode 1 and cleared. Text and graphics are not told.
; Corrupts: AF, BC, DE, HL
scr_initialise:
            call scr_reset
            ld   a,SCR_DEFAULT_BASE
            ld   (scr_base),a
            ld   a,1
            ld   (scr_mode),a
            push af
            jr   scr_set_mode.clear

; SCR SET MODE: change mode and clear the screen. Windows become whole; pens and papers keep their ink numbers.
; In:       A = mode; 3 is ignored
; Corrupts: AF, BC, DE, HL
scr_set_mode:
            and  3
            cp   3
            ret  z
            push af
            ld   de,scr_decode_pair
            call scr_recode_inks
            pop  af
            ld   (scr_mode),a
            push af
            ld   de,scr_encode_pair
            call scr_recode_inks
            call txt_reset_streams
            call gra_reset_window
.clear:     call scr_make_masks
            call SCR_MODE_CLEAR
            pop  af
            jp   mc_set_mode

; scr_recode_inks: pass the graphics pen and paper, and those of every stream, through the routine at DE.
; Corrupts: AF, BC, HL
scr_recode_inks:
            ld   hl,gra_pen
            call PCDE_INSTRUCTION
            ld   hl,txt_pen
            jp   txt_each_stream

; scr_decode_pair: decode or encode a pen and the paper after it.
; In:       HL -> the pen
; Corrupts: AF, HL
scr_decode_pair:
            call .one
.one:       ld   a,(hl)
            call scr_ink_decode
            ld   (hl),a
            inc  hl
            ret
scr_encode_pair:
            call .one
.one:       ld   a,(hl)
            call scr_ink_encode
            ld   (hl),a
            inc  hl
            ret

; SCR RESET: default indirections, inks, flash times and write mode.
; Corrupts: AF, BC, DE, HL
scr_reset:  ld   de,SCR_READ
            ld   c,3 * 3
            call kl_restore_indirections
            call scr_reset_inks
            xor  a

; SCR ACCESS: set the graphics write mode. SCR WRITE is a copy of SCR PIXELS in RAM, with another way to combine.
; In:       A = 0 replace, 1 XOR, 2 AND, 3 OR
; Corrupts: AF, HL
scr_access: and  3
            ld   hl,.ways
            call kl_add_a_to_hl
            ld   a,(hl)
            call kl_keep_registers
            ld   hl,scr_pixels
            ld   de,scr_write
            ld   bc,SCR_WRITE_SIZE
            ldir
            ld   (scr_write + scr_pixels.combine - scr_pixels),a
            ret
.ways:      ld   a,b
            xor  b
            and  b
            or   b

; SCR PIXELS: write some pixels of a byte.
; In:       HL = address, C = mask, B = encoded ink
; Corrupts: AF
scr_pixels: ld   a,(hl)
.combine:   ld   a,b
            xor  (hl)               ; the bits that would change,
            and  c                  ; of which only the masked ones do
            xor  (hl)
            ld   (hl),a
            ret
SCR_WRITE_SIZE          equ $ - scr_pixels

; SCR GET MODE.
; Out:      A = mode; cy for 0, z for 1
; Corrupts: F
scr_get_mode:
            ld   a,(scr_mode)
            cp   1
            ret

; SCR CLEAR: set all 16K to ink 0 and the offset to 0, and bring back the inks.
; Corrupts: AF, BC, DE, HL
scr_clear:  call scr_start_inks
            ld   a,(scr_base)
            ld   h,a
            ld   l,0
            ld   d,h
            ld   e,1
            ld   bc,SCR_SIZE - 1
            ld   (hl),l
            ldir
            ld   h,b
            ld   l,b

; SCR SET OFFSET: move the picture's start.
; In:       HL = offset
; Corrupts: AF, HL
scr_set_offset:
            ld   a,(scr_base)
.show:      call scr_set_position
            jp   mc_screen_offset

; SCR SET BASE: move the screen to another 16K.
; In:       A = its high byte
; Corrupts: AF, HL
scr_set_base:
            ld   hl,(scr_offset)
            jr   scr_set_offset.show

; SCR SET POSITION: draw on another screen than the one shown.
; In, Out:  A = the base's high byte, HL = offset, both masked
; Corrupts: F
scr_set_position:
            and  &C0
            ld   (scr_base),a
            ld   a,h
            and  SCR_BLOCK_BITS
            ld   h,a
            res  0,l
            ld   (scr_offset),hl

; SCR GET LOCATION.
; Out:      A = the base's high byte, HL = offset
; Corrupts: nothing
scr_get_location:
            ld   hl,(scr_offset)
            ld   a,(scr_base)
            ret

; SCR CHAR LIMITS.
; Out:      B = the last column, C = the last row
; Corrupts: AF
scr_char_limits:
            call scr_get_mode
            ld   bc,19 << 8 | SCR_ROWS - 1
            ret  c
            ld   b,39
            ret  z
            ld   b,79
            ret

; scr_pixel_layout: describe the mode's bytes.
; Out:      B = pixels in a byte - 1, C = the leftmost pixel's mask
; Corrupts: AF
scr_pixel_layout:
            ld   a,(scr_mode)
            ld   bc,1 << 8 | &AA
            or   a
            ret  z
            ld   bc,3 << 8 | &88
            dec  a
            ret  z
            ld   bc,7 << 8 | &80
            ret

; scr_make_masks: fill scr_masks for the mode.
; Corrupts: AF, BC
scr_make_masks:
            push hl
            call scr_pixel_layout
            ld   hl,scr_masks
            ld   b,8
.pixel:     ld   (hl),c
            rrc  c
            inc  hl
            djnz .pixel
            pop  hl
            ret

; SCR CHAR POSITION: find a character cell.
; In:       H = column, L = row
; Out:      HL = its address, B = its width in bytes
; Corrupts: AF
scr_char_position:
            push de
            ld   a,(scr_mode)
            cp   1
            ld   a,h
            ld   b,1
            jr   z,.two
            jr   nc,.one
            add  a,a
            ld   b,3
.two:       add  a,a
            inc  b
.one:       ld   e,a
            ld   d,0
            ld   a,l
            call scr_row_address
            pop  de
            ret

; SCR DOT POSITION: find a pixel.
; In:       DE = x, HL = y, in base coordinates
; Out:      HL = address, C = mask, B = pixels in a byte - 1
; Corrupts: AF, DE
scr_dot_position:
            call scr_pixel_layout
            ld   a,e
            and  b
            jr   z,.masked
.pixel:     rrc  c
            dec  a
            jr   nz,.pixel
.masked:    ld   a,b
.halve:     srl  d
            rr   e
            srl  a
            jr   nz,.halve
            ld   a,SCR_LINES - 1
            sub  l
            rrca
            rrca
            rrca
            push af                 ; the line in bits 7-5, the row below them
            and  &1F
            call scr_row_address
            pop  af
            rrca
            rrca
            and  SCR_LINE_BITS
            or   h
            ld   h,a
            ret

; scr_row_address: find a byte in the top line of a character row.
; In:       A = row, DE = bytes from its left
; Out:      HL = its address
; Corrupts: AF, DE
scr_row_address:
            ld   hl,(scr_offset)
            add  hl,de
            ex   de,hl
            ld   l,a
            add  a,a
            add  a,a
            add  a,l
            ld   l,a
            ld   h,0
            add  hl,hl
            add  hl,hl
            add  hl,hl
            add  hl,hl              ; 80 * row
            add  hl,de
            ld   e,h
            ld   a,(scr_base)
            ld   h,a
            ld   a,e
            jr   scr_within_block

; The four steps treat an address as three counters that carry into nothing else: the place in a block (bits 0-10),
; the line of a row (bits 11-13), and the base.

; scr_next_pixel: move one pixel right.
; In, Out:  HL = address, C = mask
; Corrupts: AF
scr_next_pixel:
            rrc  c
            ret  nc

; SCR NEXT BYTE: move one byte right.
; In, Out:  HL
; Corrupts: AF
scr_next_byte:
            inc  l
            ret  nz
.page:      ld   a,h
            inc  a

; scr_within_block: take the top three bits of the place in a block from A.
; In, Out:  HL
; Corrupts: AF
scr_within_block:
            xor  h
            and  SCR_BLOCK_BITS
            xor  h
            ld   h,a
            ret

; SCR PREV BYTE: move one byte left.
; In, Out:  HL
; Corrupts: AF
scr_prev_byte:
            ld   a,-1

; scr_go_back: move 256 - A bytes left.
; In, Out:  HL
; Corrupts: AF
scr_go_back:
            add  a,l
            ld   l,a
            ret  c
            ld   a,h
            dec  a
            jr   scr_within_block

; SCR NEXT LINE: move one line down.
; In, Out:  HL
; Corrupts: AF
scr_next_line:
            call scr_next_in_row
            ret  nz
            ld   a,SCR_ROW_BYTES
            add  a,l
            ld   l,a
            jr   c,scr_next_byte.page
            ret

; scr_next_in_row: move one line down, from a character row's last line to its first.
; In, Out:  HL
; Out:      z if it is the first
; Corrupts: AF
scr_next_in_row:
            ld   a,SCR_LINE_STEP
.add:       add  a,h
            xor  h
            and  SCR_LINE_BITS
            xor  h
            ld   h,a
            and  SCR_LINE_BITS
            ret

; SCR PREV LINE: move one line up.
; In, Out:  HL
; Corrupts: AF
scr_prev_line:
            ld   a,-SCR_LINE_STEP
            call scr_next_in_row.add
            cp   SCR_LINE_BITS
            ret  nz
            ld   a,-SCR_ROW_BYTES
            jr   scr_go_back

; SCR INK ENCODE: make a byte with every pixel in one ink.
; In:       A = ink
; Out:      A
; Corrupts: F
scr_ink_encode:
            push bc
            push hl
            ld   c,a
            call scr_ink_planes
            xor  a
.plane:     rrc  c
            jr   nc,.clear
            or   (hl)
.clear:     inc  hl
            djnz .plane
            pop  hl
            pop  bc
            ret

; SCR INK DECODE: find the ink of a byte's leftmost pixel.
; In:       A
; Out:      A = ink
; Corrupts: F
scr_ink_decode:
            push bc
            push af
            call scr_pixel_layout
            pop  af
            call scr_read.decode
            pop  bc
            ret

; SCR READ: find the ink of a pixel.
; In:       HL = address, C = mask
; Out:      A = ink
; Corrupts: F
scr_read:   ld   a,(hl)
.decode:    push bc
            push de
            push hl
            and  c
            ld   c,a
            call scr_ink_planes
            ld   de,1               ; D = the ink so far, E = this plane's bit of it
.plane:     ld   a,(hl)
            and  c
            jr   z,.clear
            ld   a,d
            or   e
            ld   d,a
.clear:     inc  hl
            rlc  e
            djnz .plane
            ld   a,d
            pop  hl
            pop  de
            pop  bc
            ret

; scr_ink_planes: say where the mode keeps the bits of an ink.
; Out:      B = bits in an ink, HL -> for each, lowest first, the bits of a screen byte that hold it
; Corrupts: AF
scr_ink_planes:
            call scr_get_mode
            ld   hl,.mode_0
            ld   b,4
            ret  c
            ld   hl,.mode_1
            ld   b,2
            ret  z
            ld   hl,.mode_2
            dec  b
            ret
.mode_0:    db   &C0,&0C,&30,&03
.mode_1:    db   &F0,&0F
.mode_2:    db   &FF

; SCR VERTICAL: draw an upright line in the write mode, with no clipping.
; In:       A = encoded ink, DE = x, HL <= BC = the ends' y
; Corrupts: AF, BC, DE, HL
scr_vertical:
            ld   b,a
            ld   a,c
            sub  l
            ld   c,a
            push bc
            call scr_dot_position
            pop  de
            ld   b,d
            inc  e

; scr_column: write a run of pixels upwards.
; In:       B = encoded ink, E = how many, HL = address, C = mask
; Corrupts: AF, E, HL
scr_column: call SCR_WRITE
            call scr_prev_line
            kl_linger PACE_UPRIGHT_PIXEL
            dec  e
            jr   nz,scr_column
            ret

; SCR HORIZONTAL: draw a level line in the write mode, with no clipping.
; In:       A = encoded ink, DE <= BC = the ends' x, HL = y
; Corrupts: AF, BC, DE, HL
scr_horizontal:
            push af
            ld   a,c
            sub  e
            ld   c,a
            ld   a,b
            sbc  a,d
            ld   b,a
            inc  bc
            push bc
            call scr_dot_position
            pop  de
            pop  af
            ld   b,a

; scr_span: write a run of pixels to the right, gathering those of each byte into one write.
; In:       B = encoded ink, DE = how many (not 0), HL = address, C = mask
; Corrupts: AF, C, DE, HL
scr_span:   dec  de                 ; E counts pixels, and D 256s of them
            inc  e
            inc  d
.byte:      xor  a
            if   PACE_LEVEL_PIXEL
            jr   .pixel             ; writing the byte takes the place of one pixel's delay
            endif
.linger:    rept PACE_LEVEL_PIXEL / 7
            push hl
            pop  hl
            endr
.pixel:     or   c
            dec  e
            jr   z,.page
.more:      rrc  c
            jr   nc,.linger
            push bc
            ld   c,a
            call SCR_WRITE
            pop  bc
            xor  a
            inc  l
            jr   nz,.pixel
            call scr_next_byte.page
            jr   .byte
.page:      dec  d
            jr   nz,.more
            ld   c,a
            jp   SCR_WRITE
