; Wide numbers, and the way between them and reals.
;
; A wide number is nine bytes: a 48-bit mantissa, low byte first, that is 0 or has its top bit set; the sign in bit 7
; of a byte; and the exponent plus 128 as a signed word, so that no step on the way to a result can overflow.
; X is the accumulator and Y the other operand. In registers a mantissa is BCDEHL, B highest, and its exponent is IY.
; Unless they say otherwise, wide_ routines work on X, keep Y, and corrupt AF, BC, DE, HL, IX and IY.

; A positive constant: mantissa / 2^48 * 2^power.
            macro wide_constant mantissa,power
            dw   mantissa & &FFFF,mantissa >> 16 & &FFFF,mantissa >> 32
            db   0
            dw   REAL_BIAS+power
            endm

wide_one:   wide_constant &800000000000,1

; wide_begin_pair: X = x and Y = y, and x is to take the result.
; In:       HL = x, DE = y
; Corrupts: AF, BC, DE, HL
wide_begin_pair:
            push hl
            ex   de,hl
            ld   de,wide_y
            call wide_unpack
            pop  hl

; wide_begin: X = x, and x is to take the result. wide_load: X = the real at HL.
; In:       HL = x
; Out:      A = its exponent byte, and zero flag set if x is 0
; Corrupts: BC, DE, HL
wide_begin: ld   (wide_result),hl
wide_load:  ld   de,wide_x

; wide_unpack: as wide_load, into the wide number at DE.
; Corrupts: BC, DE, HL
wide_unpack:
            xor  a
            ld   (de),a
            inc  e
            ld   (de),a
            inc  e
            ldi
            ldi
            ldi
            ld   c,(hl)
            inc  hl
            or   (hl)
            ex   de,hl
            jr   z,.zero
            ld   (hl),c
            set  7,(hl)
            inc  hl
            ld   (hl),c
            inc  hl
            ld   (hl),a
            inc  hl
            ld   (hl),0
            ret
.zero:      dec  l
            dec  l
            dec  l
            ld   b,WIDE_SIZE-2
.clear:     ld   (hl),a
            inc  hl
            djnz .clear
            xor  a
            ret

; wide_get, wide_get_mantissa: take X into the registers. The second leaves IY alone.
; Out:      BCDEHL = its mantissa, IY = its exponent
; Corrupts: nothing else
wide_get:   ld   iy,(wide_x+WIDE_EXPONENT)
wide_get_mantissa:
            ld   hl,(wide_x)
            ld   de,(wide_x+2)
            ld   bc,(wide_x+4)
            ret

; wide_from_word: X = IX, signed.
; Corrupts: AF, BC, DE, HL, IX, IY
wide_from_word:
            ld   b,ixh
            ld   c,ixl
            ld   hl,0
            ld   d,h
            ld   e,l
            ld   a,b
            ld   (wide_x+WIDE_SIGN),a
            rla
            call c,wide_negate_mantissa
            ld   iy,REAL_BIAS+16

; wide_put: X = BCDEHL and IY, normalised. Its sign stays.
; Corrupts: AF, BC, DE, HL, IX, IY
wide_put:   call wide_normalise
            ld   (wide_x),hl
            ld   (wide_x+2),de
            ld   (wide_x+4),bc
            ld   (wide_x+WIDE_EXPONENT),iy
            ret

; wide_normalise: shift a mantissa left until its top bit is set. In, out:  BCDEHL and IY; zero gets the exponent 0
; Corrupts: AF
wide_normalise:
            ld   a,b
            or   a
            ret  m
            jr   nz,.bit
            or   c
            or   d
            or   e
            or   h
            or   l
            jr   z,.zero
            ld   b,c
            ld   c,d
            ld   d,e
            ld   e,h
            ld   h,l
            push de
            ld   de,-8
            add  iy,de
            pop  de
            ld   l,0
            jr   wide_normalise
.bit:       dec  iy
            add  hl,hl
            rl   e
            rl   d
            rl   c
            adc  a,a
            jp   p,.bit
            ld   b,a
            ret
.zero:      ld   iy,0
            ret

; wide_places: A = HL, or 255 if that is more.
; Corrupts: F
wide_places:
            ld   a,h
            add  a,-1
            sbc  a,a
            or   l
            ret

; wide_shift_right: shift a mantissa right. Whole bytes that fall off leave a 1 in the lowest bit unless they are 0, so a
; real's mantissa never becomes 0, nor an inexact one exact.
; In:       BCDEHL, A = places
; Out:      BCDEHL
; Corrupts: AF
wide_shift_right:
            cp   48
            jr   c,.bits
            ld   a,48
.bits:      push af
            and  7
            jr   z,.bytes
.bit:       srl  b
            rr   c
            rr   d
            rr   e
            rr   h
            rr   l
            dec  a
            jr   nz,.bit
.bytes:     pop  af
.byte:      sub  8
            ret  c
            inc  l
            dec  l
            ld   l,h
            ld   h,e
            ld   e,d
            ld   d,c
            ld   c,b
            ld   b,0
            jr   z,.byte
            set  0,l
            jr   .byte

; wide_negate_mantissa: BCDEHL = 0 - BCDEHL.
; Corrupts: AF
wide_negate_mantissa:
            push de
            ex   de,hl
            xor  a                          ; a word at a time, each taken from the 0 in A
            ld   h,a
            ld   l,a
            sbc  hl,de
            ex   (sp),hl
            ex   de,hl
            ld   h,a
            ld   l,a
            sbc  hl,de
            ex   de,hl
            ld   h,a
            ld   l,a
            sbc  hl,bc
            ld   b,h
            ld   c,l
            pop  hl
            ret

; wide_increment: BCDE = BCDE + 1.
; Out:      zero flag set if it wrapped round; carry kept
; Corrupts: the other flags
wide_increment:
            inc  e
            ret  nz
            inc  d
            ret  nz
            inc  c
            ret  nz
            inc  b
            ret

; wide_negate: X = -X.
; Corrupts: AF
wide_negate:
            ld   a,(wide_x+WIDE_SIGN)
            cpl
            ld   (wide_x+WIDE_SIGN),a
            ret

; wide_x_to_y: Y = X. wide_set_y: Y = the wide number at HL. wide_copy: that goes to DE.
; Out:      HL = just past the source
; Corrupts: F, BC, DE
wide_x_to_y:
            ld   hl,wide_x
wide_set_y: ld   de,wide_y
wide_copy:
            rept WIDE_SIZE
            ldi
            endr
            ret

; wide_set_x: X = the wide number at HL. Registers as for wide_set_y.
; Corrupts: F, BC, DE
wide_set_x: ld   de,wide_x
            jr   wide_copy

; wide_push: put X on the stack.
; Corrupts: F, BC, DE, HL
wide_push:  pop  bc
            ld   hl,-WIDE_SIZE
            add  hl,sp
            ld   sp,hl
            push bc
            ex   de,hl
            ld   hl,wide_x
            jr   wide_copy

; wide_pop_under: Y = X, and X = the number taken off the stack. wide_pop_y: Y = that number. Both must be called.
; Corrupts: F, BC, DE, HL
wide_pop_under:
            call wide_x_to_y        ; leaves DE at X
            jr   wide_pop
wide_pop_y: ld   de,wide_y
wide_pop:   ld   hl,2
            add  hl,sp
            call wide_copy
            pop  bc
            ld   sp,hl
            push bc
            ret

; wide_end: round X into x, and leave as a real_ routine does. wide_end_registers does so with BCDEHL and IY.
; Corrupts: AF, BC, DE, IY
wide_end:   call wide_get
wide_end_registers:
            call wide_normalise
            bit  7,h
            jr   z,.rounded
            call wide_increment
            jr   nz,.rounded
            inc  iy                 ; the mantissa's leading 1 is not stored
.rounded:   ld   hl,(wide_result)
            ld   a,iyh
            or   a
            jp   m,.zero
            jr   nz,.overflow
            or   iyl
            jr   z,.zero
            call wide_pack
            scf
            ret
.overflow:  push af
            ld   bc,&FFFF
            ld   d,b
            ld   e,b
            ld   iyl,b
            call wide_pack
            pop  af
            cp   hi(WIDE_INFINITE)
            ld   a,REAL_ZERO_DIVISOR
            ret  z
            ld   a,REAL_OVERFLOW
            or   a
            ret
.zero:      xor  a
            ld   b,a
            ld   c,a
            ld   d,a
            ld   e,a
            scf
            jr   real_store

; The exponent that marks a division by zero.
WIDE_INFINITE equ &4000

; wide_improper: leave as a real_ routine does when its argument is out of bounds.
wide_improper:
            ld   hl,(wide_result)
            ld   a,REAL_IMPROPER
            or   a
            ret

; wide_pack: write the mantissa BCDE and the exponent IYL at HL, with X's sign.
; Corrupts: AF, B
wide_pack:  ld   a,(wide_x+WIDE_SIGN)
            xor  b
            and  &80
            xor  b
            ld   b,a
            ld   a,iyl

; real_store: write E, D, C, B and A at HL.
; Corrupts: nothing
real_store: push hl
            ld   (hl),e
            inc  hl
            ld   (hl),d
            inc  hl
            ld   (hl),c
            inc  hl
            ld   (hl),b
            inc  hl
            ld   (hl),a
            pop  hl
            ret

; real_fetch: read the five bytes at HL into E, D, C, B and A.
; Corrupts: HL
real_fetch: ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            ld   c,(hl)
            inc  hl
            ld   b,(hl)
            inc  hl
            ld   a,(hl)
            ret
