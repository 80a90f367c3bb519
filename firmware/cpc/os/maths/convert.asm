; Copying, and the ways between reals and whole numbers. Everything here but the decimal scaling keeps IX and IY.

; real_pi: x = pi. real_copy: x = y.
; Out:      carry set
; Corrupts: F
real_pi:    push de
            ld   de,.value
            call real_copy
            pop  de
            ret
.value:     db   &A2,&DA,&0F,&49,&82

real_copy:  push bc
            push de
            push hl
            ex   de,hl
            ld   bc,REAL_SIZE
            ldir
            pop  hl
            pop  de
            pop  bc
            scf
            ret

; real_from_int: make a real of a word.
; In:       HL = the unsigned value, bit 7 of A = its sign, DE = where the real is to go
; Out:      HL = the real; carry set
; Corrupts: AF, DE
real_from_int:
            push bc
            or   &7F
            ld   b,a
            ld   a,h
            or   l
            jr   z,.done
            ld   a,REAL_BIAS+16
            inc  h
            dec  h
            jr   nz,.test
            ld   h,l
            ld   l,0
            ld   a,REAL_BIAS+8+1
.again:     dec  a
.test:      add  hl,hl
            jr   nc,.again
            rr   h
            rr   l
.done:      ld   c,a
            ld   a,b
            and  h
            ld   b,a
            ld   a,c
            ld   c,l
            ex   de,hl
            ld   de,0
            call real_store
            pop  bc
            scf
            ret

; real_to_int: round x to a word, halves away from 0.
; Out:      carry set if it fits, and then HL = its size; the sign in the sign flag and in bit 7 of A
; Corrupts: AF, DE, HL
real_to_int:
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   a,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            ld   h,(hl)
            ld   l,a
            ld   a,REAL_BIAS+16
            sub  h
            jr   c,.decided
            cp   17
            jr   nc,.zero
            ld   h,d
            set  7,h
            cp   8
            jr   c,.bits
            ld   e,l
            ld   l,h
            ld   h,0
            sub  8
.bits:      sla  e                  ; the carry is always the half
            inc  a
            jr   .count
.bit:       srl  h
            rr   l
.count:     dec  a
            jr   nz,.bit
            jr   nc,.decided
            inc  hl
            ld   a,h
            or   l
            sub  1                  ; borrows if 65535.5 has wrapped round
.decided:   ld   a,d
            inc  d
            dec  d
            ccf
            ret
.zero:      xor  a
            ld   h,a
            ld   l,a
            scf
            ret

; real_round, real_fix, real_floor: make x a whole number: the nearest, the next towards 0, or the next below.
; Out:      bit 7 of B = the sign. Carry set, and x = the size in four bytes, low first; or clear, and x is kept, because it
;           is 2^32 or more.
; Corrupts: AF, DE
real_round: ld   de,&8000
            jr   real_whole
real_floor: call real_sign
            ld   de,&FFFF
            jr   c,real_whole
real_fix:   ld   de,0

; real_whole: as real_fix, but first adds DE / 65536 to the size of x.
real_whole: push bc
            push hl
            push de
            call real_split
            ex   (sp),hl
            ex   de,hl
            ex   (sp),hl
            jr   c,.too_large
            add  hl,de
            pop  de
            call c,wide_increment
            pop  hl
            call real_store
            scf
.done:      pop  bc
            ld   b,a
            ret
.too_large: pop  de
            pop  hl
            or   a
            jr   .done

; real_split: part the size of a real into whole number and fraction.
; In:       HL = the real
; Out:      A = 0, or &FF if it is negative. Carry set if it is 2^32 or more; otherwise BCDE = the whole number and HL = the
;           fraction, which is 0 only if there is none.
; Corrupts: F
real_split: call real_fetch
            ld   hl,0
            or   a
            jr   z,.zero
            push bc
            set  7,b
            cpl
            sub  255-(REAL_BIAS+32)
            jr   c,.sign
            call wide_shift_right
            or   a
.sign:      ex   (sp),hl
            bit  7,h
            pop  hl
            ld   a,0
            ret  z
            dec  a
            ret
.zero:      ld   b,a
            ld   c,a
            ld   d,a
            ld   e,a
            ret

; real_from_long, real_from_5_bytes: make a real of an unsigned number of four or five bytes, low first, in place.
; In:       HL = the number, bit 7 of A = its sign
; Out:      carry set
; Corrupts: AF, DE
real_from_long:
            ld   de,REAL_EXPONENT
            ex   de,hl
            add  hl,de
            ld   (hl),0
            ex   de,hl
real_from_5_bytes:
            push bc
            push iy
            call wide_begin_whole
            call wide_end_registers
            pop  iy
            pop  bc
            ret

; wide_begin_whole: fetch a five-byte number whose place is to take the result.
; In:       HL = the number, bit 7 of A = its sign
; Out:      BCDEHL and IY, not normalised; X's sign
; Corrupts: AF
wide_begin_whole:
            ld   (wide_result),hl
            ld   (wide_x+WIDE_SIGN),a
            ld   a,(hl)
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            ld   c,(hl)
            inc  hl
            ld   b,(hl)
            ld   h,a
            ld   l,0
            ld   iy,REAL_BIAS+40
            ret

; real_from_decimal: make a real of a five-byte number times a power of ten, with one rounding.
; In:       HL = the number, bit 7 of A = its sign, C = the power, signed
real_from_decimal:
            push bc
            call wide_begin_whole
            call wide_put
            pop  bc
            jr   real_times_ten_power.scale

; real_times_ten_power: x = x * 10^A, A signed.
; Corrupts: AF, BC, DE, IX, IY
real_times_ten_power:
            push af
            call wide_begin
            pop  af
            ld   c,a
.scale:     ld   a,c
            call wide_times_ten_power
            jp   wide_end

; wide_times_ten_power: X = X * 10^A, A signed.
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_times_ten_power:
            or   a
            ret  z
            call wide_push
            or   a
            jp   m,.divide
            call wide_ten_power
            call wide_pop_under
            jp   wide_multiply_exactly
.divide:    neg
            call wide_ten_power
            call wide_pop_under
            jp   wide_divide_exactly

; wide_ten_power: X = 10^A, for A from 1. Corrupts Y.
WIDE_SHORT_FIVES equ 13                     ; 5 to this power fits in 32 bits
wide_ten_power:
            ld   b,a
            cp   WIDE_SHORT_FIVES+1
            jr   c,.short
            push af
            ld   a,1
            call wide_ten_power
            pop  af
            jp   wide_raise
.short:     ld   ix,1
            ld   hl,0
            ld   (wide_x+WIDE_SIGN),hl
            add  a,REAL_BIAS+32
            ld   iyl,a
            ld   iyh,0
.five:      push hl
            ld   d,ixh
            ld   e,ixl
            add  ix,ix
            adc  hl,hl
            add  ix,ix
            adc  hl,hl
            add  ix,de
            pop  de
            adc  hl,de
            djnz .five
            ld   c,l
            ld   a,h
            ld   h,b
            ld   l,b
            ld   b,a
            ld   d,ixh
            ld   e,ixl
            jp   wide_put

; real_scale_decimal: round x to nine decimal digits.
; Out:      x = the digits as a four-byte number from 10^8 to 10^9 - 1, or 0 for zero; E = the power of ten, signed, by
;           which to multiply that; bit 7 of B = the sign
; Corrupts: AF, C, D, IX, IY
REAL_BILLION equ 1000000000
real_scale_decimal:
            call wide_begin
            ld   hl,(wide_result)
            jp   z,real_fix
            ; 77/256 is nearly log10(2). With the margin of 10, the first guess is right or one too low.
            ld   de,77
            ld   hl,-(REAL_BIAS+1)*77-10-8*256 & &FFFF
            call wide_short_row
            ld   a,l
.try:       push af
            neg
            call wide_times_ten_power
            call wide_get
            ld   a,REAL_BIAS+32
            sub  iyl
            call wide_shift_right
            bit  7,h
            call nz,wide_increment
            ld   hl,-REAL_BILLION & &FFFF
            add  hl,de
            ld   hl,-REAL_BILLION >> 16
            adc  hl,bc
            ld   hl,(wide_result)
            jr   nc,.fits
            call wide_load
            pop  af
            inc  a
            jr   .try
.fits:      pop  af
            call real_store
            ld   e,a
            ld   a,(wide_x+WIDE_SIGN)
            ld   b,a
            ret
