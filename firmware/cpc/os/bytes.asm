; Small helpers that all the packs share.

KL_SCRATCH_SIZE     equ 32

; In: HL, A.  Out: HL = HL + A.  Corrupts: AF
kl_add_a_to_hl:
            add  a,l
            ld   l,a
            ret  nc
            inc  h
            ret

; In: HL = first byte, B = count.  Out: HL = just past them, B = 0.  Corrupts: nothing
kl_zero_bytes:
            ld   (hl),0
            inc  hl
            djnz kl_zero_bytes
            ret

; Exchange two blocks.
; In: HL, DE = the blocks, B = their size.  Corrupts: A, BC, DE, HL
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
