; Starting the machine, and handing it to a foreground program.

KL_STACK            equ &C000
KL_FIRST_FREE       equ &0040       ; the memory that a foreground program is given
KL_LAST_FREE        equ &ABFF
KL_LAST_FOREGROUND  equ &B0FF
MC_CRTC_REGISTERS   equ 14

; Set up the chips from nothing, and start BASIC.
kl_cold_start:
            di
            ld   b,IO_PPI_B
            in   a,(c)
            and  &10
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
            jr   kl_restart

; MC BOOT PROGRAM: quieten the firmware, load a program and start it. If that fails, restart the foreground ROM.
; In: HL = loader, called with the upper ROM on and the lower off; it returns cy and HL = entry.  Never returns.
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
            jr   c,mc_start_program
            pop  bc
            pop  hl
            ld   c,b
            ld   de,kl_load_failed
            jr   kl_restart

; MC START PROGRAM: reset the firmware and run a foreground program. If it returns, the machine is reset.
; In: HL = entry (0: BASIC), C = its ROM byte.  Never returns.
mc_start_program:
            ld   de,kl_no_message

; The same, printing the message at DE first.
kl_restart: di
            im   1
            ld   sp,KL_STACK
            exx
            ld   bc,IO_PPI_CONTROL << 8 | PPI_A_OUTPUT
            out  (c),c
            xor  a
            ld   bc,IO_DISC_MOTOR
            out  (c),a
            ld   b,IO_PRINTER
            out  (c),a
            ld   b,IO_ROM_SELECT
            out  (c),a
            ld   bc,IO_GATE_ARRAY << 8 | GA_RAM_BANKS
            out  (c),c
            ex   af,af'             ; carry' is clear outside the interrupt
            call kl_prepare_ram
            ld   bc,IO_GATE_ARRAY << 8 | GA_AT_RESET
            out  (c),c
            exx
            ld   a,h
            or   l
            jr   nz,.given
            ld   hl,KL_ROM_ENTRY
            ld   c,a
.given:     ld   (kl_program),hl
            ld   a,c
            ld   (kl_program + 2),a
            cp   KL_BOTH_ON
            jr   nc,.packs
            ld   (kl_foreground_rom),a
.packs:     push de
            call jump_restore
            call km_initialise
            call snd_reset
            call scr_initialise
            call txt_initialise
            call gra_initialise
            call cas_initialise
            call real_reset_seed
            ei
            pop  hl
            call txt_print_message
            ld   de,KL_FIRST_FREE
            ld   hl,KL_LAST_FREE
            ld   bc,KL_LAST_FOREGROUND
            rst  FAR_CALL
            dw   kl_program
            rst  RESET_ENTRY

; Clear the firmware's variables, and put in RAM all that an interrupt needs.
; Corrupts: AF, BC, DE, HL
kl_prepare_ram:
            ld   hl,KL_VARIABLES
            ld   de,KL_VARIABLES + 1
            ld   bc,KL_VARIABLES_END - KL_VARIABLES - 1
            ld   (hl),0
            ldir
            ld   hl,kl_high_image   ; DE is now its place
            ld   bc,KL_HIGH_SIZE
            ldir
            ld   h,b                ; from the ROM to the RAM beneath it
            ld   l,b
            ld   d,b
            ld   e,b
            ld   c,KL_RESTARTS_SIZE
            ldir
            ld   a,&C7              ; RST 0
            ld   (USER_RESTART),a
            call kl_scan_needed
            ld   de,TXT_DRAW_CURSOR
            ld   c,KL_INDIRECTIONS_SIZE
            jump kl_restore_indirections

mc_crtc_50_hz:
            db   63,40,46,&8E,38,0,25,30,0,7,0,0,&30,0
mc_crtc_60_hz:
            db   63,40,46,&8E,31,6,25,27,0,7,0,0,&30,0

kl_load_failed:
            db   "The program did not load",13,10
kl_sign_on: db   13,10," Typein free firmware for the CPC",13,10,10
kl_no_message:
            db   0
