; Lingering in the lower ROM, for the delays of ../pace.asm.

; Let up to a millisecond pass.
; Corrupts: AF
            macro kl_linger microseconds
            if   microseconds
            ld   a,microseconds / 4
.round:     dec  a
            jr   nz,.round
            endif
            endm
