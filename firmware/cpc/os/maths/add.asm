; Addition, subtraction and comparison.

; real_reverse_subtract: x = y - x.
; Corrupts: AF, BC, DE, IX, IY
real_reverse_subtract:
            call real_subtract

; real_negate: x = -x.
; Corrupts: nothing
real_negate:
            push af
            push hl
            inc  hl
            inc  hl
            inc  hl
            inc  hl
            ld   a,(hl)
            or   a
            jr   z,.done
            dec  hl
            ld   a,(hl)
            xor  &80
            ld   (hl),a
.done:      pop  hl
            pop  af
            ret

; real_subtract: x = x - y. real_add: x = x + y. These are the commonest operations, so they work on the reals where they
; lie.
; Corrupts: AF, BC, DE, IX, IY
real_subtract:
            ld   a,&80
            jr   real_add.signed
real_add:   xor  a
.signed:    ld   (wide_result),hl
            ex   de,hl
            inc  hl
            inc  hl
            inc  hl
            inc  de
            inc  de
            inc  de
            xor  (hl)
            ld   b,a                ; y's sign, as it is to be added
            ld   a,(de)
            ld   c,a
            xor  b
            ld   (wide_work),a
            inc  hl
            inc  de
            ld   a,(de)
            sub  (hl)
            jr   nc,.ordered
            neg
            ex   de,hl
            ld   c,b
.ordered:   ld   b,a                ; DE and C are the larger exponent's; HL is the other
            ld   a,c
            ld   (wide_x+WIDE_SIGN),a
            ld   a,(de)
            ld   iyl,a
            ld   iyh,0
            ld   ixh,d
            ld   ixl,e
            ld   a,(hl)
            cp   1
            sbc  a,a                ; a zero is shifted out of reach of the rounding
            or   b
            dec  hl
            ld   b,(hl)
            set  7,b
            dec  hl
            ld   c,(hl)
            dec  hl
            ld   d,(hl)
            dec  hl
            ld   e,(hl)
            ld   hl,0
            call wide_align
            or   a
            call wide_add_high
            jp   wide_end_registers

; wide_add: X = X + Y. wide_add_one first sets Y to 1.
wide_add_one:
            ld   hl,wide_one
            call wide_set_y
wide_add:   ld   a,(wide_y+WIDE_TOP)
            or   a
            ret  z
            ld   a,(wide_x+WIDE_TOP)
            or   a
            ld   hl,wide_y
            jp   z,wide_set_x
            ld   a,(wide_x+WIDE_SIGN)
            ld   hl,wide_y+WIDE_SIGN
            xor  (hl)
            ld   (wide_work),a
            ld   hl,(wide_y+WIDE_EXPONENT)
            ld   de,(wide_x+WIDE_EXPONENT)
            sbc  hl,de
            jp   m,.x_is_larger
            ld   ix,wide_y+WIDE_SIGN
            ld   iy,(wide_y+WIDE_EXPONENT)
            ld   a,(ix+0)
            ld   (wide_x+WIDE_SIGN),a
            call wide_places
            call wide_get_mantissa
            jr   .align
.x_is_larger:
            ld   ix,wide_x+WIDE_SIGN
            ld   iy,(wide_x+WIDE_EXPONENT)
            ex   de,hl
            ld   hl,0
            or   a
            sbc  hl,de
            call wide_places
            ld   hl,(wide_y)
            ld   de,(wide_y+2)
            ld   bc,(wide_y+4)
.align:     call wide_align
            ld   a,l
            add  a,(ix-6)
            ld   l,a
            ld   a,h
            adc  a,(ix-5)
            ld   h,a
            call wide_add_high
            jp   wide_put

; wide_align: shift the smaller operand right, and negate it if the signs differ.
; In:       BCDEHL, A = places; bit 7 of wide_work set if the signs differ
; Out:      BCDEHL
; Corrupts: AF
wide_align: call wide_shift_right
            ld   a,(wide_work)
            rla
            ret  nc
            jp   wide_negate_mantissa

; wide_add_high: add the top 32 bits of the larger operand, whose sign X has been given.
; In:       BCDEHL from wide_align, and the carry into E; IX = just past the larger's mantissa; IY = its exponent
; Out:      BCDEHL and IY = the sum, not normalised; X's sign
; Corrupts: AF
wide_add_high:
            ld   a,e
            adc  a,(ix-4)
            ld   e,a
            ld   a,d
            adc  a,(ix-3)
            ld   d,a
            ld   a,c
            adc  a,(ix-2)
            ld   c,a
            ld   a,(ix-1)
            set  7,a
            adc  a,b
            ld   b,a
            ld   a,(wide_work)
            bit  7,a
            jr   nz,.difference
            ret  nc
            rr   b
            rr   c
            rr   d
            rr   e
            rr   h
            rr   l
            inc  iy
            ret
.difference:
            ret  c
            call wide_negate
            jp   wide_negate_mantissa

; real_compare: compare x with y. real_sign: compare x with 0.
; Out:      A = &FF and carry set if x is less; A = 0 and zero flag set if they are equal; otherwise A = 1
; Corrupts: F
real_compare:
            push bc
            push de
            push hl
            ld   bc,REAL_EXPONENT
            add  hl,bc
            ex   de,hl
            add  hl,bc
            ld   a,(de)
            or   (hl)
            jr   z,.done
            ld   a,(de)
            cp   (hl)
            dec  hl
            dec  de
            ld   a,(de)
            ld   c,a
            ld   b,(hl)
            jr   nz,.unequal
            cp   b
            rept 3
            jr   nz,.unequal
            dec  hl
            dec  de
            ld   a,(de)
            sub  (hl)
            endr
            jr   z,.done
.unequal:   ld   a,c                ; the sign of the one that is further from 0 decides
            jr   nc,.decide
            ld   a,b
            cpl
.decide:    call real_sign.of_a
.done:      pop  hl
            pop  de
            pop  bc
            ret

real_sign:  push hl
            inc  hl
            inc  hl
            inc  hl
            inc  hl
            ld   a,(hl)
            or   a
            dec  hl
            ld   l,(hl)
            jr   z,.zero
            ld   a,l
            call .of_a
.zero:      pop  hl
            ret
.of_a:      rla
            sbc  a,a
            ret  c
            inc  a
            ret
