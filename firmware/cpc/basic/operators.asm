; The operators. Integer results that overflow become reals.

; apply_operator
; In:       A = its token; B, HL = the left value, on the value stack if real; C, DE = the right value
; Out:      the value. The left one is off the stack. This holds for all op_...
; Corrupts: AF, B, HL
apply_operator:
            bit  REAL_BIT,b
            jr   z,.not_stacked
            ld   (value_top),hl             ; it stays good until the next push
            jr   .choose
.not_stacked:
            bit  INTEGER_BIT,c
            jr   z,.choose
            pace PACE_INTEGER_OPERATOR
.choose:    sub  T_PLUS
            jr   c,.compare
            call jump_by_a
            dw   op_add,op_subtract,op_multiply,op_divide,op_power,op_quotient,op_and,op_mod,op_or,op_xor
.compare:   add  a,T_PLUS-T_GREATER+1       ; now bit 0 stands for greater, bit 1 for equal and bit 2 for less
            push af
            call compare_values
            pop  bc
            jr   z,.equal
            jp   p,.tested
            rr   b
.equal:     rr   b
.tested:    rr   b
            sbc  a,a                        ; true is -1
            jr   signed_byte_result

; compare_values
; In:       two values, as for apply_operator
; Out:      A = -1, 0 or 1 as the left is less, equal or greater, with the zero and sign flags
; Corrupts: BC, DE, HL
compare_values:
            ld   a,b
            or   c                          ; STRING only if both are, INTEGER likewise
            cp   STRING
            jump z,compare_strings
            dec  a
            jr   z,compare_integers
            call both_real
            call MATHS_COMPARE
            or   a
            ret

; compare_integers: the same for HL and DE. Corrupts only AF.
compare_integers:
            ld   a,h
            xor  d
            ld   a,h
            jp   m,sign_of.sign             ; the signs differ, so the left one's decides
            call compare_hl_de

; order_from_flags
; In:       the flags of an unsigned comparison
; Out:      as compare_values
order_from_flags:
            jr   z,.equal
            sbc  a,a
            or   1
            ret
.equal:     xor  a
            ret

; both_real
; In:       two values, as for apply_operator
; Out:      HL, DE = the left and right one as reals that the maths entries can reach
; Corrupts: AF, C
both_real:  call to_real
            bit  REAL_BIT,b
            ret  nz
            ex   de,hl
            ld   c,b
            ld   hl,left_operand
            call to_real_at
            ex   de,hl
            ld   de,accumulator
            ret

; both_integer
; In:       two values, as for apply_operator
; Out:      HL, DE = the left and right one as integers; C = INTEGER
; Corrupts: AF
both_integer:
            call to_integer
            ex   de,hl
            ld   c,b
            call to_integer
            ex   de,hl
            ret

op_add:     ld   a,b
            or   c
            cp   STRING
            jump z,concatenate
            xor  INTEGER                    ; clears carry too
            jr   nz,.real
            push hl
            adc  hl,de                      ; for its overflow flag
            jp   po,integer_fits
            pop  hl
.real:      call both_real
            call MATHS_ADD

; maths_result: make a value of what a maths entry returned, warning if it failed.
; In:       HL = the real; no carry and A = the error if it failed
; Corrupts: AF, B, HL
maths_result:
            call nc,warn
            ex   de,hl
            ld   c,REAL
            ret

; negate_value: as an operator, for the right value alone.
negate_value:
            ld   b,INTEGER
            ld   hl,0
            bit  REAL_BIT,c
            jr   z,op_subtract
            call to_real
            call sign_of
            ret  z                          ; zero has no sign
            ld   hl,accumulator+REAL_EXPONENT-1
            ld   a,(hl)
            xor  &80
            ld   (hl),a
            ret

op_subtract:
            ld   a,b
            or   c
            xor  INTEGER
            jr   nz,.real
            push hl
            sbc  hl,de
            jp   po,integer_fits
            pop  hl
.real:      call both_real
            ex   de,hl
            call MATHS_REVERSE_SUBTRACT
            jr   maths_result

op_multiply:
            ld   a,b
            or   c
            dec  a
            jr   nz,.real
            push hl
            push de
            call magnitudes
            push af
            ld   b,h
            ld   c,l
            call multiply
            sbc  a,a
            or   h                          ; bit 7 if the product is 32768 or more
            pop  bc
            pop  de
            jp   m,.too_large
            bit  7,b
            call nz,negate
            ld   c,INTEGER
            jr   integer_fits
.too_large: pop  hl
            ld   bc,INTEGER<<8|INTEGER
.real:      call both_real
            call MATHS_MULTIPLY
            jr   maths_result

integer_fits:
            pop  de
            ex   de,hl
            ret

op_divide:  call both_real
            call MATHS_DIVIDE
            call maths_result
            ld   a,(de)                     ; a quotient whose last byte is 0 was all but surely exact
            or   a
            ret  nz
            pace PACE_EXACT_QUOTIENT
            ret

op_power:   pace PACE_POWER
            call both_real
            call MATHS_POWER
            jump maths_result

op_quotient:
            call both_integer
            call divide
            jp   p,unsigned_result          ; -32768\-1 is a real
            ex   de,hl
            jr   op_mod.negative

op_mod:     call both_integer
            push hl
            call divide
            pop  af                         ; the remainder has the sign of the left side
            rla
            jr   nc,.done
.negative:  call negate
.done:      ex   de,hl
            ld   c,INTEGER
            ret

            macro bitwise operation
            call both_integer
            ld   a,h
            operation d
            ld   d,a
            ld   a,l
            operation e
            ld   e,a
            ret
            endm

op_and:     bitwise and
op_or:      bitwise or
op_xor:     bitwise xor

; magnitudes
; In:       HL, DE = signed integers
; Out:      both without their signs; bit 7 of A and the sign flag set if those differed
; Corrupts: A and the other flags
magnitudes: ld   a,h
            xor  d
            push af
            call absolute
            ex   de,hl
            call absolute
            ex   de,hl
            pop  af
            ret

; divide
; In:       HL, DE = signed dividend and divisor
; Out:      DE = the quotient and HL = the remainder, without signs; the sign flag is the quotient's
; Corrupts: A, BC
divide:     ld   a,d
            or   e
            ld   a,ERROR_DIVISION
            jump z,error                    ; unlike a real division, it stops the program
            call magnitudes
            push af
            ld   a,l
            ld   l,h
            ld   h,0
            ld   bc,8<<8|0
            or   a
            sbc  hl,de
            add  hl,de
            jr   c,.bit                     ; a quotient of one byte takes half the steps
            ld   c,a
            ld   a,l
            ld   l,h
            ld   b,16
.bit:       sla  c                          ; AC is the dividend, and takes in the quotient
            rla
            adc  hl,hl
            sbc  hl,de
            jr   nc,.goes
            add  hl,de
            dec  c
.goes:      inc  c
            djnz .bit
            ld   d,a
            ld   e,c
            pop  af
            ret

; multiply
; In:       DE, BC = unsigned factors. It is quickest when DE is small
; Out:      HL = the product; carry if that needs more than 16 bits
; Corrupts: A, DE
multiply:   ld   hl,0
            push bc
.bit:       srl  d
            rr   e
            jr   nc,.clear
            add  hl,bc
            jr   c,.done
.clear:     ld   a,d
            or   e
            jr   z,.done                    ; no bits are left
            sla  c
            rl   b
            jr   nc,.bit                    ; else a bit that is left would overflow
.done:      pop  bc
            ret
