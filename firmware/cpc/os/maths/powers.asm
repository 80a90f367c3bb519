; Logarithms, the exponential and powers.

wide_exponential_step:
            wide_modulus &B17217F7D1CF,&79ABC9E3B398,-1     ; ln(2) / 2
wide_half_ln_2 equ $-WIDE_SIZE
wide_root_2:
            wide_constant &B504F333FA00,1                   ; to 39 bits, so that a sum with it is an exact divisor
wide_log10_e:
            wide_constant &DE5BD8A93728,-1

; atanh(t) / t, for z up to 0.0076
series_logarithm:
            series -7,0
            term &000001CD
            term &0001248F
            term &00CCCCCD
            term &AAAAAAAB
            series_end 0,-8

; t / tanh(t), for z up to 0.0301
series_exponential:
            series -5,SERIES_ALTERNATE
            term &0000450A
            term &005B0594
            term &AAAAAAA9
            series_end 0,-6

; real_log: x = ln(x). real_log10: x = log10(x). If x is not positive it is kept, and the error is overflow.
; Corrupts: AF, BC, DE, IX, IY
real_log10: call real_log.natural
            ret  nc
            ld   hl,wide_log10_e
            call wide_multiply_constant
            jp   wide_end

real_log:   call .natural
            ret  nc
            jp   wide_end
.natural:   call real_sign
            dec  a
            or   a
            ld   a,REAL_OVERFLOW
            ret  nz
            call wide_begin

; wide_log: X = ln(X), for a positive real. With c the nearest power of root 2, say the nth, this is 2 * atanh((X-c) /
; (X+c)) + n * ln(2) / 2.
; Out:      carry set
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_log:   ld   hl,(wide_x+WIDE_EXPONENT)
            ld   de,-(REAL_BIAS+1)
            add  hl,de
            add  hl,hl              ; n, were X's mantissa 1
            ld   de,wide_one
            ld   b,REAL_BIAS+1
            ld   a,(wide_x+WIDE_TOP)
            cp   &98                ; the top byte of 2^(1/4)
            jr   c,.nearest
            inc  hl
            ld   de,wide_root_2
            cp   &D7                ; and of 2^(3/4)
            jr   c,.nearest
            inc  hl
            ld   de,wide_one
            dec  b
.nearest:   push hl
            ld   a,b
            ld   (wide_x+WIDE_EXPONENT),a
            ex   de,hl
            call wide_set_y
            call wide_ratio
            ld   hl,series_logarithm
            call wide_odd_series
            ld   de,1
            call wide_times_two_power
            pop  ix
            call wide_push
            call wide_from_word
            ld   hl,wide_half_ln_2
            call wide_multiply_constant
            call wide_pop_y
            call wide_add
            scf
            ret

; real_exp: x = e^x.
; Corrupts: AF, BC, DE, IX, IY
real_exp:   call wide_begin
            call wide_exp
            jp   wide_end

; wide_exp: X = e^X. With X = n * ln(2) + 2t, and c = t / tanh(t), this is 2^n * (c + t) / (c - t).
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_exp:   ld   hl,(wide_x+WIDE_EXPONENT)
            ld   de,-(REAL_BIAS+8)
            add  hl,de
            bit  7,h
            jr   nz,.in_range
            ld   hl,&FF00           ; anything from 128 up does as well as 127.5
            ld   (wide_x+4),hl
            ld   hl,REAL_BIAS+7
            ld   (wide_x+WIDE_EXPONENT),hl
.in_range:  ld   ix,wide_exponential_step
            call wide_reduce
            push de
            ld   de,-1
            call wide_times_two_power
            call wide_negate
            call wide_push
            ld   hl,series_exponential
            call wide_even_series
            call wide_pop_y
            call wide_ratio
            pop  de
            jp   wide_times_two_power

; real_power: x = x^y. Small whole powers are multiplied out, which is exact where it can be; the rest are
; e^(y * ln(x)).
REAL_SMALL_POWERS equ 64
real_power: push de
            call wide_begin
            pop  hl
            push hl
            push af
            call real_split
            jr   nc,.split
            ld   hl,0               ; so large a number is whole and even
            ld   b,1
            ld   e,l
.split:     ld   iyh,a              ; the sign of y
            ld   a,h
            or   l
            ld   l,a                ; 0 if y is whole
            or   b
            or   c
            or   d
            jr   nz,.not_small
            ld   a,e
            cp   REAL_SMALL_POWERS
            jr   nc,.not_small
            pop  bc
.multiply:  pop  bc
            push iy
            ld   hl,wide_one
            or   a
            push af
            call z,wide_set_x
            pop  af
            call nz,wide_raise
            pop  af
            rla
            call c,wide_reciprocal
            jp   wide_end
.not_small: pop  af
            ld   a,1
            jr   z,.multiply        ; any other power of 0 is as its first or minus first
            ld   a,(wide_x+WIDE_SIGN)
            rlca
            jr   nc,.positive
            inc  l
            dec  l
            jr   z,.positive
            pop  hl
            jp   wide_improper
.positive:  and  e
            rrca                    ; the result is negative if x is, and y is odd
            pop  hl
            push af
            push hl
            ld   b,PACE_GENERAL_POWER/1000
.linger:    kl_linger 1000
            djnz .linger
            xor  a
            ld   (wide_x+WIDE_SIGN),a
            call wide_log
            pop  hl
            ld   de,wide_y
            call wide_unpack
            call wide_multiply_exactly
            call wide_exp
            pop  af
            ld   (wide_x+WIDE_SIGN),a
            jp   wide_end

; wide_raise: X = X^A, for A from 1, by squaring.
; Corrupts: AF, BC, DE, HL, IX, IY, and Y
wide_raise: call wide_push
            scf                     ; marks the end of A's bits
.leading:   adc  a,a
            jr   nc,.leading
.bit:       add  a,a
            jr   z,.done
            push af
            call wide_x_to_y
            call wide_multiply_exactly
            pop  af
            jr   nc,.bit
            push af
            call wide_x_to_y                ; the base is the shorter factor
            ld   hl,2
            add  hl,sp
            call wide_set_x
            call wide_multiply_exactly
            pop  af
            jr   .bit
.done:      call wide_pop_y
            ret
