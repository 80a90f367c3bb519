; All that programs know by its address: the ROM's header, and the places in AMSDOS that loaders call or read without
; asking the kernel. The 8K in which AMSDOS has its code holds only these jumps and tables, and ours follows.

; Go on at an address. A stray call into the gap must not slide into the next entry, which may write to the disc. It
; meets RST &38, by which Typein knows it, and then returns.
            macro dos_gap_to address
            if   (address) > $
            ds   (address)-$-1,&FF
            ret
            endif
            endm

            db   1,0,5,0                    ; a background ROM; mark, version (Discology reads it), modification
            dw   dos_names
            jp   dos_start
            jp   dos_cpm
            jp   dos_disc
            jp   dos_disc_in
            jp   dos_disc_out
            jp   dos_tape
            jp   dos_tape_in
            jp   dos_tape_out
            jp   dos_a
            jp   dos_b
            jp   dos_drive
            jp   dos_user
            jp   dos_dir
            jp   dos_era
            jp   dos_ren
fdc_jumps:  jp   fdc_set_messages
            jp   fdc_set_timings
            jp   fdc_select_format
            jp   fdc_read_sector
            jp   fdc_write_sector
            jp   fdc_format_track
            jp   fdc_move_head
            jp   fdc_drive_status
            jp   fdc_set_retries
fdc_jumps_end:

            dos_gap_to &C072
dos_names:  dc   "CPM ROM"                  ; Le Necromancien compares this name, at this address
            dc   "CPM"
            dc   "DISC"
            dc   "DISC.IN"
            dc   "DISC.OUT"
            dc   "TAPE"
            dc   "TAPE.IN"
            dc   "TAPE.OUT"
            dc   "A"
            dc   "B"
            dc   "DRIVE"
            dc   "USER"
            dc   "DIR"
            dc   "ERA"
            dc   "REN"
            db   &81,&82,&83,&84,&85,&86,&87,&88,&89
            db   0

; CP/M 2.2's BIOS. A boot sector finds this address in BC.
            dos_gap_to &C17F
bios_jumps: jp   bios_warm_boot
            jp   bios_warm_boot
            jp   bios_const
            jp   bios_conin
            jp   bios_conout
            jp   bios_list
            jp   bios_nothing               ; PUNCH
            jp   bios_no_input              ; READER
            jp   bios_home
            jp   bios_seldsk
            jp   bios_settrk
            jp   bios_setsec
            jp   bios_setdma
            jp   bios_read
            jp   bios_write
            jp   bios_listst
            jp   bios_sectran
BIOS_JUMPS_SIZE equ $-bios_jumps

            macro dos_pin address,routine
            dos_gap_to address
            jp   routine
            endm

            dos_pin &C56C,fdc_read_id               ; Bobby Bearing, Nemesis
            dos_pin &C581,fdc_select_format
            dos_pin &C603,fdc_set_retries
            dos_pin &C60D,fdc_set_timings
            dos_pin &C630,fdc_drive_status
            dos_pin &C64E,fdc_write_sector
            dos_pin &C652,fdc_format_track
            dos_pin &C666,fdc_read_sector
            dos_pin &C6E5,fdc_take_data             ; with the four from &C91C: APB, Guadalcanal, Lee Enfield
            dos_pin &C763,fdc_move_head
            dos_pin &C766,fdc_move_head             ; Discology
            dos_pin &C91C,fdc_finish_command
            dos_pin &C947,fdc_drain
            dos_pin &C95C,fdc_send
            dos_pin &C976,fdc_hold_motor

; Captain Blood copies the SYSTEM format's parameters from &CA43 to a drive, and then reads sectors. Only the fields that
; the sector commands use are there: no image may share a run of bytes with Amstrad's, and the whole table would be one.
            dos_gap_to &CA43+DPB_FIRST
fdc_system_sectors:
            db   &41,9,&2A,&52,&E5,2,4      ; first sector, sectors, two gaps, filler, size code, records in a sector
            db   0,0,0                      ; nothing is known of the drive

            dos_pin &CA72,fdc_set_messages
            dos_gap_to &E000
