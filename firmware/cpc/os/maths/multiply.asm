; Multiplication: shift and add, a row for each byte of X, lowest first. Zero bytes cost next to nothing, so X should
; be the shorter factor. The rows take the top 32 bits of Y; of its low word, only the product with X's top byte counts.

; real_multiply: x = x * y. It is so common that it takes the reals from where they lie.
; Corrupts: AF, BC, DE, IX, IY
real_multiply:
            ld   (wide_result),hl
            push hl
            ex   de,hl
            call real_fetch
            pop  hl
            or   a
            jr   z,.zero
            push de
            pop  iy
            ld   ixl,c
            ld   c,a
            push bc                         ; y's sign and exponent
            set  7,b
            ld   ixh,b
            ld   de,wide_x+2
            ld   bc,REAL_EXPONENT
            ldir
            pop  de
            ld   a,(hl)
            or   a
            jr   z,.zero
            ld   l,a
            ld   h,b
            ld   a,d
            ld   d,b
            add  hl,de
            ld   e,REAL_BIAS
            sbc  hl,de
            push hl
            ld   hl,wide_x+WIDE_TOP
            xor  (hl)
            set  7,(hl)
            inc  hl
            ld   (hl),a
            ld   e,b
            call wide_top_rows.four
            pop  iy
            jp   wide_end_registers
.zero:      ld   hl,(wide_result)
            jp   wide_end_registers.zero

; wide_multiply: X = X * Y, to 37 bits. A low row is worked to just the width that reaches those. wide_multiply_constant:
; the same, but it first sets Y to the wide number at HL.
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_multiply_constant:
            call wide_set_y
wide_multiply:
            call wide_begin_product
            push hl
            ld   a,(wide_x+1)
            call wide_top_rows.five
            jr   wide_end_product

; wide_multiply_exactly: X = X * Y, to 39 bits; if Y has only 32, the exact product cut to 48.
; Corrupts: AF, BC, DE, HL, IX, IY
wide_multiply_exactly:
            call wide_begin_product
            push hl
            ld   bc,0
            ld   d,b
            ld   e,b
            ld   a,(wide_x)
            call wide_row
            ld   a,(wide_x+1)
            call wide_row
            call wide_top_rows.four
wide_end_product:
            ex   de,hl
            ex   (sp),hl
            add  hl,de
            pop  de
            call c,wide_increment
            ld   iy,(wide_x+WIDE_EXPONENT)
            jp   wide_put

; wide_begin_product: give X the product's sign and exponent.
; Out:      HL = the low word of Y times the top byte of X; IX:IY = the rest of Y's mantissa
; Corrupts: AF, BC, DE, HL, IX, IY
wide_begin_product:
            ld   de,-REAL_BIAS
            ld   hl,(wide_y+WIDE_EXPONENT)
            add  hl,de
            call wide_join_signs
            ld   ix,(wide_y+4)
            ld   iy,(wide_y+2)
            ld   hl,(wide_y)
            ld   a,h
            or   l
            ret  z
            ex   de,hl
            ld   hl,0
            ld   a,(wide_x+WIDE_TOP)

; wide_short_row: HL = (HL + DE * A) / 256.
; Corrupts: AF, B
wide_short_row:
            or   a
            jr   z,.nothing
            ld   b,2
.bits:
            rept 4
            rra
            jr   nc,.shift
            add  hl,de
.shift:     rr   h
            rr   l
            endr
            djnz .bits
            ret
.nothing:   ld   l,h
            ld   h,a
            ret

; wide_join_signs: X = X * 2^HL, with its sign turned if Y is negative.
; Corrupts: AF, DE, HL
wide_join_signs:
            ex   de,hl
            ld   hl,wide_x+WIDE_SIGN
            ld   a,(wide_y+WIDE_SIGN)
            xor  (hl)
            ld   (hl),a

; wide_times_two_power: X = X * 2^DE.
; Corrupts: F, HL
wide_times_two_power:
            ld   hl,(wide_x+WIDE_EXPONENT)
            add  hl,de
            ld   (wide_x+WIDE_EXPONENT),hl
            ret

; wide_top_rows: BCDEHL = IX:IY times the top four bytes of X, to 38 bits. At .five, A is one more byte below those. At
; .four, BCDE is the sum of the rows below those four, and the product is exact.
; Corrupts: AF
wide_top_rows:
            xor  a
.five:      ld   hl,0
            ld   d,ixh
            ld   e,ixl
            or   a
            call nz,wide_short_row
            ld   a,(wide_x+2)
            call wide_short_row
            ld   a,(wide_x+3)
            ld   c,a
            xor  a
            ld   b,4
.bits:                              ; HLA = (HLA + DE:IYH * C) / 256
            rept 2
            rr   c
            jr   nc,.shift
            add  a,iyh
            adc  hl,de
.shift:     rr   h
            rr   l
            rra
            endr
            djnz .bits
            ld   e,b
            ld   b,h
            ld   c,l
            ld   d,a
.two:       ld   a,(wide_x+4)
            call wide_row
            push hl
            ld   a,(wide_x+5)
            call wide_row
            pop  af
            ld   l,a
            ret
.four:      ld   a,(wide_x+2)
            call wide_row
            ld   a,(wide_x+3)
            call wide_row
            jr   .two

; wide_row: BCDEH = BCDE + IX:IY * A.
; Corrupts: AF, L
wide_row:   or   a
            jr   z,.nothing
            rra
            ld   h,a
            ld   l,2
.bits:
            rept 4
            jr   nc,.shift
            ld   a,e
            add  a,iyl
            ld   e,a
            ld   a,d
            adc  a,iyh
            ld   d,a
            ld   a,c
            adc  a,ixl
            ld   c,a
            ld   a,b
            adc  a,ixh
            ld   b,a
.shift:     rr   b
            rr   c
            rr   d
            rr   e
            rr   h
            endr
            dec  l
            jr   nz,.bits
            ret
.nothing:   ld   h,e
            ld   e,d
            ld   d,c
            ld   c,b
            ld   b,a
            ret
