; What the functions share: bringing an argument near 0, and power series there.

; A series stands for f(t) = 1 + z * P(z), with z = t * t. P is evaluated in fixed point, by Horner's rule.
; Each P interpolates its function at the Chebyshev points of its range of z; SeriesTest derives the tables again.
;   power:   z is below 2^power, and the coefficients are those of powers of z / 2^power
;   terms:   how many coefficients follow, the highest power's first
;   signs:   SERIES_ALTERNATE if each coefficient has the opposite sign to the last, else 0
;   scale:   the coefficients are fractions of 2^scale
;   sign:    the sign of P, in bit 7
SERIES_ALTERNATE equ &80
SERIES_NEGATIVE  equ &80

            macro series power,terms,signs,scale,sign
            db   REAL_BIAS+power,REAL_BIAS+scale,sign,signs+terms-1
            endm

            macro term value
            dw   value & &FFFF,value >> 16
            endm

; wide_even_series: X = f(X), by the series at HL. Corrupts Y.
wide_even_series:
            call wide_series
            jp   wide_add_one

; wide_odd_series: X = X * f(X), by the series at HL. Corrupts Y.
wide_odd_series:
            push hl
            pop  ix
            call wide_push
            push ix
            pop  hl
            call wide_series
            call wide_pop_y
            call wide_multiply
            jp   wide_add

; wide_series: X = f(X) - 1, by the series at HL. Corrupts Y.
wide_series:
            push hl
            call wide_square
            call wide_x_to_y
            pop  hl
            push hl
            ld   l,(hl)
            xor  a
            ld   h,a
            ld   de,(wide_x+WIDE_EXPONENT)
            sbc  hl,de
            call wide_places
            call wide_get_mantissa
            call wide_shift_right
            ld   ixh,b
            ld   ixl,c
            ld   iyh,d
            ld   iyl,e
            pop  hl
            inc  hl
            ld   e,(hl)
            ld   d,0
            ld   (wide_x+WIDE_EXPONENT),de
            inc  hl
            ld   a,(hl)
            ld   (wide_x+WIDE_SIGN),a
            inc  hl
            ld   a,(hl)
            inc  hl
            ld   de,wide_x+2
            ld   bc,4
            ldir
.term:      push af                 ; the signs, and the terms to come
            push hl
            ld   bc,0
            ld   d,b
            ld   e,b
            ld   (wide_x),bc
            rla
            push af
            call wide_four_rows
            pop  af
            call c,wide_negate_mantissa
            rl   h                  ; rounds
            pop  hl
            ld   a,e
            adc  a,(hl)
            ld   e,a
            inc  hl
            ld   a,d
            adc  a,(hl)
            ld   d,a
            inc  hl
            ld   a,c
            adc  a,(hl)
            ld   c,a
            inc  hl
            ld   a,b
            adc  a,(hl)
            ld   b,a
            inc  hl
            ld   (wide_x+2),de
            ld   (wide_x+4),bc
            pop  af
            dec  a
            ld   b,a
            add  a,a
            ld   a,b
            jr   nz,.term
            jp   wide_multiply

; wide_ratio: X = (X - Y) / (X + Y). Corrupts Y.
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

; wide_reduce: take from X the nearest multiple n of twice a modulus, by long division. With 96 bits of the modulus,
; what is left is accurate even when it is tiny and X was huge.
; In:       IX = the modulus; X is less than 2^64
; Out:      X = what is left, no larger than the modulus; DE = n, signed, of which only the low 8 bits count above 255
; Corrupts: Y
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
.subtract:  call .take_modulus
            scf
.next:      dec  iyl
            jr   nz,.bit
            ld   a,(wide_x+WIDE_SIGN)
            push af
            jr   nc,.nearest
            inc  c
            call .take_modulus
            ld   hl,wide_remainder
            ld   b,WIDE_MODULUS_SIZE
            or   a
.negate:    ld   a,0
            sbc  a,(hl)
            ld   (hl),a
            inc  l
            djnz .negate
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

.take_modulus:
            push ix
            pop  hl
            ld   de,wide_remainder
            ld   b,WIDE_MODULUS_SIZE
            or   a
.take:      ld   a,(de)
            sbc  a,(hl)
            ld   (de),a
            inc  e
            inc  hl
            djnz .take
            ret
