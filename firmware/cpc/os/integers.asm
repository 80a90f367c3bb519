; The arithmetic entries that only the 464 has. Our BASIC does not use them; machine code does.

; INTEGER REVERSE SUBTRACT: HL = DE - HL. INTEGER SUBTRACT: HL = HL - DE. INTEGER ADD: HL = HL + DE.
; In:       HL, DE signed
; Out:      HL; cy, or nc if it overflowed
; Corrupts: F, DE (reverse only)
integer_reverse_subtract:
            ex   de,hl
integer_subtract:
            or   a
            sbc  hl,de
            jr   integer_add.judge
integer_add:
            or   a
            adc  hl,de
.judge:     scf
            ret  po
            ccf
            ret

; INTEGER MULTIPLY: HL = HL * DE.
; In:       HL, DE signed
; Out:      HL; cy, or nc if it overflowed
; Corrupts: AF, BC, DE
integer_multiply:
            call integer_sizes
            push af
            call integer_unsigned_multiply
            pop  bc
            ret  nc

; integer_signed: give a size its sign.
; In:       HL = the size, bit 7 of B = the sign
; Out:      HL; cy, or nc if it does not fit
; Corrupts: AF, DE
integer_signed:
            ld   a,h
            or   l
            scf
            ret  z
            bit  7,b
            call nz,integer_negate
            ld   a,h
            xor  b
            rla
            ccf
            ret

; INTEGER DIVIDE: HL = HL / DE, towards 0. INTEGER MODULO: HL = the remainder, which has the sign of HL.
; In:       HL, DE signed
; Out:      HL; cy, or nc if DE is 0 or it overflowed
; Corrupts: AF, BC, DE
integer_divide:
            call integer_sizes
            push af
            call integer_unsigned_divide
            jr   integer_modulo.sign
integer_modulo:
            push hl
            call integer_sizes
            call integer_unsigned_divide
            ex   de,hl
.sign:      pop  bc
            jr   c,integer_signed
            ret

; INTEGER UNSIGNED MULTIPLY: HL = HL * DE.
; In:       HL, DE
; Out:      HL; cy, or nc if it overflowed
; Corrupts: AF, BC, DE
integer_unsigned_multiply:
            ld   b,h
            ld   c,l
            ld   hl,0
            call kl_multiply
            ex   de,hl
            ld   a,d
            or   e
            sub  1
            ret

; INTEGER UNSIGNED DIVIDE: HL = HL / DE.
; In:       HL, DE
; Out:      cy, HL, DE = the remainder; nc if DE was 0
; Corrupts: AF, BC
integer_unsigned_divide:
            ld   a,d
            or   e
            ret  z
            ld   b,d
            ld   c,e
            ex   de,hl
            ld   hl,0
            call kl_divide
            ex   de,hl
            scf
            ret

; integer_sizes: drop the signs of two numbers.
; In:       HL, DE signed
; Out:      their sizes; bit 7 of A = the sign of their product
; Corrupts: F
integer_sizes:
            ld   a,h
            xor  d
            call .exchange
.exchange:  ex   de,hl
            bit  7,h
            ret  z

; INTEGER NEGATE: HL = -HL.
; In:       HL signed
; Out:      HL; cy, or nc if it overflowed
; Corrupts: F
integer_negate:
            push de
            ld   de,0
            call integer_reverse_subtract
            pop  de
            ret

; INTEGER SIGN: compare HL with 0. INTEGER COMPARE: with DE.
; In:       HL, DE signed
; Out:      A = &FF and cy if HL is less, 0 and z if it is the same, else 1
; Corrupts: F
integer_sign:
            push de
            ld   de,0
            call integer_compare
            pop  de
            ret
integer_compare:
            push hl
            call gra_distance
            jr   c,.done
            ld   a,h
            or   l
            jr   z,.done
            xor  a
            inc  a
.done:      pop  hl
            ret

; MATHS TIMES TWO POWER: x = x * 2^A.
; In:       HL = x, A signed
; Out:      cy; or nc if it overflowed, and x is the largest real
; Corrupts: AF, BC, DE, IX
real_times_two_power:
            push hl
            pop  ix
            ld   c,(ix + REAL_EXPONENT)
            inc  c
            dec  c
            scf
            ret  z
            or   a
            jp   m,.smaller
            add  a,c
            jr   nc,.store
            ld   a,&FF
            ld   (ix + 0),a
            ld   (ix + 1),a
            ld   (ix + 2),a
            ld   (ix + REAL_EXPONENT),a
            ld   a,(ix + 3)
            or   &7F                ; all but the sign
            ld   (ix + 3),a
            ret
.smaller:   add  a,c
            jr   c,.store
            xor  a
.store:     ld   (ix + REAL_EXPONENT),a
            scf
            ret
