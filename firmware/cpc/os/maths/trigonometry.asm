; Sine, cosine, tangent and arctangent, in radians or degrees.

wide_eighth_turn:
            wide_modulus &C90FDAA22168,&C234C4C6628C,0      ; pi / 4
wide_quarter_pi equ $-WIDE_SIZE
wide_45_degrees:
            wide_modulus &B40000000000,0,6
wide_one_degree:
            wide_constant &8EFA351294EA,-5                  ; pi / 180
wide_one_radian:
            wide_constant &E52EE0D31E10,6                   ; 180 / pi

; sin(t) / t, for z up to 0.617
series_sine:
            series 0,SERIES_ALTERNATE
            term &0000B6DF
            term &00340275
            term &0888886F
            term &AAAAAAAA
            series_end SERIES_NEGATIVE,-2

; cos(t), for z up to 0.617
series_cosine:
            series 0,SERIES_ALTERNATE
            term &00000924
            term &00034025
            term &00B60B5D
            term &15555555
            term &FFFFFFFF
            series_end SERIES_NEGATIVE,-1

; t / tan(t), for z up to 0.617
series_cotangent:
            series 0,0
            term &00005801
            term &0002C23B
            term &001BC114
            term &01156625
            term &0B60B613
            term &AAAAAAAB
            series_end SERIES_NEGATIVE,-1

; atan(t) / t, for z up to 0.173
series_arctangent:
            series -2,SERIES_ALTERNATE
            term &000670B4
            term &002C2006
            term &00E2B941
            term &0492275E
            term &1999979E
            term &AAAAAAA6
            series_end SERIES_NEGATIVE,-3

; real_set_degrees: angles are in degrees from now on if A is not 0, and in radians if it is.
; Corrupts: nothing
real_set_degrees:
            ld   (real_degrees),a
            ret

; real_cos: x = cos(x). real_sin: x = sin(x).
; Corrupts: AF, BC, DE, IX, IY
real_cos:   call wide_begin_angle
            inc  e
            jr   real_sin.reduced
real_sin:   call wide_begin_angle
.reduced:   jp   nc,wide_improper
            push de
            bit  0,e
            jr   z,.sine
            ld   hl,series_cosine
            call wide_even_series
            jr   .sign
.sine:      ld   hl,series_sine
            call wide_odd_series
.sign:      pop  de
            bit  1,e
            call nz,wide_negate
            jp   wide_end

; real_tan: x = tan(x).
; Corrupts: AF, BC, DE, IX, IY
real_tan:   call wide_begin_angle
            jp   nc,wide_improper
            bit  0,e
            jr   nz,.odd
            call wide_push
            ld   hl,series_cotangent
            call wide_even_series
            call wide_pop_under
            jr   .divide
.odd:       ld   a,(wide_x+WIDE_TOP)
            or   a
            ld   a,(wide_x+WIDE_SIGN)
            cpl
            jr   nz,.signed
            xor  a                  ; at a pole the answer is positive
.signed:    ld   (wide_x+WIDE_SIGN),a
            call wide_push
            ld   hl,series_cotangent
            call wide_even_series
            call wide_pop_y
.divide:    call wide_divide
            jp   wide_end

; wide_begin_angle: begin with x as whole quarter turns and a rest. An angle within 2^-30 of a multiple of pi/2 counts as
; that multiple, since programs expect SIN(PI) to be 0.
; In:       HL = x
; Out:      carry clear if x is 2^33 or more. Otherwise X = the rest in radians, and E = the quarter turns.
; Corrupts: AF, BC, DE, HL, IX, IY
wide_begin_angle:
            call wide_begin
            cp   REAL_BIAS+34
            ret  nc
            ld   b,a
            ld   a,(real_degrees)
            or   a
            jr   nz,.degrees
            push bc
            ld   ix,wide_eighth_turn
            call wide_reduce
            pop  af
            cp   REAL_BIAS
            ret  c
            ld   a,(wide_x+WIDE_EXPONENT)
            cp   REAL_BIAS-29
            push de
            ld   ix,0
            call c,wide_from_word
            jr   .done
.degrees:   ld   ix,wide_45_degrees
            call wide_reduce
            push de
            ld   hl,wide_one_degree
            call wide_multiply_constant
.done:      pop  de
            scf
            ret

; real_atan: x = atan(x). For x above tan(pi/8) this is pi/4 + atan((x-1) / (x+1)), and for x above tan(3*pi/8) it is pi/2 +
; atan(-1 / x).
; Corrupts: AF, BC, DE, IX, IY
real_atan:  call wide_begin
            ld   d,a
            ld   hl,(wide_x+WIDE_TOP)
            ld   e,l
            push hl
            xor  a
            ld   (wide_x+WIDE_SIGN),a
            ld   hl,&10000-((REAL_BIAS-1)<<8 | &D4) ; 0.4141, as exponent and top byte
            add  hl,de
            jr   nc,.reduced
            ld   hl,&10000-((REAL_BIAS+2)<<8 | &9B) ; 2.4219
            add  hl,de
            jr   c,.large
            ld   hl,wide_one
            call wide_set_y
            call wide_ratio
            ld   a,1
            jr   .reduced
.large:     call wide_negate
            call wide_reciprocal
            ld   a,2
.reduced:   push af
            ld   hl,series_arctangent
            call wide_odd_series
            ld   hl,wide_quarter_pi
            call wide_set_y
            pop  af
            dec  a
            ld   hl,wide_y+WIDE_EXPONENT
            jp   m,.added
            add  a,(hl)
            ld   (hl),a
            call wide_add
.added:     pop  af
            ld   (wide_x+WIDE_SIGN),a
            ld   a,(real_degrees)
            or   a
            ld   hl,wide_one_radian
            call nz,wide_multiply_constant
            jp   wide_end
