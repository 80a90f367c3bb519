; Small helpers that all the packs share.

KL_SCRATCH_SIZE     equ 32

            fit
; kl_add_a_to_hl: index a table.
; In:       HL, A
; Out:      HL = HL + A
; Corrupts: AF
kl_add_a_to_hl:
            add  a,l
            ld   l,a
            ret  nc
            inc  h
            ret
            endfit

            fit
; kl_zero_bytes: clear a block.
; In:       HL = first byte, B = count
; Out:      HL = just past them, B = 0
; Corrupts: nothing
kl_zero_bytes:
            ld   (hl),0
            inc  hl
            djnz kl_zero_bytes
            ret
            endfit

            fit
; kl_swap_bytes: exchange two blocks.
; In:       HL, DE = the blocks, B = their size
; Corrupts: A, BC, DE, HL
kl_swap_bytes:
            ld   a,(de)
            ld   c,(hl)
            ld   (hl),a
            ld   a,c
            ld   (de),a
            inc  hl
            inc  de
            djnz kl_swap_bytes
            ret
            endfit

            fit
; kl_put_word: store a word.
; In:       DE = the word, HL = where
; Out:      HL = just past it
; Corrupts: nothing
kl_put_word:
            ld   (hl),e
            inc  hl
            ld   (hl),d
            inc  hl
            ret
            endfit

            fit
; kl_get_pair: fetch two words that are neighbours (kl_get_pair), or one (kl_get_word).
; In:       HL -> them
; Out:      DE = the first; HL = the second, or just past the only one
; Corrupts: nothing
kl_get_pair:
            call kl_get_word
            push de
            call kl_get_word
            ex   de,hl
            pop  de
            ret
kl_get_word:
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            ret
            endfit

            fit
; kl_keep_registers: run the rest of the caller, which does not get HL, and then give its own caller BC, DE and HL back.
; Corrupts: nothing
kl_keep_registers:
            ex   (sp),hl
            push de
            push bc
            call PCHL_INSTRUCTION
            pop  bc
            pop  de
            pop  hl
            ret
            endfit

            fit
; kl_multiply: multiply and add.
; In:       BC, DE, HL unsigned
; Out:      HLDE = BC * DE + HL
; Corrupts: AF
kl_multiply:
            ld   a,16
.bit:       or   a
            bit  0,e
            jr   z,.shift
            add  hl,bc
.shift:     rr   h
            rr   l
            rr   d
            rr   e
            dec  a
            jr   nz,.bit
            ret
            endfit

            fit
; kl_divide: divide.
; In:       HLDE, BC unsigned, with HL < BC
; Out:      DE = HLDE / BC, HL = the remainder
; Corrupts: AF
kl_divide:  ld   a,h
            or   l
            or   d
            ld   a,16
            jr   nz,.bit
            ld   d,e                ; a byte needs only half the rounds
            ld   e,l
            rra
.bit:       sla  e
            rl   d
            adc  hl,hl
            jr   c,.over
            sbc  hl,bc
            jr   nc,.one
            add  hl,bc
            jr   .next
.over:      or   a
            sbc  hl,bc
.one:       inc  e
.next:      dec  a
            jr   nz,.bit
            ret
            endfit
