; Small helpers for characters, words and blocks of bytes.

; upper_case
; In, out:  A
; Corrupts: F
upper_case: cp   'a'
            ret  c
            cp   'z'+1
            ret  nc
            sub  'a'-'A'
            ret

; is_name_char, is_digit, is_letter
; In:       A
; Out:      carry if it is one
; Corrupts: nothing else
is_name_char:
            call is_letter
            ret  c
            cp   '.'
            scf
            ret  z
is_digit:   cp   '0'
            ccf
            ret  nc
            cp   '9'+1
            ret
is_letter:  push bc
            ld   b,a
            or   'a'-'A'                    ; in either case
            sub  'a'
            cp   26
            ld   a,b
            pop  bc
            ret

; compare_hl_de
; Out:      the flags of HL - DE, unsigned
; Corrupts: A
compare_hl_de:
            ld   a,h
            cp   d
            ret  nz
            ld   a,l
            cp   e
            ret

; distance
; Out:      BC = HL - DE; carry if that is negative
; Corrupts: nothing else
distance:   push hl
            or   a
            sbc  hl,de
            ld   b,h
            ld   c,l
            pop  hl
            ret

; add_a_to_hl
; Corrupts: AF
add_a_to_hl:
            add  a,l
            ld   l,a
            ret  nc
            inc  h
            ret

; clear_bytes
; In:       HL = the first, BC = how many, at least 2
; Out:      BC = 0; DE = the byte after them
; Corrupts: F, HL
clear_bytes:
            ld   (hl),0
            ld   d,h
            ld   e,l
            inc  de
            dec  bc
            ldir
            ret

; move_bytes: copy a block that may overlap its destination, or be empty.
; In:       HL = from, DE = to, BC = how many
; Corrupts: AF, BC, DE, HL
move_bytes: ld   a,b
            or   c
            ret  z
            call compare_hl_de
            ret  z
            jr   c,.upwards
            ldir
            ret
.upwards:   add  hl,bc                      ; from the last byte, so that none is overwritten before it is read
            dec  hl
            ex   de,hl
            add  hl,bc
            dec  hl
            ex   de,hl
            lddr
            ret

; jump_by_a: jump through the table of words that follows the CALL.
; In:       A = the index, below 128
; Corrupts: AF
jump_by_a:  ex   (sp),hl
            add  a,a
            add  a,l
            ld   l,a
            jr   nc,.entry
            inc  h
.entry:     ld   a,(hl)
            inc  hl
            ld   h,(hl)
            ld   l,a
            ex   (sp),hl
            ret

; call_ix: CALL this to call the routine at IX, whose contract then holds.
call_ix:    jp   (ix)
