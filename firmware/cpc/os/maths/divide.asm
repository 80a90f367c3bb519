; Division and square root. Both find exact leading bits, one at a time, so one more than a real holds rounds correctly.
; The remainder is BCDEH and the carry above it; it is tried against the top 40 bits of Y.

; real_divide: x = x / y.
; Corrupts: AF, BC, DE, IX, IY
real_divide:
            call wide_begin_pair
            call wide_divide_exactly
            jp   wide_end

; wide_reciprocal: Y = X, and X = 1 / Y.
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_reciprocal:
            call wide_x_to_y
            ld   hl,wide_one
            call wide_set_x

; wide_divide: X = X / Y, to 41 bits, from the top 40 of each. wide_divide_exactly gives 33, cut from the exact quotient.
; Corrupts: AF, BC, DE, HL, IX, IY
wide_divide:
            scf
            jr   wide_quotient
wide_divide_exactly:
            or   a
wide_quotient:
            sbc  a,a
            ld   (wide_work),a
            ld   hl,REAL_BIAS+1
            ld   de,(wide_y+WIDE_EXPONENT)
            or   a
            sbc  hl,de
            call wide_join_signs
            ld   ix,(wide_y+4)
            ld   hl,(wide_y+2)
            ld   a,ixh
            add  a,a
            jump nc,.by_zero
            ld   b,a
            ld   a,(wide_y+1)
            or   b
            or   ixl
            or   h
            or   l
            ret  z                  ; a power of two
            push hl
            pop  iy
            call wide_get_mantissa
            ld   l,1
            call .compare
            ld   (wide_x+5),a
            call .byte
            ld   (wide_x+4),a
            call .byte
            ld   (wide_x+3),a
            ld   a,(wide_work)
            or   a
            jr   nz,.rest
            call .byte
            ld   (wide_x+2),a
            ld   l,1<<6
            call .bits
            rrca
            rrca
            and  %11000000
            ld   h,a
            ld   l,0
            ld   (wide_x),hl
            jump wide_renormalise

; For the last 18 bits, 24 of the remainder (AHL) and of the divisor (CDE) are enough.
.rest:      ld   a,b
            ld   h,c
            ld   l,d
            ld   c,ixh
            ld   d,ixl
            ld   e,iyh
            ld   iy,wide_x+2
            call .short_byte
            call .short_byte
            ld   b,1<<6
            call .short_bit
            ld   a,b
            rrca
            rrca
            ld   (wide_x),a
            jump wide_renormalise
.short_byte:
            ld   b,1
.short_bit: add  hl,hl
            rla
            jr   c,.surely
            sbc  hl,de
            sbc  a,c
            jr   nc,.tried
            add  hl,de
            adc  a,c
.tried:     ccf
            rl   b
            jr   nc,.short_bit
            ld   (iy+0),b
            dec  iy
            ret
.surely:    or   a
            sbc  hl,de
            sbc  a,c
            or   a
            jr   .tried

.by_zero:   ld   hl,WIDE_INFINITE
            ld   (wide_x+WIDE_EXPONENT),hl
            ld   a,&80
            ld   (wide_x+WIDE_TOP),a
            ret

; The next bits of the quotient, in A. They gather inverted in L, until its first 1 falls out.
.byte:      ld   l,1
.bits:      ld   a,b
            or   c
            or   d
            or   e
            or   h
            ret  z
.bit:       sla  h
            rl   e
            rl   d
            rl   c
            rl   b
            jr   c,.subtract
.compare:   ld   a,b
            cp   ixh
            jr   c,.gather
            jr   z,.close
.subtract:  ld   a,(wide_y+1)
            scf
            sbc  a,h
            cpl                     ; ~(y - h - 1) is h - y, and needs no spare register
            ccf
            ld   h,a
            ld   a,e
            sbc  a,iyl
            ld   e,a
            ld   a,d
            sbc  a,iyh
            ld   d,a
            ld   a,c
            sbc  a,ixl
            ld   c,a
            ld   a,b
            sbc  a,ixh
            ld   b,a
            or   a
.gather:    rl   l
            jr   nc,.bit
            ld   a,l
            cpl
            ret
.close:     call wide_try
            jr   nc,.subtract
            jr   .gather

; wide_renormalise: normalise X.
; Corrupts: AF, BC, DE, HL, IX, IY
wide_renormalise:
            call wide_get
            jp   wide_put

; wide_try: compare the remainder with Y, when their top bytes are equal.
; Out:      carry set if the remainder is less
; Corrupts: AF
wide_try:   ld   a,(wide_y+4)
            cp   c
            jr   nz,.unequal
            ld   a,(wide_y+3)
            cp   d
            jr   nz,.unequal
            ld   a,(wide_y+2)
            cp   e
            jr   nz,.unequal
            ld   a,(wide_y+1)
            cp   h
            ret  z
.unequal:   ccf
            ret

; real_sqrt: x = the square root of x. With q the root so far and b the next bit, the remainder is (x - q*q) / 2b, and b
; belongs to the root if that reaches q + b/2. Y holds this sum; IY and the mask in L point at b/2.
; Corrupts: AF, BC, DE, IX, IY
real_sqrt:  call real_sign
            jr   nz,.not_zero
            scf
            ret
.not_zero:  ld   (wide_result),hl
            jp   c,wide_improper
            call wide_load
            push af
            ld   hl,0
            ld   (wide_y),hl
            ld   (wide_y+2),hl
            ld   (wide_y+4),hl
            call wide_get_mantissa
            and  1
            call wide_shift_right   ; to an even exponent
            ld   ix,wide_y
            ld   iy,wide_y+WIDE_TOP
            ld   l,1<<6
            ld   (iy+0),l
.compare:   ld   a,b
            cp   (ix+5)
            call z,wide_try
            jr   nc,.subtract
            ld   a,(iy+0)
            xor  l
            jr   .next
.bit:       ld   a,(iy+0)
            or   l
            ld   (iy+0),a
            sla  h
            rl   e
            rl   d
            rl   c
            rl   b
            jr   nc,.compare
.subtract:  ld   a,h
            sub  (ix+1)
            ld   h,a
            ld   a,e
            sbc  a,(ix+2)
            ld   e,a
            ld   a,d
            sbc  a,(ix+3)
            ld   d,a
            ld   a,c
            sbc  a,(ix+4)
            ld   c,a
            ld   a,b
            sbc  a,(ix+5)
            ld   b,a
            ld   a,(iy+0)
            add  a,l                ; q + b/2 + b/2
            jr   nc,.next
            inc  (iy+1)
.next:      ld   (iy+0),a
            rrc  l
            jr   nc,.same_byte
            dec  iyl
.same_byte: bit  5,l
            jr   z,.bit
            ld   a,iyl
            cp   lo(wide_y+1)
            jr   nz,.bit            ; until the root has 33 bits
            ld   hl,wide_y
            ld   de,wide_x
            ld   bc,WIDE_SIGN
            ldir
            pop  af
            srl  a
            adc  a,REAL_BIAS/2
            ld   (wide_x+WIDE_EXPONENT),a
            jp   wide_end
