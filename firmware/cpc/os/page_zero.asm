; The restarts, and the routine at &0044 that puts the kernel in RAM.

KL_RESTARTS_SIZE    equ &40         ; copied to RAM, so that they work whichever ROMs are on
KL_USER_ROM_STATE   equ &2B

            org  RESET_ENTRY

; RESET: turn the lower ROM on, and start from cold. Never returns.
kl_reset:   ld   bc,IO_GATE_ARRAY << 8 | GA_AT_RESET
            out  (c),c
            jp   kl_reset_entry
            org  LOW_JUMP
            jp   kl_low_jump
            jp   kl_low_pchl
            push bc
            ret
            org  SIDE_CALL
            jp   kl_side_call
            jp   kl_side_pchl
            push de
            ret
            org  FAR_CALL
            jp   kl_far_call
            jp   kl_far_pchl
            jp   (hl)
            ds   RAM_LAM - $,0
            jp   kl_ram_lam
            jp   kl_far_icall
            ds   FIRM_JUMP - $,0
            jp   kl_firm_jump
            ds   USER_RESTART - $,0
            jp   kl_user_restart
            ds   INTERRUPT_ENTRY - $,0
            jp   kl_interrupt
            ret                     ; EXT INTERRUPT
            ds   KL_RESTARTS_SIZE - $,0

            org  &0044

; kl_restore_kernel: put the restarts and the kernel's code back in RAM, and clear the kernel's variables. Loaders that
; have overwritten them call this by its address, as After Burner's does. It needs nothing in RAM but a stack.
; In:       interrupts off, and the lower ROM on
; Corrupts: AF, BC, DE, HL
kl_restore_kernel:
            ld   hl,KL_RAM
            ld   b,kl_ram_end - KL_RAM
            call kl_zero_bytes
            ld   l,lo(kl_scan_countdown)
            ld   (hl),KL_LONGEST_SCAN_WAIT ; the key manager may not be fit to run yet
            ld   h,b                ; from the ROM to the RAM beneath it
            ld   l,b
            ld   d,b
            ld   e,b
            ld   c,KL_RESTARTS_SIZE
            ldir
            ld   a,KL_OPCODE_RST_0
            ld   (USER_RESTART),a
            ld   hl,kl_high_image
            ld   de,KL_U_ROM_ENABLE
            ld   bc,KL_HIGH_SIZE
            ldir
            ret

; A jump to a routine, at a given address. The layout files list them.
; Listings CALL &BC00 and &BD23 by mistake. On the original the address bytes of those entries are harmless
; instructions, and the call runs on into the next entry. So are &010A and &010D: LD A,(BC) or DEC C, then ADD A,C.
            macro kl_pin address,entry,routine
            org  address
entry:      jp   routine
            endm
