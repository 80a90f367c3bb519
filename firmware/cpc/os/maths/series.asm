; What the functions share: bringing an argument near 0, and power series there.

; A series stands for f(t) = 1 + z * P(z), with z = t * t. It is worked out in fixed point, by Horner's rule.
; Each P interpolates its function at the Chebyshev points of its range of z; SeriesTest derives the tables again.
; A table starts with
;   power:  z is below 2^power, and the coefficients are those of the powers of z / 2^power
;   signs:  SERIES_ALTERNATE if each coefficient has the opposite sign to the last, else 0
; The coefficients' sizes follow, the highest power's first, as fractions of which only the last reaches a half. Then
;   sign:   of P, in bit 7
;   scale:  the power of two that makes z * P of z / 2^power times that fraction
SERIES_ALTERNATE equ &80
SERIES_NEGATIVE  equ &80

            macro series power,signs
            db   REAL_BIAS+power,signs
            endm

            macro series_end sign,scale
            db   sign,REAL_BIAS+scale
            endm

            macro term value
            dw   value & &FFFF,value >> 16
            endm

; wide_even_series: X = f(X), by the series at HL.
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_even_series:
            call wide_series
            jp   wide_add_one

; wide_odd_series: X = X * f(X), by the series at HL.
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_odd_series:
            push hl
            call wide_x_to_y
            pop  hl
            call wide_series
            call wide_multiply
            jp   wide_add

; wide_series: X = f(X) - 1, by the series at HL.
; Corrupts: AF, BC, DE, HL, IX, IY
wide_series:
            ld   a,(hl)
            inc  hl
            push hl
            srl  a
            push af                 ; carry if the power is odd
            adc  a,REAL_BIAS/2
            ld   l,a
            xor  a
            ld   h,a
            ld   de,(wide_x+WIDE_EXPONENT)
            sbc  hl,de
            call wide_places
            call wide_get_mantissa
            call wide_shift_right
            call .multiplicand
            ; With t's first 32 bits u and the rest v, t * t is as good as u * (u + 2v).
            sla  h
            call c,wide_increment
            ld   (wide_x+2),de
            ld   (wide_x+4),bc
            ld   a,h
            call wide_top_rows.five
            pop  af
            jr   nc,.scaled
            add  hl,hl
            rl   e
            rl   d
            rl   c
            rl   b
.scaled:    bit  7,h
            call nz,wide_increment
            call .multiplicand
            pop  hl
            ld   a,(hl)
            ld   (wide_work),a
            inc  hl
            xor  a
            ld   b,a
            ld   c,a
            ld   d,a
            ld   e,a
            jr   .add
.term:      push hl
            call wide_top_rows
            ld   a,(wide_work)
            rl   h                  ; rounds
            pop  hl
            bit  7,a
            jr   z,.add
            ld   a,(hl)
            sbc  a,e
            ld   e,a
            inc  hl
            ld   a,(hl)
            sbc  a,d
            ld   d,a
            inc  hl
            ld   a,(hl)
            sbc  a,c
            ld   c,a
            inc  hl
            ld   a,(hl)
            sbc  a,b
            jr   .next
.add:       ld   a,(hl)
            adc  a,e
            ld   e,a
            inc  hl
            ld   a,(hl)
            adc  a,d
            ld   d,a
            inc  hl
            ld   a,(hl)
            adc  a,c
            ld   c,a
            inc  hl
            ld   a,(hl)
            adc  a,b
.next:      ld   b,a
            inc  hl
            ld   (wide_x+2),de
            ld   (wide_x+4),bc
            jp   p,.term
            ld   a,(hl)
            ld   (wide_x+WIDE_SIGN),a
            inc  hl
            ld   l,(hl)
            ld   h,0
            push hl
            call wide_top_rows
            pop  iy
            jp   wide_put
.multiplicand:
            ld   ixh,b
            ld   ixl,c
            ld   iyh,d
            ld   iyl,e
            ret

; wide_ratio: X = (X - Y) / (X + Y).
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_ratio: call wide_add
            call wide_push
            ld   hl,(wide_y+WIDE_EXPONENT)
            inc  hl
            ld   (wide_y+WIDE_EXPONENT),hl
            ld   hl,wide_y+WIDE_SIGN
            ld   a,(hl)
            cpl
            ld   (hl),a
            call wide_add           ; X + Y - 2Y
            call wide_pop_y
            jp   wide_divide

; A modulus is a wide constant with 48 more bits of mantissa below it.
WIDE_MODULUS_SIZE equ 12
wide_remainder equ wide_x+WIDE_SIGN-WIDE_MODULUS_SIZE

            macro wide_modulus mantissa,more,power
            dw   more & &FFFF,more >> 16 & &FFFF,more >> 32
            wide_constant mantissa,power
            endm

; wide_reduce: take from X the nearest multiple n of twice a modulus, by long division. With 96 bits of the modulus, what is
; left is accurate even when it is tiny and X was huge.
; In:       IX = the modulus; X is less than 2^64
; Out:      X = what is left, no larger than the modulus; DE = n, signed, of which only the low 8 bits count above 255
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_reduce:
            ld   hl,(wide_x+WIDE_EXPONENT)
            ld   c,(ix+WIDE_MODULUS_SIZE+1)
            xor  a
            ld   b,a
            ld   d,a
            ld   e,a
            sbc  hl,bc
            ret  m
            ld   (wide_x+WIDE_EXPONENT),bc
            ld   (wide_remainder),de
            ld   (wide_remainder+2),de
            ld   (wide_remainder+4),de
            ld   c,a                ; the quotient, but for its last bit
            ld   a,l
            inc  a
            ld   iyl,a
            jr   .compare
.bit:       rl   c
            ld   hl,wide_remainder
            ld   b,WIDE_MODULUS_SIZE/2
            or   a
.double:    rl   (hl)
            inc  l
            rl   (hl)
            inc  l
            djnz .double
            jr   c,.subtract
.compare:   ld   d,ixh
            ld   e,ixl
            ld   hl,WIDE_MODULUS_SIZE-1
            add  hl,de
            ld   de,wide_x+WIDE_TOP
            ld   b,WIDE_MODULUS_SIZE
.equal:     ld   a,(de)
            cp   (hl)
            jr   nz,.known
            dec  e
            dec  hl
            djnz .equal
.known:     ccf
            jr   nc,.next
.subtract:  call .operands
.take:      ld   a,(de)
            sbc  a,(hl)
            ld   (de),a
            inc  e
            inc  hl
            djnz .take
            scf
.next:      dec  iyl
            jr   nz,.bit
            ld   a,(wide_x+WIDE_SIGN)
            push af
            jr   nc,.nearest
            inc  c
            call .operands
            ex   de,hl
.fold:      ld   a,(de)
            sbc  a,(hl)
            ld   (hl),a
            inc  l
            inc  de
            djnz .fold
            call wide_negate
.nearest:   pop  af
            ld   e,c
            ld   d,0
            rla
            jr   nc,.signed
            xor  a
            sub  e
            ld   e,a
            sbc  a,a
            ld   d,a
.signed:    push de
            ld   b,4
.leading:   ld   de,wide_x+WIDE_TOP
            ld   a,(de)
            or   a
            jr   nz,.done
            push bc
            ld   hl,wide_x+WIDE_TOP-1
            ld   bc,WIDE_MODULUS_SIZE-1
            lddr
            ld   de,-8
            call wide_times_two_power
            pop  bc
            djnz .leading
.done:      call wide_renormalise
            pop  de
            ret

.operands:  push ix
            pop  hl
            ld   de,wide_remainder
            ld   b,WIDE_MODULUS_SIZE
            or   a
            ret
