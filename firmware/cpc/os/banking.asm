; The part of the kernel that switches ROMs, and so must run in RAM: it is copied to &B900.
; BC' always holds the gate array's port and its ROM and mode byte. With interrupts off, DE', HL' and A' are scratch.
; Every routine here that changes the ROM state returns with interrupts on.

            fit
kl_high_image:
            phase KL_U_ROM_ENABLE
            jp   kl_u_rom_enable
            jp   kl_u_rom_disable
            jp   kl_l_rom_enable
            jp   kl_l_rom_disable
            jp   kl_rom_restore
            jp   kl_rom_select
            jp   kl_curr_selection
            jp   kl_probe_rom
            jp   kl_rom_deselect
            jp   kl_ldir
            jp   kl_lddr
            jp   kl_poll_synchronous
            ds   KL_SCAN_NEEDED - $,0

; KL SCAN NEEDED: scan the keys at the next interrupt.
; Corrupts: HL
kl_scan_needed:
            ld   hl,kl_scan_countdown
            ld   (hl),1
            ret

; KL CURR SELECTION.
; Out:      A = the selected upper ROM
; Corrupts: nothing
kl_curr_selection:
            ld   a,(kl_selected_rom)
            ret

            if   BASIC_VERSION == 11
            ds   &B939 - $,0            ; where the 464 has it: programs for that machine work here too
            jr   kl_interrupt
            endif
            ds   KL_INTERRUPT_ADDRESS - $,0

; INTERRUPT: count time, and go into the ROM only if something is due. The gate array withdraws its request when it is
; acknowledged, and expansion hardware does not. So interrupts are let in for one instruction with carry' set: one that
; comes in then is external.
; Corrupts: AF', DE', HL'
; Time:     63 us when nothing is due
kl_interrupt:
            di
            ex   af,af'
            jr   c,.external
            exx
            scf
            ei
            ex   af,af'
            di
            ex   af,af'
            ld   hl,kl_time - 1
.count:     inc  l
            inc  (hl)
            jr   z,.count
            ld   hl,kl_scan_countdown
            dec  (hl)
            jr   z,.serve
            ld   a,IO_PPI_B
            in   a,(0)
            and  1
            ld   l,lo(kl_fast_list + 1)
            or   (hl)
            ld   l,lo(kl_async_queue + 1)
            or   (hl)
            ld   l,lo(snd_active)
            or   (hl)
            jr   nz,.serve
            ex   af,af'
            exx
            ei
            ret
.serve:     ld   d,c
            res  GA_LOWER_OFF_BIT,c
            set  GA_UPPER_OFF_BIT,c
            out  (c),c
            jp   kl_serve_interrupt
.external:  ld   a,c
            ld   e,c
            set  GA_LOWER_OFF_BIT,e
            out  (c),e
            pop  hl                 ; the first entry was for the same request, and is abandoned
            push af
            push bc
            call EXT_INTERRUPT
            pop  bc
            pop  af
            jp   kl_leave

; KL POLL SYNCHRONOUS: does an event above the present priority wait?
; Out:      cy if so
; Corrupts: AF
kl_poll_synchronous:
            ld   a,(kl_sync_pending)
            or   a
            ret  z
            push hl
            ld   hl,(kl_sync_queue)
            inc  hl
            inc  hl
            inc  hl
            ld   a,(kl_priority)
            cp   (hl)
            pop  hl
            ret

; KL U ROM ENABLE, KL U ROM DISABLE, KL L ROM ENABLE, KL L ROM DISABLE.
; Out:      A = the previous ROM state
; Corrupts: nothing
kl_u_rom_enable:
            di
            exx
            ld   a,c
            res  GA_UPPER_OFF_BIT,c
            jr   kl_send_state
kl_u_rom_disable:
            di
            exx
            ld   a,c
            set  GA_UPPER_OFF_BIT,c
            jr   kl_send_state
kl_l_rom_enable:
            di
            exx
            ld   a,c
            res  GA_LOWER_OFF_BIT,c
            jr   kl_send_state
kl_l_rom_disable:
            di
            exx
            ld   a,c
            set  GA_LOWER_OFF_BIT,c
            jr   kl_send_state

; KL ROM RESTORE: go back to a ROM state.
; In:       A = the state
; Corrupts: AF
kl_rom_restore:
            di
            exx
            xor  c
            and  GA_ROMS_OFF
            xor  c
            ld   c,a

; kl_send_state: send C to the gate array, and return to the caller's registers with interrupts on.
; In:       the alternate set in use, and interrupts off
; Corrupts: nothing
kl_send_state:
            out  (c),c
            exx
            ei
            ret

; KL PROBE ROM: read a ROM's header.
; In:       C = ROM
; Out:      A = class, L = mark, H = version
; Corrupts: F, B
kl_probe_rom:
            call kl_rom_select
            ld   a,(KL_ROM_CLASS)
            ld   hl,(KL_ROM_MARK)

; KL ROM DESELECT: undo KL ROM SELECT.
; In:       B, C as it gave them
; Out:      C = the ROM that was selected
; Corrupts: nothing
kl_rom_deselect:
            push af
            ld   a,b
            call kl_rom_restore
            call kl_exchange_rom
            pop  af
            ret

; KL ROM SELECT: select an upper ROM and turn it on.
; In:       C = ROM
; Out:      C = the previous ROM, B = the previous state
; Corrupts: A
kl_rom_select:
            call kl_u_rom_enable
            ld   b,a

; kl_exchange_rom: select an upper ROM, whether it is on or not.
; In:       C = ROM to select
; Out:      C = the previous one
; Corrupts: A
kl_exchange_rom:
            ld   a,(kl_selected_rom)
            push af
            ld   a,c
            ld   (kl_selected_rom),a
            push bc
            ld   b,IO_ROM_SELECT
            out  (c),c
            pop  bc
            pop  af
            ld   c,a
            ret

; KL LDIR, KL LDDR: the instructions, with both ROMs off.
; In, Out:  F, BC, DE, HL as theirs
; Corrupts: nothing
kl_ldir:    call kl_without_roms
            ldir
            ret
kl_lddr:    call kl_without_roms
            lddr
            ret

; RAM LAM: read RAM, whichever ROMs are on.
; In:       HL = address
; Out:      A
; Corrupts: nothing
kl_ram_lam: di
            push hl
            exx
            pop  hl
            call kl_read_ram
            exx
            ei
            ret

; kl_read_ram: the same with interrupts off, which they stay, and the alternate set in use.
; In:       HL = address
; Out:      A
; Corrupts: E
kl_read_ram:
            ld   e,c
            set  GA_LOWER_OFF_BIT,e
            set  GA_UPPER_OFF_BIT,e
            out  (c),e
            ld   a,(hl)
            out  (c),c
            ret

; USER RESTART, when the lower ROM is on: note the ROM state, and take the restart again in RAM.
; Corrupts: nothing
kl_user_restart:
            push af
            call kl_l_rom_disable
            ld   (KL_USER_ROM_STATE),a
            pop  af
            jp   USER_RESTART

; FIRM JUMP: jump to the inline address with the lower ROM on, and turn it off afterwards. All registers pass.
; Time:     51 us with the restart
kl_firm_jump:
            di
            exx
            pop  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            res  GA_LOWER_OFF_BIT,c
            call .enter
            di
            exx
            set  GA_LOWER_OFF_BIT,c
            out  (c),c
            exx
            ei
            ret
.enter:     push de
            out  (c),c
            exx
            ei
            ret

; The calls into other ROMs. Each first gets its operand from one of the next two routines, which leave interrupts off
; and the caller's registers in the alternate set. They stay there until kl_enter gives them back.

; kl_operand_in_hl: take the caller's HL.
; Out:      HL = it, A = the caller's C
; Corrupts: F
kl_operand_in_hl:
            di
            ex   af,af'
            ld   a,c
            push hl
            exx
            pop  hl
            ret

; kl_operand_inline: take the word after the caller's restart, and step its return address over it.
; Out:      HL = the word
; Corrupts: AF, DE
kl_operand_inline:
            di
            ex   af,af'
            exx
            pop  de                 ; the way back, which lies above the restart's
            pop  hl
            ld   a,(hl)
            inc  hl
            inc  hl
            push hl
            push de
            dec  hl
            ld   h,(hl)
            ld   l,a
            ret

; KL SIDE PCHL, SIDE CALL: call the side address in HL, or inline. All other registers but IY pass.
; Corrupts: what the routine does
kl_side_pchl:
            call kl_operand_in_hl
            jr   kl_side_call.decode
kl_side_call:
            call kl_operand_inline
.decode:    ld   a,(kl_foreground_rom)
            ld   de,&4000
            dec  a
.count:     inc  a                  ; a ROM further for each 16K, until what is left lies in &C000-&FFFF
            or   a
            sbc  hl,de
            jr   nc,.count
            jr   kl_call_in_rom

; KL FAR ICALL, FAR CALL: call the far address that HL, or the inline word, points to. All registers pass, but for IY when a
; ROM is selected.
; Corrupts: what the routine does
kl_far_icall:
            call kl_operand_in_hl
            jr   kl_far_call.fetch
kl_far_call:
            call kl_operand_inline
.fetch:     ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            ld   a,(hl)
            ex   de,hl
            jr   kl_call_far

; KL FAR PCHL: the same for the routine at HL, with the ROM byte in C.
; Corrupts: what the routine does
kl_far_pchl:
            call kl_operand_in_hl

; kl_call_far: call HL with the ROM byte in A. Bytes 252-255 select no ROM: IY then passes both ways, which Skate Ball
; needs, and the call takes only six bytes of stack, which Deflektor needs.
kl_call_far:
            cp   KL_BOTH_ON
            jr   c,kl_call_in_rom
            add  a,a                ; their low bits are the gate array's
            add  a,a
            jr   kl_call_in_state

; kl_without_roms: run the rest of the caller with both ROMs off. All registers pass.
; Corrupts: nothing
kl_without_roms:
            di
            exx
            pop  hl
            ex   af,af'
            ld   a,GA_ROMS_OFF
            jr   kl_call_in_state

; KL LOW PCHL, LOW JUMP: jump to the low address in HL, or inline, and restore the ROM state afterwards. All registers pass.
; The whole jumpblock comes this way, so it fetches its own operand.
; Corrupts: what the routine does
; Time:     82 us with the restart
kl_low_pchl:
            call kl_operand_in_hl
            ld   a,h
            jr   kl_low_jump.decode
kl_low_jump:
            di
            ex   af,af'
            exx
            pop  de
            ld   a,(de)
            ld   l,a
            inc  de
            ld   a,(de)
.decode:    ld   d,a
            and  &3F
            ld   h,a
            xor  d                  ; the two ROM bits, on their way to the gate array's places
            rra
            rra
            rra
            rra

; kl_call_in_state: call HL with the ROM state in A, and return to the caller in the present one.
kl_call_in_state:
            push bc
            call kl_enter
            di
            exx
            ex   af,af'
            pop  hl
            ld   a,l
            jr   kl_leave

; kl_enter: give the caller's registers back with the ROM state in A, and go to HL (kl_enter) or return (kl_leave).
; Corrupts: nothing of the caller's
kl_enter:   push hl
kl_leave:   xor  c
            and  GA_ROMS_OFF
            xor  c                  ; which leaves carry' clear
            ld   c,a
            out  (c),c
            ex   af,af'
            exx
            ei
            ret

; kl_call_in_rom: call HL in ROM A, with IY at that ROM's workspace; then restore the ROMs and IY.
kl_call_in_rom:
            push iy
            ld   de,(kl_selected_rom - 1)
            ld   e,c
            push de
            ex   de,hl
            call .select
            call kl_workspace_slot
            ld   a,(hl)
            ld   iyl,a
            inc  hl
            ld   a,(hl)
            ld   iyh,a
            ex   de,hl
            ld   a,GA_LOWER_OFF
            call kl_enter
            di
            exx
            ex   af,af'
            pop  hl
            pop  iy
            ld   a,h
            call .select
            ld   a,l
            jr   kl_leave
.select:    ld   (kl_selected_rom),a
            ld   b,IO_ROM_SELECT
            out  (c),a
            ld   b,IO_GATE_ARRAY
            ret

; kl_workspace_slot: find where a ROM's workspace is noted.
; In:       A = ROM
; Out:      HL -> the address of its workspace
; Corrupts: AF
kl_workspace_slot:
            and  KL_ROMS - 1
            add  a,a
            add  a,lo(kl_workspaces)
            ld   l,a
            ld   h,hi(kl_workspaces)
            ret

KL_HIGH_SIZE        equ $ - KL_U_ROM_ENABLE
            assert $ <= KM_INITIALISE,"the kernel's RAM code overflows"
            dephase
            endfit

            if   BASIC_VERSION == 11
; KL BANK SWITCH: choose a RAM configuration.
; In:       A = 0-7
; Out:      A = the previous one
; Corrupts: F
kl_bank_switch:
            di
            exx
            ld   hl,kl_ram_banks
            ld   d,(hl)
            ld   (hl),a
            or   GA_RAM_BANKS
            out  (c),a
            ld   a,d
            exx
            ei
            ret
            endif
