; Random numbers. Listings that never call RANDOMIZE play the same game each time, so the sequence is the one that
; the original was seen to give: with the state's halves lo and hi, the next state is
;   lo * REAL_LOW_FACTOR + hi * REAL_HIGH_FACTOR * 65536 + REAL_INCREMENT, modulo 2^32.
REAL_LOW_FACTOR     equ &8965
REAL_HIGH_FACTOR    equ &F56C
REAL_INCREMENT      equ &6C078965
REAL_FIRST_STATE    equ &89656C07

; real_reset_seed: start the sequence as at power-on.
; Corrupts: DE
real_reset_seed:
            ld   de,REAL_FIRST_STATE & &FFFF
            ld   (real_state),de
            ld   de,REAL_FIRST_STATE >> 16
            ld   (real_state+2),de
            ret

; real_seed: start the sequence from the first state XOR the mantissa of x, as it is stored. Zero's counts as 0.
; Corrupts: AF, B, DE
real_seed:  call real_reset_seed
            call real_sign
            ret  z
            push hl
            ld   de,real_state
            ld   b,4
.byte:      ld   a,(de)
            xor  (hl)
            ld   (de),a
            inc  hl
            inc  de
            djnz .byte
            pop  hl
            ret

; real_random: step the state, and x = state / 2^32. real_last_random does not step.
; Corrupts: AF, BC, DE, IX, IY
real_random:
            push hl
            ld   bc,(real_state+2)
            ld   de,REAL_HIGH_FACTOR
            call real_word_product
            ld   bc,REAL_INCREMENT >> 16
            add  hl,bc
            push hl
            ld   bc,(real_state)
            ld   de,REAL_LOW_FACTOR
            call real_word_product
            ld   bc,REAL_INCREMENT & &FFFF
            add  hl,bc
            ld   (real_state),hl
            pop  hl
            adc  hl,de
            ld   (real_state+2),hl
            pop  hl
real_last_random:
            ld   (wide_result),hl
            xor  a
            ld   (wide_x+WIDE_SIGN),a
            ld   h,a
            ld   l,a
            ld   de,(real_state)
            ld   bc,(real_state+2)
            ld   iy,REAL_BIAS
            jp   wide_end_registers

; real_word_product: DEHL = DE * BC, unsigned.
; Corrupts: AF
real_word_product:
            ld   hl,0
            ld   a,16
.bit:       add  hl,hl
            rl   e
            rl   d
            jr   nc,.next
            add  hl,bc
            jr   nc,.next
            inc  de
.next:      dec  a
            jr   nz,.bit
            ret
