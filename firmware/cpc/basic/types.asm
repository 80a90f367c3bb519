; Conversions between types.

WORD_EXPONENT   equ &90                     ; that of the reals from 32768 to 65535

; convert
; In:       a value; B = the type wanted
; Out:      the value; a real is in the accumulator
; Corrupts: AF
convert:    bit  STRING_BIT,b
            jump nz,need_string
            bit  REAL_BIT,b
            jr   z,to_integer

; to_real: as convert.
to_real:    push hl
            ld   hl,accumulator
            call to_real_at
            pop  hl
            ret

; to_real_at. This and to_address do without the maths entries, whose ROM switch would double their time.
; In:       a value; HL = where to make a real of it
; Out:      the value
; Corrupts: AF, HL
to_real_at: push hl
            ex   de,hl
            bit  REAL_BIT,c
            jr   z,.integer
            call copy_real
            pop  de
            ret
.integer:   dec  c                          ; INTEGER is 1
            jump nz,error_type
            pace PACE_MAKE_REAL
            ld   c,h                        ; the sign
            bit  7,h
            call nz,negate
            xor  a
            ld   (de),a                     ; the low half of the mantissa
            inc  de
            ld   (de),a
            inc  de
            or   h
            ld   a,WORD_EXPONENT+1
            jr   nz,.shift
            ld   h,l                        ; a small number is shifted by a whole byte first
            ld   l,0
            ld   a,h
            or   a
            jr   z,.store                   ; 0 has the exponent 0
            ld   a,WORD_EXPONENT-8+1
.shift:     dec  a
            add  hl,hl
            jr   nc,.shift
            rl   c                          ; the sign takes the place of the leading 1
            rr   h
            rr   l
.store:     ex   de,hl
            ld   (hl),e
            inc  hl
            ld   (hl),d
            inc  hl
            ld   (hl),a
            pop  de
            ld   c,REAL
            ret

; to_integer, to_address: round a value to a signed integer, or to one from -32768 to 65535. Halves go away from zero.
; Out:      the value
; Corrupts: AF
to_integer: bit  INTEGER_BIT,c
            ret  nz
            call to_address.round
            ret  nc
            jump error_overflow
to_address: bit  INTEGER_BIT,c
            ret  nz
.round:     bit  REAL_BIT,c
            jump z,error_type
            pace PACE_MAKE_INTEGER
            push hl
            ex   de,hl
            inc  hl
            ld   c,(hl)                     ; its top bit may decide the rounding
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            ld   a,WORD_EXPONENT
            sub  (hl)                       ; how far to shift
            jr   c,.overflow
            ld   h,d                        ; the sign
            set  7,d                        ; the leading 1
            cp   8
            jr   c,.bits
            ld   c,e                        ; a whole byte at once
            ld   e,d
            ld   d,0
            sub  8
            cp   9
            jr   c,.bits
            ld   a,9                        ; below a half, all gives 0
.bits:      inc  a
            rl   c                          ; carry = the bit after the last, if there is no shift
            jr   .count
.shift:     srl  d
            rr   e
.count:     dec  a
            jr   nz,.shift
            jr   nc,.sign                   ; the last bit out was the half
            inc  de
            ld   a,d
            or   e
            jr   z,.overflow
.sign:      ld   a,d
            bit  7,h
            jr   z,.done
            ex   de,hl
            call negate
            ex   de,hl
            or   e
            jr   z,.done
            ld   a,d
            xor  &80
            jp   m,error_overflow           ; below -32768
.done:      rla                             ; carry: too large for to_integer
            pop  hl
            ld   c,INTEGER
            ret
.overflow:  jump error_overflow

; absolute, negate: of HL.
; Out:      after negating, A = H
; Corrupts: AF
absolute:   bit  7,h
            ret  z
negate:     xor  a
            sub  l
            ld   l,a
            sbc  a,a
            sub  h
            ld   h,a
            ret

; byte_result, signed_byte_result, unsigned_result: make a value of A, or of DE.
; Corrupts: AF
byte_result:
            ld   e,a
            ld   d,0
            ld   c,INTEGER
            ret
signed_byte_result:
            ld   e,a
            rla
            sbc  a,a
            ld   d,a
            ld   c,INTEGER
            ret
unsigned_result:
            ld   c,INTEGER
            bit  7,d
            ret  z
            push hl
            ld   hl,accumulator
            ex   de,hl
            xor  a
            call MATHS_FROM_INT
            ex   de,hl
            pop  hl
            ld   c,REAL
            ret

; sign_of
; In:       a numeric value
; Out:      A = -1, 0 or 1, with the zero flag
; Corrupts: F
sign_of:    bit  REAL_BIT,c
            jr   nz,.real
            bit  STRING_BIT,c
            jump nz,error_type
            ld   a,d
            or   e
            ret  z
            ld   a,d
.sign:      rla
            sbc  a,a
            or   1
            ret
.real:      push hl
            ld   hl,REAL_EXPONENT
            add  hl,de
            ld   a,(hl)
            or   a                          ; zero is told by the exponent alone
            dec  hl
            ld   a,(hl)
            pop  hl
            jr   nz,.sign
            xor  a
            ret
