; |CPM: starting a boot sector, and the way into the firmware for it and for all that it loads.

CPM_BOOT_SECTOR equ &41
CPM_BOOT_ADDRESS equ &100
CPM_WORKSPACE   equ &AC48           ; of which all below CPM_RAM is the program's
CPM_RAM         equ &AD33           ; a boot sector's stack comes down from here
CPM_JUMPS       equ &BE80
CPM_SECTOR      equ CPM_WORKSPACE+DOS_BIAS+DOS_SECTOR

; dos_cpm: |CPM. The sector is tried first, while there is still a BASIC to go back to.
dos_cpm:    call dos_plain_command
            call dos_forget
            dos_address DOS_SECTOR
            call cpm_read_boot_sector
            jr   nc,.failed
            ld   a,(hl)
            ld   bc,DOS_SECTOR_SIZE
.blank:     cpi
            jr   nz,.restart
            jp   pe,.blank
.failed:    ld   hl,dos_no_boot
            ld   a,DOS_BAD_COMMAND
            jump dos_complain
.restart:   call KL_CURR_SELECTION
            ld   c,a
            ld   hl,cpm_start
            jp   MC_START_PROGRAM

; cpm_read_boot_sector: read it from drive A.
; In:       HL = where
; Out:      as for &84
; Corrupts: AF, C, DE
cpm_read_boot_sector:
            ld   de,0
            ld   c,CPM_BOOT_SECTOR
            jump fdc_read_sector

; cpm_start: the foreground program that lays out RAM for a boot sector, and runs it with this ROM on. Never returns.
cpm_start:  ld   hl,(dos_workspace)
            push hl
            call KL_CURR_SELECTION
            ld   c,a
            ld   de,CPM_BOOT_ADDRESS
            ld   hl,CPM_WORKSPACE+DOS_WORK_SIZE-1
            call KL_INIT_BACK
            pop  hl
            ld   (dos_workspace),hl         ; loaders start the disc ROM again where it was
            ld   iy,CPM_WORKSPACE+DOS_BIAS
            call dos_undo_redirect          ; files would need the part of the workspace that is given away

            ld   hl,fdc_jumps
            ld   de,CPM_JUMPS
            ld   bc,fdc_jumps_end-fdc_jumps
            ldir
            ld   hl,cpm_more_jumps
            ld   c,cpm_more_jumps.end-cpm_more_jumps
            ldir
            ld   hl,cpm_image
            ld   de,CPM_RAM
            ld   c,CPM_IMAGE_SIZE
            ldir
            di
            exx
            ld   (cpm_rom_state),bc
            exx
            ld   hl,(INTERRUPT_ENTRY+1)
            ld   (cpm_interrupt.kernel),hl
            ld   hl,cpm_interrupt
            ld   (INTERRUPT_ENTRY+1),hl
            ei

            ld   hl,CPM_BOOT_ADDRESS
            call cpm_read_boot_sector
            jp   nc,RESET_ENTRY
            ld   sp,CPM_RAM
            ld   iy,CPM_WORKSPACE
            ld   bc,bios_jumps
            jp   (hl)

; The jumps that follow those of the commands &81 to &89. There is no serial port.
cpm_more_jumps:
            jp   cpm_enter_firmware
            jp   bios_set_register_save
            jp   bios_nothing               ; SET SIO
            jp   bios_set_command_buffer
            rept 2
            jp   bios_true                  ; a port's IN STATUS, IN, OUT STATUS and OUT
            jp   bios_no_input
            jp   bios_true
            jp   bios_nothing
            endr
.end:

; What follows runs in RAM, as interrupts come whichever ROM is on.
cpm_image:  phase CPM_RAM

; cpm_interrupt: serve an interrupt for a program that may be using the alternate registers.
; Corrupts: nothing
cpm_interrupt:
            call cpm_enter_firmware
.kernel:    dw   0
            ret

; cpm_enter_firmware: ENTER FIRMWARE. Call the address that follows the call, on the firmware's stack and with its alternate
; registers. A program whose B' still names the gate array is taken to share BC' with the firmware, so it may also call the
; jumpblock directly.
; In, Out:  AF, BC, DE, HL, IX and IY pass both ways. Interrupts are left on
; Corrupts: what the routine does
cpm_enter_firmware:
            di
            ld   (cpm_stack),sp
            push af
            ld   a,(cpm_stack+1)
            sub  hi(KL_VARIABLES)
            cp   hi(KL_STACK-KL_VARIABLES)
            jr   c,.stacked                 ; inside the firmware already
            pop  af
            ld   sp,KL_STACK
            push af
.stacked:   pop  af
            exx
            ex   af,af'
            push af
            push de
            push hl
            push bc
            ld   hl,(cpm_stack)
            push hl
            call .call
            di
            exx
            ex   af,af'
            ld   (cpm_rom_state),bc
            pop  hl
            ld   (cpm_stack),hl
            pop  hl                         ; the program's BC'
            ld   a,h
            cp   IO_GATE_ARRAY
            jr   z,.shared
            ld   b,h
            ld   c,l
.shared:    pop  hl
            pop  de
            pop  af
            ld   sp,(cpm_stack)
            jr   .leave
.call:      ld   e,(hl)                     ; step the return address over the word
            inc  hl
            ld   d,(hl)
            inc  de
            inc  de
            ld   (hl),d
            dec  hl
            ld   (hl),e
            ex   de,hl
            dec  hl
            ld   d,(hl)
            dec  hl
            ld   e,(hl)
            push de
            ld   a,b
            xor  IO_GATE_ARRAY              ; which leaves carry' clear
            jr   z,.leave
            ld   bc,(cpm_rom_state)
.leave:     ex   af,af'
            exx
            ei
            ret

cpm_stack:  dw   0                          ; the program's, while interrupts are off
cpm_rom_state:
            dw   0                          ; the firmware's BC'
bios_register_save:
            db   0
bios_drive: db   0                          ; the record to be read or written
bios_track: db   0
bios_record:
            db   0
bios_dma:   dw   BIOS_DEFAULT_DMA
bios_held:  db   BIOS_NO_DRIVE,0,0          ; the drive, track and sector in CPM_SECTOR
bios_dirty: db   0                          ; not 0: it has yet to be written
bios_typed_left:
            db   0                          ; of the command buffer
bios_typed_next:
            dw   0
CPM_IMAGE_SIZE  equ $-CPM_RAM
            assert $ <= CPM_WORKSPACE+DOS_BIAS+DOS_FAR_ENTRY,"the code in RAM overflows"
            dephase
