; Multiplication.

; real_multiply: x = x * y.
real_multiply:
            call wide_begin_pair
            call wide_product
            jp   wide_end_registers

; wide_multiply: X = X * Y, from the top 40 bits of X; wide_multiply_long takes all 48. Of Y's low word only the
; product with X's top byte counts. So the result is good to 38 bits, and is the exact product cut short if X has 40
; bits and Y 32. Zero bytes in X cost next to nothing: it should be the shorter.
; wide_square first sets Y to X, and wide_multiply_constant to the wide number at HL.
wide_square:
            ld   hl,wide_x
wide_multiply_constant:
            call wide_set_y
wide_multiply:
            xor  a
            ld   (wide_x),a
wide_multiply_long:
            call wide_product
            jp   wide_put

; wide_product: X * Y.
; Out:      BCDEHL and IY, not normalised; X's sign
wide_product:
            ld   de,(wide_y)
            ld   hl,0
            ld   a,d
            or   e
            jr   z,.rows
            ld   a,(wide_x+WIDE_TOP)
            ld   b,8
.cross:     add  hl,hl
            rla
            jr   nc,.crossed
            add  hl,de
            adc  a,0
.crossed:   djnz .cross
            ld   l,h
            ld   h,a
.rows:      push hl
            ld   ix,(wide_y+4)
            ld   iy,(wide_y+2)
            ld   bc,0
            ld   d,b
            ld   e,b
            ld   a,(wide_x)
            or   a
            call nz,wide_row
            ld   a,(wide_x+1)
            call wide_row
            call wide_four_rows
            ex   de,hl
            ex   (sp),hl
            add  hl,de
            pop  de
            call c,wide_increment
            push hl
            push de
            ld   hl,wide_x+WIDE_SIGN
            ld   a,(wide_y+WIDE_SIGN)
            xor  (hl)
            ld   (hl),a
            ld   iy,-REAL_BIAS
            ld   de,(wide_x+WIDE_EXPONENT)
            add  iy,de
            ld   de,(wide_y+WIDE_EXPONENT)
            add  iy,de
            pop  de
            pop  hl
            ret

; wide_four_rows: BCDEHL = the top 48 bits of BCDE + IX:IY * the top four bytes of X.
; Corrupts: AF
wide_four_rows:
            ld   a,(wide_x+2)
            call wide_row
            ld   a,(wide_x+3)
            call wide_row
            ld   a,(wide_x+4)
            call wide_row
            push hl
            ld   a,(wide_x+5)
            call wide_row
            pop  af
            ld   l,a
            ret

; wide_row: BCDEH = BCDE + IX:IY * A. Most of the time of every function is spent here.
; Corrupts: AF, L
WIDE_ROW_UNROLLED equ 2
wide_row:   or   a
            jr   z,.nothing
            rra
            ld   h,a
            ld   l,8/WIDE_ROW_UNROLLED
.bits:
            rept WIDE_ROW_UNROLLED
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
