; The Sacajawea chip's addresses and bits.

INTERRUPT_ENTRY equ &0000F
CHECK_DIGITS    equ &07FF8      ; eight nibbles, which the build fills in
ROM_END         equ &08000
RAM             equ &20000
RAM_END         equ &20400

LCD             equ &24000      ; a byte a column; bit 7 is the column's extra segment
CELL            equ 10          ; nibbles a character
CELLS           equ 12
LCD_END         equ LCD+CELLS*CELL
ROW_MASKS       equ &24078
CONTRAST        equ &24301
DISPLAY_CONTROL equ &24303
DISPLAY_ON      equ 8
CRC             equ &24304

TIMER_CONTROL   equ &2430F
TIMER_RUN       equ 1           ; keys interrupt only while the timer runs
TIMER_WAKE      equ 4
TIMER           equ &243FA
SECOND          equ 8192

ALL_KEY_LINES   equ &3F         ; of OUT
ON_KEY_BIT      equ 15          ; of IN
