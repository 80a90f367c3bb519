; Logarithms, the exponential and powers.

wide_exponential_step:
            wide_modulus &B17217F7D1CF,&79ABC9E3B398,-1     ; ln(2) / 2
wide_half_ln_2 equ $-WIDE_SIZE
wide_log10_e:
            wide_constant &DE5BD8A93728,-1

; atanh(t) / t, for z up to 0.0295
series_logarithm:
            series -5,5,0,-1,0
            term &00000319
            term &0000719F
            term &00124932
            term &03333332
            term &AAAAAAAB

; t / tanh(t), for z up to 0.0301
series_exponential:
            series -5,4,SERIES_ALTERNATE,-1,0
            term &00000037
            term &00004559
            term &005B05B0
            term &AAAAAAAB

; real_log: x = ln(x). real_log10: x = log10(x). If x is not positive it is kept, and the error is overflow.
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

; wide_log: X = ln(X), for a positive real. With X = m * 2^n, and m within a factor of root 2 of 1, this is
; 2 * (atanh((m-1) / (m+1)) + n * ln(2) / 2).
; Out:      carry set
; Corrupts: Y
wide_log:   ld   a,(wide_x+WIDE_TOP)
            cp   &B5                ; the top byte of root 2
            ld   a,REAL_BIAS
            adc  a,0
            ld   hl,wide_x+WIDE_EXPONENT
            ld   b,(hl)
            ld   (hl),a
            ld   c,a
            ld   a,b
            sub  c
            push af
            ld   hl,wide_one
            call wide_set_y
            call wide_ratio
            ld   hl,series_logarithm
            call wide_odd_series
            pop  af
            jr   z,.double
            call wide_push
            ld   b,a
            or   a
            jp   p,.size
            neg
.size:      call wide_from_byte
            ld   hl,wide_half_ln_2
            call wide_multiply_constant
            call wide_pop_y
            call wide_add
.double:    ld   de,1
            call wide_times_two_power
            scf
            ret

; real_exp: x = e^x.
real_exp:   call wide_begin
            call wide_exp
            jp   wide_end

; wide_exp: X = e^X. With X = n * ln(2) + 2t, and c = t / tanh(t), this is 2^n * (c + t) / (c - t).
; Corrupts: Y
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
REAL_SMALL_POWERS equ 32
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
            xor  a
            ld   (wide_x+WIDE_SIGN),a
            call wide_log
            pop  hl
            ld   de,wide_y
            call wide_unpack
            call wide_multiply_long
            call wide_exp
            pop  af
            ld   (wide_x+WIDE_SIGN),a
            jp   wide_end

; wide_raise: X = X^A, for A from 1, by squaring.
; Corrupts: Y
wide_raise: call wide_push
            scf                     ; marks the end of A's bits
.leading:   adc  a,a
            jr   nc,.leading
.bit:       add  a,a
            jr   z,.done
            push af
            call wide_square
            pop  af
            jr   nc,.bit
            ld   hl,0
            add  hl,sp
            push af
            call wide_multiply_constant
            pop  af
            jr   .bit
.done:      call wide_pop_y
            ret
