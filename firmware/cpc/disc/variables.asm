; The disc ROM's RAM. Programs PEEK and POKE some of it, so those fields are where AMSDOS has them.

DOS_RECORD_SIZE equ 128
DOS_SECTOR_SIZE equ 512
DOS_BUFFER_SIZE equ 2048            ; what the caller lends to a stream
DOS_END_MARK    equ &1A

; Errors
DOS_WRONG_STATE equ &0E
DOS_END_OF_FILE equ &0F
DOS_BAD_COMMAND equ &10
DOS_EXISTS      equ &11
DOS_NOT_FOUND   equ &12
DOS_NO_ENTRY    equ &13
DOS_NO_BLOCK    equ &14
DOS_CHANGED     equ &15
DOS_READ_ONLY   equ &16
DOS_DRIVE_ERROR equ &40             ; plus the controller's status
DOS_REPORTED    equ &80

; A file control block (FCB): a drive, a directory entry, and the place in it. IX points at one.
FCB_DRIVE       equ 0
FCB_USER        equ 1
FCB_NAME        equ 2
FCB_TYPE        equ 10              ; the extension
FCB_EXTENT      equ 13
FCB_RECORDS     equ 16
FCB_BLOCKS      equ 17
FCB_NEXT        equ 33              ; the next record in this extent
FCB_HAS_TYPE    equ 34              ; not 0 if the name had a dot
FCB_SIZE        equ 36
DOS_ENTRY_SIZE  equ 32
DOS_FREE_ENTRY  equ &E5

; A file's header, beyond the fields that it shares with a tape's
DOS_LONG_LENGTH equ 64
DOS_CHECKSUM    equ 67
DOS_HEADER_SIZE equ 69

; A drive's parameters: CP/M's disc parameter block, extended
DPB_RECORDS     equ 0               ; on a track
DPB_LAST_BLOCK  equ 5
DPB_LAST_ENTRY  equ 7
DPB_RESERVED    equ 13              ; tracks
DPB_FIRST       equ 15              ; sector number
DPB_SECTORS     equ 16
DPB_GAP         equ 17
DPB_FORMAT_GAP  equ 18
DPB_FILLER      equ 19
DPB_SIZE_CODE   equ 20
DPB_TRACK       equ 22              ; where the head is
DPB_ALIGNED     equ 23              ; 0: that is not known
DPB_FIXED       equ 24              ; not 0: do not look at the disc to choose a format
DPB_CHECKS      equ 25              ; two vectors for CP/M
DPB_BLOCK_MAP   equ 41
DPB_SPACING     equ 64

; The workspace, which may lie anywhere. IY points 128 bytes into it, so as to reach twice as far.
DOS_WORK_SIZE   equ &500
DOS_BIAS        equ &80
DOS_DRIVE       equ &00-DOS_BIAS
DOS_USER        equ &01-DOS_BIAS
DOS_ACTIVE      equ &02-DOS_BIAS    ; the drive last logged in
DOS_INDEX       equ &03-DOS_BIAS    ; the directory entry in hand
DOS_LAST_BLOCK  equ &04-DOS_BIAS    ; no free block is lower
DOS_FIRST_BLOCK equ &05-DOS_BIAS    ; of the output file; 0 until it has one
DOS_SUM         equ &06-DOS_BIAS    ; of the directory as the output file last saw it; 0 if not known
DOS_MAP_VALID   equ &07-DOS_BIAS
DOS_IN_FCB      equ &08-DOS_BIAS
DOS_OUT_FCB     equ &2C-DOS_BIAS
DOS_IN_STATE    equ &50-DOS_BIAS    ; as a cassette stream's
DOS_IN_BUFFER   equ &51-DOS_BIAS
DOS_IN_NEXT     equ &53-DOS_BIAS
DOS_IN_HEADER   equ &55-DOS_BIAS
DOS_OUT_STATE   equ &9A-DOS_BIAS
DOS_OUT_BUFFER  equ &9B-DOS_BIAS    ; after CAT, the catalogue
DOS_OUT_NEXT    equ &9D-DOS_BIAS
DOS_OUT_HEADER  equ &9F-DOS_BIAS
DOS_RECORD      equ &E4-DOS_BIAS    ; a header on its way; or two FCBs
DOS_TAPE_JUMPS  equ &164-DOS_BIAS   ; the cassette entries as they were found
DOS_FAR_ENTRY   equ &18B-DOS_BIAS
DOS_DPB         equ &190-DOS_BIAS
DOS_HEADERS     equ &210-DOS_BIAS   ; CP/M's disc parameter headers
DOS_LISTED      equ &212-DOS_BIAS   ; files in the last catalogue, in a word that those leave free
DOS_MAP         equ &230-DOS_BIAS   ; a bit for each block in use; under CP/M, its directory buffer
DOS_SECTOR      equ &2B0-DOS_BIAS

; The sector commands use nothing but these and the drives' parameters.
            vars &BE40
fdc_variables:
bios_headers:
            ds   2                  ; drive A's disc parameter header
fdc_dpb:    ds   2                  ; drive A's
fdc_start_time:
            ds   2                  ; in 1/50 s
fdc_run_on_time:
            ds   2
fdc_write_off_time:
            ds   1
fdc_settle_time:
            ds   1                  ; in ms
fdc_step_time:
            ds   1
fdc_result_count:
            ds   1
fdc_results:
            ds   7
dos_cached: ds   2                  ; the logical sector in DOS_SECTOR, with the drive in bit 15; &FFFF: none
dos_dirty:  ds   1                  ; not 0: it has yet to be written
fdc_changed:
            ds   1                  ; not 0: a drive has stopped or started, so its disc may be another
fdc_guard:  ds   1                  ; not 0: do not go on if so
dos_scrambled:
            ds   1                  ; bit 0: the records being moved are of a protected file
dos_columns:
            ds   1
dos_rows:   ds   1
dos_frame:  ds   2                  ; how far up the stack a far call keeps its return address
fdc_way_back:
            ds   2                  ; for fdc_hold_motor
fdc_motor:  ds   1                  ; &FF: up to speed; 0: not
            ds   4
dos_stack:  ds   2                  ; where an error unwinds to
fdc_retries:
            ds   1
fdc_ticker: ds   6
fdc_event:  ds   7
fdc_sector: ds   1
fdc_command:
            ds   1
fdc_buffer: ds   2
fdc_quiet:  ds   1                  ; not 0: no messages about drive errors
            ds   4
dos_workspace:
            ds   2
dos_return: ds   1                  ; a RET
            assert fdc_motor == &BE5F && fdc_retries == &BE66 && fdc_quiet == &BE78 && $ == &BE80,"a variable has moved"
            endvars

; dos_address: HL = the address of a field of the workspace. Corrupts: F
            macro dos_address field
            ld   hl,field
            call dos_locate
            endm

; dos_get, dos_put: move a word of the workspace to or from a pair of registers.
            macro dos_get high,low,field
            ld   low,(iy+field)
            ld   high,(iy+field+1)
            endm

            macro dos_put field,high,low
            ld   (iy+field),low
            ld   (iy+field+1),high
            endm
