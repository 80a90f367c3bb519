; The chips as the firmware addresses them. A port is named by the high byte of its address, which goes in B.

IO_GATE_ARRAY       equ &7F
IO_CRTC_SELECT          equ &BC         ; the next port takes the value
IO_ROM_SELECT       equ &DF
IO_PRINTER          equ &EF
IO_PPI_A            equ &F4         ; the sound chip's data bus
IO_PPI_B            equ &F5         ; bit 0 flyback, bit 4 50 Hz, bit 6 printer busy, bit 7 the tape's level
IO_PPI_C            equ &F6         ; sound chip function, tape, keyboard line
IO_PPI_CONTROL      equ &F7
IO_DISC_MOTOR       equ &FA7E       ; the whole address

GA_BORDER           equ &10
GA_COLOUR           equ &40
GA_ROM_STATE        equ &80
GA_RAM_BANKS        equ &C0
GA_LOWER_OFF_BIT    equ 2
GA_UPPER_OFF_BIT    equ 3
GA_LOWER_OFF        equ 1 << GA_LOWER_OFF_BIT
GA_UPPER_OFF        equ 1 << GA_UPPER_OFF_BIT
GA_ROMS_OFF         equ GA_LOWER_OFF | GA_UPPER_OFF
GA_AT_RESET         equ GA_ROM_STATE | GA_UPPER_OFF | 1

PPI_A_OUTPUT        equ &82
PPI_A_INPUT         equ &92
PPI_C_TAPE_BITS     equ &30

PSG_READ            equ &40         ; functions, on port C
PSG_WRITE           equ &80
PSG_SELECT          equ &C0
PSG_NOISE           equ 6           ; registers
PSG_MIXER           equ 7
PSG_VOLUME          equ 8
PSG_ENVELOPE_PERIOD equ 11
PSG_ENVELOPE_SHAPE  equ 13
PSG_KEYBOARD        equ 14

; The ROM bytes of far addresses that select no ROM, and the ROM bits of a low address.
KL_BOTH_ON          equ 252
KL_UPPER_ON         equ 253
KL_BOTH_OFF         equ 255
KL_LOW_UPPER_OFF    equ &8000

KL_ROM_CLASS        equ &C000       ; an upper ROM's header
KL_ROM_MARK         equ &C001
KL_ROM_COMMANDS     equ &C004
KL_ROM_ENTRY        equ &C006
KL_ROMS             equ 16

SCR_ROWS            equ 25
SCR_LINES           equ 200
SCR_ROW_BYTES       equ 80
TXT_FONT            equ &3800
