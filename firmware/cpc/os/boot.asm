; Starting the machine, and handing it to a foreground program.

KL_STACK            equ &C000
KL_FIRST_FREE       equ &0040       ; the memory that a foreground program is given
KL_LAST_FREE        equ &ABFF
KL_LAST_FOREGROUND  equ &B0FF
MC_CRTC_REGISTERS   equ 14

; Some loaders search the ROM from &0600 for the first byte &44, take it for the call of kl_restore_kernel, and so find
; JUMP RESTORE in the call after it (Barbarian II, Fighter Bomber). These tables hold no &44, and keep other code away.
            org  MC_START_PROGRAM_ADDRESS - 2 * MC_CRTC_REGISTERS
            assert $ <= &0600,"code could bring a byte &44 before the call"
mc_crtc_50_hz:
            db   63,40,46,&8E,38,0,25,30,0,7,0,0,&30,0
mc_crtc_60_hz:
            db   63,40,46,&8E,31,6,25,27,0,7,0,0,&30,0

; MC START PROGRAM: reset the firmware and run a foreground program. If it returns, the machine is reset. It needs nothing
; in RAM.
; In:       HL = entry (0: BASIC), C = its ROM byte. Never returns.
mc_start_program:
            ld   de,0

; kl_restart: the same, printing the message at DE first, unless DE is 0.
kl_restart: di
            ld   sp,KL_STACK
            exx
            ld   bc,IO_GATE_ARRAY << 8 | GA_RAM_BANKS
            out  (c),c
            call kl_restore_kernel
            call jump_restore
            call kl_quieten
            exx
            ld   a,h
            or   l
            jr   nz,.given
            ld   hl,KL_ROM_ENTRY
            ld   c,a
.given:     ld   (kl_program),hl
            ld   a,c
            ld   (kl_program + 2),a
            call kl_exchange_rom    ; even 252-255, which Bactron reads back and starts itself with
            ld   a,(kl_program + 2)
            cp   KL_BOTH_ON
            jr   nc,.packs
            ld   (kl_foreground_rom),a
.packs:     push de
            call km_initialise
            call snd_reset
            call scr_initialise
            call txt_initialise
            call gra_initialise
            call cas_initialise
            call real_reset_seed
            ei
            pop  hl
            ld   a,h
            or   l
            call nz,txt_print_message
            ld   de,KL_FIRST_FREE
            ld   hl,KL_LAST_FREE
            ld   bc,KL_LAST_FOREGROUND
            rst  FAR_CALL
            dw   kl_program
            rst  RESET_ENTRY

; kl_quieten: bring the chips and all the firmware's variables to rest, ready for the first interrupt.
; In:       the alternate set in use
; Out:      BC and carry' as the kernel keeps them
; Corrupts: AF, DE, HL
kl_quieten: im   1
            ld   hl,KL_VARIABLES
.page:      ld   b,0
            call kl_zero_bytes
            ld   a,h
            cp   hi(KL_VARIABLES_END)
            jr   nz,.page
            call kl_scan_needed
            ld   de,TXT_DRAW_CURSOR
            ld   c,KL_INDIRECTIONS_SIZE
            call kl_restore_indirections
            ld   bc,IO_PPI_CONTROL << 8 | PPI_A_OUTPUT
            out  (c),c
            xor  a
            ld   bc,IO_DISC_MOTOR
            out  (c),a
            ld   b,IO_PRINTER
            out  (c),a
            ex   af,af'
            ld   bc,IO_GATE_ARRAY << 8 | GA_AT_RESET
            out  (c),c
            ret

; kl_cold_start: set up the CRTC from nothing, and start BASIC. Never returns.
kl_cold_start:
            di
            ld   b,IO_PPI_B
            in   a,(c)
            and  &10                ; the link for 50 Hz
            ld   hl,mc_crtc_50_hz
            jr   nz,.program
            ld   hl,mc_crtc_60_hz
.program:   xor  a
.register:  ld   b,IO_CRTC_SELECT
            out  (c),a
            inc  b
            ld   e,(hl)
            out  (c),e
            inc  hl
            inc  a
            cp   MC_CRTC_REGISTERS
            jr   nz,.register
            ld   hl,0
            ld   de,kl_sign_on
            jump kl_restart

; MC BOOT PROGRAM: quieten the firmware, load a program and start it. If that fails, restart the foreground ROM.
; In:       HL = loader, called with the upper ROM on and the lower off; it returns cy and HL = entry.  Never returns.
mc_boot_program:
            ld   sp,KL_STACK
            push hl
            call snd_reset
            call kl_choke_off
            pop  hl
            push de
            push bc
            push hl
            call km_reset
            call txt_reset
            call scr_reset
            call gra_reset
            call mc_reset_printer
            pop  hl
            ld   c,KL_UPPER_ON
            call kl_far_pchl
            ld   c,KL_BOTH_OFF
            jump c,mc_start_program
            pop  bc
            pop  hl
            ld   c,b
            ld   de,kl_load_failed
            jump kl_restart

kl_load_failed:
            db   "The program did not load",13,10
kl_sign_on: db   13,10," Typein free firmware for the CPC",13,10,10,0
