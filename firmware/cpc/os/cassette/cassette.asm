; The cassette manager. A file is a series of blocks of up to 2K; a block is a header record and a data record.
; Follows: Amstrad's firmware manual (SOFT 968).
            section lower

; A header. IX points at one throughout.
CAS_NAME_SIZE   equ 16
CAS_NUMBER      equ 16
CAS_LAST        equ 17
CAS_TYPE        equ 18
CAS_COUNT       equ 19              ; bytes in this block
CAS_ADDRESS     equ 21
CAS_FIRST       equ 23
CAS_LENGTH      equ 24
CAS_ENTRY       equ 26
CAS_HEADER_SIZE equ 64

; A stream is these fields and then its header.
CAS_STATE       equ -5
CAS_BUFFER      equ -4
CAS_NEXT        equ -2              ; the next byte in the buffer

; States. A file is used by character or directly, never both.
CAS_CLOSED      equ 0
CAS_OPENED      equ 1
CAS_BY_CHAR     equ 2
CAS_DIRECT      equ 3

CAS_BLOCK_SIZE  equ 2048
CAS_HEADER_SYNC equ &2C
CAS_DATA_SYNC   equ &16
CAS_ASCII       equ &16
CAS_WRONG_STATE equ &0E
CAS_END_OF_FILE equ &0F

            vars CAS_QUIET_RAM
cas_quiet:              ds   1          ; not 0: no prompts
            org  CAS_RAM
            ds   -CAS_STATE
cas_in:     ds   CAS_HEADER_SIZE
            ds   -CAS_STATE
cas_out:    ds   CAS_HEADER_SIZE
cas_found:              ds   CAS_HEADER_SIZE ; the header last read
cas_longest_zero:       ds   1          ; when reading, in rounds of cas_edge
cas_stack:              ds   2          ; where a record that fails unwinds to
cas_ram_end:
            org  CAS_SPEED_RAM
cas_precompensation:    ds   1          ; kept for listings that read it, and not used
cas_speed:              ds   1          ; half a zero bit when writing; both are in units of 4 us
            endvars

            include "files.asm"
            include "blocks.asm"
            include "records.asm"
